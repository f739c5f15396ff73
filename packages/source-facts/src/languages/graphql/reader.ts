import type { Reader } from "../../language.js";
import { resolveBeside } from "../../manifests/manifest.js";

export const graphql: Reader = {
  extract: async (file) => (await import("./extract.js")).extract(file),
  readTerms: async ({ text }) => (await import("./read-terms.js")).readTerms(text),
  resolve: resolveBeside,
};
