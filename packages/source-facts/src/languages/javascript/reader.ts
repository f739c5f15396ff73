import type { Reader } from "../../language.js";
import { resolveAutoImports } from "./auto-imports.js";
import { resolveSpecifier } from "./resolve.js";

let extractor: Promise<typeof import("./extract.js")> | undefined;

/** JavaScript, TypeScript, and the scripts of Vue, Svelte and Astro. */
export const javascript: Reader = {
  async extract(file) {
    extractor ??= import("./extract.js");
    return (await extractor).extract(file);
  },
  resolve: ({ specifier }, from, tree) => resolveSpecifier(specifier, from, tree),
  resolveImplied: resolveAutoImports,
};
