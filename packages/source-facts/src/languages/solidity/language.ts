import type { Language } from "../../language.js";

export default {
  extensions: { solidity: "sol" },
  reader: async () => (await import("./reader.js")).solidity,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^foundry\.toml$/, reader: async () => (await import("./foundry.js")).foundry }],
  tests: { files: /\.t\.sol$|[a-z\d]Test\.sol$/, runner: "foundry" },
} satisfies Language;
