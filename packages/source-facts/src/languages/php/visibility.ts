import { type FileWithFacts, GLOBAL, orGlobal, packagesOf, type Visibility } from "../../use-rules.js";

/** Where a file declares its names, and where a bare class name is sought. A scope is `php:Shop\*`. */
export function namespacesOf(file: FileWithFacts): readonly string[] {
  return orGlobal(packagesOf(file));
}

/** A function or a constant that the namespace lacks is the global one. */
export const visibility: Visibility = { declaresIn: namespacesOf, sees: (file) => [...namespacesOf(file), GLOBAL] };
