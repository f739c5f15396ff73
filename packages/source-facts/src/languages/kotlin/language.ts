import { CAPITALISED_TEST, type Language } from "../../language.js";

export default {
  extensions: { kotlin: "kt kts" },
  reader: async () => (await import("./reader.js")).kotlin,
  sharesDirectory: true,
  frameworks: async () => (await import("../java/frameworks.js")).jvmFrameworks("Kotlin"),
  uses: async () => (await import("./uses.js")).uses,
  settingsFiles: /\.gradle\.kts$/,
  tests: {
    marks: /@[\w.]*(?:Test|Suite|RunWith)|\b(?:class|object) [^{]{1,600}:/,
    files: CAPITALISED_TEST,
    family: "jvm",
    programs: /\b(mvnw?|gradlew?)\b/,
    run: async () => (await import("../java/testing/find-run.js")).findRun,
  },
} satisfies Language;
