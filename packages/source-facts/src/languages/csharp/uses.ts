import {
  COLON_LABEL,
  type FileWithFacts,
  GLOBAL,
  orGlobal,
  SLASH_COMMENT,
  type UseRules,
  type Visibility,
} from "../../use-rules.js";

const namespacesOf = ({ facts }: FileWithFacts): string[] =>
  facts.provides.filter((name) => name.startsWith("dotnet:"));

/** A file sees its own namespace, those around it and those that it names with `using`. */
const visibility: Visibility = {
  declaresIn: (file) => orGlobal(namespacesOf(file)),
  sees: (file) => [
    GLOBAL,
    ...file.facts.imports.map(({ specifier }) => `dotnet:${specifier}`),
    ...namespacesOf(file).flatMap((own) => [own, ...[...own.matchAll(/\./g)].map(({ index }) => own.slice(0, index))]),
  ],
};

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string:
    /(?<!\$)(?:"""[\s\S]*?(?:"""|$)|@"[^"]*(?:""[^"]*)*"|(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*")|'(?:\\.\w*|[^'\\\n])'/,
  template: { open: /(?<!\$)\$+@?(?:"""|")/, hole: /\{/ },
  access: "?. !. .",
  self: "this",
  super: "base",
  hasImplicitSelf: true,
  visibility,
  typed: "before",
  wrappers: "Task ValueTask",
  local: /\bvar\s+@/,
  label: COLON_LABEL,
};
