import type { Language } from "../../language.js";

export default {
  extensions: {},
  manifests: [{ name: /^Makefile$/, reader: async () => (await import("./makefile.js")).makeManifest }],
} satisfies Language;
