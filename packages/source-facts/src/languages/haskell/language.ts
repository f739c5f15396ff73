import type { Language } from "../../language.js";

export default {
  extensions: { haskell: "hs" },
  reader: async () => (await import("./reader.js")).haskell,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /.\.cabal$/, reader: async () => (await import("./cabal.js")).cabal }],
  settingsFiles: /^Setup\.hs$/,
  tests: { files: /[a-z\d](Tests?|Spec)\.hs$/, runner: "cabal" },
} satisfies Language;
