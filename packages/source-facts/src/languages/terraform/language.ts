import type { Language } from "../../language.js";

export default {
  extensions: { terraform: "tf tofu" },
  reader: async () => (await import("./reader.js")).terraform,
  uses: async () => (await import("./uses.js")).uses,
  lockFiles: /^\.terraform\.lock\.hcl$/,
} satisfies Language;
