import type { Language } from "../../language.js";

export default {
  extensions: { scala: "scala sc" },
  reader: async () => (await import("./reader.js")).scala,
  frameworks: async () => (await import("../java/frameworks.js")).jvmFrameworks("Scala"),
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^build\.sbt$/, reader: async () => (await import("./sbt.js")).sbtManifest }],
  frontFiles: /^package\.scala$/,
  settingsFiles: /^build\.sc$/,
  tests: {
    files: /[a-z\d](Tests?|TestCase|Spec|Suite|IT)\.scala$/,
    runner: "sbt",
    family: "jvm",
    programs: /\b(mvnw?|gradlew?|sbt)\b/,
    run: async () => (await import("../java/testing/find-run.js")).findRun,
  },
} satisfies Language;
