import { CAPITALISED_TEST, type Language } from "../../language.js";

export default {
  extensions: { swift: "swift" },
  reader: async () => (await import("./reader.js")).swift,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^Package\.swift$/, reader: async () => (await import("./package.js")).swiftManifest }],
  lockFiles: /^Package\.resolved$/,
  generatedFiles: /\.pb\.swift$/,
  settingsFiles: /^Package@/,
  tests: {
    files: CAPITALISED_TEST,
    programs: /\b(swift test|xcodebuild)\b/,
    run: async () => (await import("./find-run.js")).findRun,
  },
} satisfies Language;
