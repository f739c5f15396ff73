import type { UseRules } from "../../use-rules.js";
import { visibility } from "./visibility.js";

export const uses: UseRules = {
  // Neither the slashes of a URL nor an apostrophe in the text of markup starts anything.
  comment: /(?<![:\\])\/\/.*|(?<![\w\\/])\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)/,
  string:
    /(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<![\w\\])'[^'\\\n]*(?:\\.[^'\\\n]*)*'|\/(?<=(?:[(,=:!&|?[]|\breturn)\s{0,40}\/)(?![/*>])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,1000}\]){1,1000}\//,
  template: { open: /`/, hole: /\$\{/ },
  access: "?. !. .",
  constructors: "constructor",
  self: "this",
  super: "super",
  visibility,
  typed: "after-colon",
  wrappers: "Promise Readonly Partial Required",
  local:
    /\b(?:const|let|var|function)\s+(?:[{[][^=]*)?@(?!:)|@ =>|\((?:[^()]*, )?@(?:, [^()]*)?\) =>|\((?:[^(){]*, )?@\??: /,
  label: /(?:^|[{,;])\s*(?:readonly )?@\??:|\s@=["{]/,
};
