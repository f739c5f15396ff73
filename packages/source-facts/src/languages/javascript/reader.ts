import type { Reader } from "../../language.js";
import { resolveAutoImports } from "./resolution/auto-imports.js";
import { resolveSpecifier } from "./resolution/resolve.js";

let extractor: Promise<typeof import("./facts/extract.js")> | undefined;
let walker: Promise<typeof import("./occurrences/read-terms.js")> | undefined;

/** JavaScript, TypeScript, and the scripts of Vue, Svelte and Astro. */
export const javascript: Reader = {
  async extract(file) {
    extractor ??= import("./facts/extract.js");
    return (await extractor).extract(file);
  },
  async readTerms(file) {
    walker ??= import("./occurrences/read-terms.js");
    return (await walker).readTerms(file);
  },
  resolve: ({ specifier }, from, tree) => resolveSpecifier(specifier, from, tree),
  resolveImplied: resolveAutoImports,
};
