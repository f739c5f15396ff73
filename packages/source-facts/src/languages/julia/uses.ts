import { sharedWithin, type UseRules } from "../../use-rules.js";

const sourcesOf = (path: string): string | undefined => /^(?:.*\/)?src\//.exec(path)?.[0];

export const uses: UseRules = {
  comment: /#=[\s\S]*?(?:=#|$)|#.*/,
  // After a value, an apostrophe transposes it.
  string: /(?<![\w')\]])'(?:\\.\w*|[^'\\\n])'/,
  template: { open: /"""|"/, hole: /\$\(/ },
  access: ".",
  // A package includes its files into one module.
  visibility: sharedWithin(sourcesOf),
  local: /^\s+(?:local )?@ = |\bfor @ |@ ->|\bfunction [\w.!]+\((?:.*[,;] )?@/,
  label: /[(,;]\s*@ ?=(?!=)|(?<![:\w]):@/,
};
