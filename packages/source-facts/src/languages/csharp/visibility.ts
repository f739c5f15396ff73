import { prefixesOf } from "../../resolution/targets.js";
import { type FileWithFacts, GLOBAL, orGlobal, type Visibility } from "../../use-rules.js";

/** The scope of all namespaces that a `global using` names. A file with one provides `global-using:dotnet:Shop`. */
export const USED_GLOBALLY = "global-using";

export function namespacesOf({ facts }: FileWithFacts): string[] {
  return facts.provides.filter((name) => name.startsWith("dotnet:"));
}

/** What a file sees without a `using`, innermost first: its own namespace, those around it, and the global one. */
export function namespacesAround(file: FileWithFacts): string[] {
  return [...namespacesOf(file).flatMap((own) => prefixesOf(own, ".")), GLOBAL];
}

/** A scope is `dotnet:Shop.Music`. */
export const visibility: Visibility = {
  declaresIn: (file) => orGlobal(namespacesOf(file)),
  sees: (file) => [
    ...namespacesAround(file),
    ...file.facts.imports.map(({ specifier }) => `dotnet:${specifier}`),
    USED_GLOBALLY,
  ],
  alsoSeenIn: (file) =>
    namespacesOf(file).some((own) => file.tree?.providersOf(`${USED_GLOBALLY}:${own}`).length) ? [USED_GLOBALLY] : [],
};
