import type { Language } from "../../language.js";

export default {
  extensions: { dart: "dart" },
  reader: async () => (await import("./reader.js")).dart,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^pubspec\.yaml$/, reader: async () => (await import("./pubspec.js")).pubspec }],
  generatedFiles: /\.(g|freezed|mocks|mapper|pb(enum|grpc|json|server)?)\.dart$/,
  tests: {
    runner: "pub",
    programs: /\b(dart|flutter) test\b/,
    run: async () => (await import("./find-run.js")).findRun,
  },
} satisfies Language;
