import type { Language } from "../../language.js";

export default {
  extensions: { ocaml: "ml mli" },
  reader: async () => (await import("./reader.js")).ocaml,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^dune-project$/, reader: async () => (await import("./dune.js")).duneProject }],
  typeFiles: /\.mli$/,
  tests: { runner: "dune" },
} satisfies Language;
