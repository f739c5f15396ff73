import { sharedWithin, type UseRules } from "../../use-rules.js";

/** A module loads all the files of these folders in a loop, which names none of them. */
const moduleOf = (path: string): string | undefined => /^(.*\/|)(?:public|private|functions)\//i.exec(path)?.[1];

export const uses: UseRules = {
  comment: /<#[\s\S]*?(?:#>|$)|(?<![\w`])#.*/,
  // A backslash escapes nothing, so a string that ends in one is no template.
  string: /@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|'[^'\n]*'|"[^"\n]*\\"/,
  template: { open: /"(?![^"\n]*\\")/, hole: /\$\(/ },
  access: ":: .",
  self: "$this",
  visibility: sharedWithin(moduleOf),
  label: /-@|@-\w/,
};
