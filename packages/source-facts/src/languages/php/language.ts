import { CAPITALISED_TEST, classOf, type Language } from "../../language.js";

export default {
  extensions: { php: "php" },
  reader: async () => (await import("./reader.js")).php,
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
    run: (files, { manifest, has }) => {
      const isSetUp = manifest("composer") && (has("phpunit.xml") || has("phpunit.xml.dist"));
      return isSetUp
        ? `vendor/bin/${has("tests/Pest.php") ? "pest" : "phpunit"} --filter "${files.map(classOf).join("|")}"`
        : undefined;
    },
  },
} satisfies Language;
