import type { Language } from "../../language.js";

export default {
  extensions: { jupyter: "ipynb" },
  reader: async () => (await import("./reader.js")).notebook,
  uses: async () => (await import("../python/uses.js")).uses,
  tests: { family: "python", subject: "imported" },
} satisfies Language;
