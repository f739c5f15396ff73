import { COLON_LABEL, type FileWithFacts, SLASH_COMMENT, type UseRules } from "../../use-rules.js";

/** A file sees its own namespace, those around it and those that it names with `using`. */
function seesNamespace({ facts }: FileWithFacts, declarer: FileWithFacts): boolean {
  const used = facts.imports.map(({ specifier }) => `dotnet:${specifier}`);
  const isSeen = (namespace: string): boolean =>
    used.includes(namespace) || facts.provides.some((own) => `${own}.`.startsWith(`${namespace}.`));
  const namespaces = declarer.facts.provides.filter((name) => name.startsWith("dotnet:"));
  return namespaces.length === 0 || namespaces.some(isSeen);
}

export const uses: UseRules = {
  comment: SLASH_COMMENT,
  string: /(?<!\$)(?:"""[\s\S]*?"""|@"(?:[^"]|"")*"|"[^"\\\n]*(?:\\.[^"\\\n]*)*")|'(?:\\.\w*|[^'\\\n])'/,
  template: { open: /\$+@?(?:"""|")/, hole: /\{/ },
  access: "?. !. .",
  self: "this",
  super: "base",
  hasImplicitSelf: true,
  sees: seesNamespace,
  typed: "before",
  wrappers: "Task ValueTask",
  local: /\bvar\s+@/,
  label: COLON_LABEL,
};
