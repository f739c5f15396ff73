import type { Language } from "../../language.js";

export default {
  extensions: { ruby: "rb rake" },
  reader: async () => (await import("./reader.js")).ruby,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^Gemfile$|.\.gemspec$/, reader: async () => (await import("./gem.js")).gemManifest }],
  interpreters: { rb: /^ruby$/ },
  patternImports: /\bDir\[|\.glob\b/,
  tests: {
    marks: /\b(?:describe|context|feature|it|test|should)[ (]|\bdef test_|\bclass [\w:]+ ?</,
    runAll: ({ files, directories, manifests }) => {
      const gemfile = manifests.find(({ frameworks }) => frameworks?.includes("Rails"));
      if (!gemfile || !files.includes("config.ru")) return undefined;
      const hasMinitest = directories.includes("test") && directories.includes("bin") && !directories.includes("spec");
      return hasMinitest ? "bin/rails test" : gemfile.test?.command;
    },
    runner: "gem",
    helpers: /_helper\.rb$/,
    programs: /\b(rspec|rails test|rake)\b/,
    run: async () => (await import("./find-run.js")).findRun,
  },
} satisfies Language;
