import type { Language } from "../../language.js";

export default {
  extensions: { elixir: "ex exs" },
  reader: async () => (await import("./reader.js")).elixir,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^mix\.exs$/, reader: async () => (await import("./mix.js")).mixManifest }],
  interpreters: { exs: /^elixir$/ },
  generatedFiles: /\.pb\.ex$/,
  settingsFiles: /^(config|runtime|releases|dev|test|prod)(\.secret)?\.exs$/,
  tests: {
    runner: "mix",
    helpers: /\.ex$|^test_helper\.exs$/,
    programs: /\bmix test\b/,
    run: async () => (await import("./find-run.js")).findRun,
  },
} satisfies Language;
