import type { Language } from "../../language.js";

export default {
  extensions: { zig: "zig" },
  reader: async () => (await import("./reader.js")).zig,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^build\.zig$/, reader: async () => (await import("./build-script.js")).buildScript }],
  frontFiles: /^root\.zig$/,
  tests: { runner: "zig", inline: /^[ \t]*test\b.*\{/m },
} satisfies Language;
