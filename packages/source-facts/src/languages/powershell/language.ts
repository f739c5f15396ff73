import type { Language } from "../../language.js";

export default {
  extensions: { powershell: "ps1 psm1" },
  reader: async () => (await import("./reader.js")).powershell,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /.\.psd1$/, reader: async () => (await import("./module-manifest.js")).moduleManifest }],
  interpreters: { ps1: /^pwsh$/ },
  tests: { files: /\.Tests\.ps1$/i },
} satisfies Language;
