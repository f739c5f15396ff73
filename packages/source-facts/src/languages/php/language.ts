import { CAPITALISED_TEST, type Language } from "../../language.js";

export default {
  extensions: { php: "php" },
  reader: async () => (await import("./reader.js")).php,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^composer\.json$/, reader: async () => (await import("./composer.js")).composerManifest }],
  routeFiles: {
    path: /(^|\/)config\/(routes|routing)([/_.][\w./-]*)?\.ya?ml$/,
    reader: async () => (await import("./routes/symfony-yaml.js")).symfonyYaml,
  },
  interpreters: { php: /^php$/ },
  patternImports: /\bglob\(/,
  tests: {
    marks: /\bfunction test|@test\b|#\[[\w\\]*Test|\b(?:it|test|describe|arch)\(|\bextends\b|Cest\b/,
    files: CAPITALISED_TEST,
    runner: "composer",
    programs: /\b(phpunit|pest|paratest|codecept|composer|artisan test)\b/,
    setups: [
      {
        name: /^phpunit(\.dist)?\.xml(\.dist)?$/,
        reader: async () => (await import("./testing/phpunit-config.js")).readPhpunitConfig,
      },
    ],
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
