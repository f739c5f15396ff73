import type { Language } from "../../language.js";

export default {
  extensions: { julia: "jl" },
  reader: async () => (await import("./reader.js")).julia,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^(Julia)?Project\.toml$/, reader: async () => (await import("./project-file.js")).projectFile }],
  lockFiles: /^(Julia)?Manifest(-v[\d.]+)?\.toml$/,
  interpreters: { jl: /^julia$/ },
  tests: { files: /^runtests\.jl$/, runner: "julia" },
} satisfies Language;
