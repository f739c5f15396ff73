import type { Language } from "../../language.js";

export default {
  extensions: { ruby: "rb rake" },
  reader: async () => (await import("./reader.js")).ruby,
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
      return gemfile.test?.command ?? (hasMinitest ? "bin/rails test" : undefined);
    },
    runner: "gem",
    helpers: /_helper\.rb$/,
    run: (files, { manifest, has }) => {
      if (manifest("gem")?.test) return `bundle exec rspec ${files.join(" ")}`;
      return has("bin/rails") ? `bin/rails test ${files.join(" ")}` : undefined;
    },
  },
} satisfies Language;
