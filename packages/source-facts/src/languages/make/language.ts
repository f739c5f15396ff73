import type { Language } from "../../language.js";

export default {
  extensions: {},
  manifests: [{ name: /^Makefile$/, reader: async () => (await import("./makefile.js")).makeManifest }],
  tests: {
    setups: [
      {
        name: /^(?:GNUmakefile|[Mm]akefile|\.?[Jj]ustfile|[Tt]askfile\.ya?ml)$/,
        reader: async () => (await import("./test-target.js")).readTestTarget,
      },
    ],
  },
} satisfies Language;
