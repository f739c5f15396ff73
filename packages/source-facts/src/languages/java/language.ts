import { ancestorsOf, joinPath } from "@project-map/core-model";
import { CAPITALISED_TEST, type Language } from "../../language.js";

export default {
  extensions: { java: "java" },
  reader: async () => (await import("./reader.js")).java,
  sharesDirectory: true,
  frameworks: async () => (await import("./frameworks.js")).jvmFrameworks("Java"),
  uses: async () => (await import("./uses.js")).uses,
  manifests: [
    { name: /^pom\.xml$/, reader: async () => (await import("./maven.js")).mavenManifest },
    { name: /^(build|settings)\.gradle(\.kts)?$/, reader: async () => (await import("./gradle.js")).gradleManifest },
  ],
  settleManifest: (manifest, dir, project) => {
    if (manifest.ecosystem === "gradle" && project.has(joinPath(dir, "gradlew")))
      return { ...manifest, build: "./gradlew build" };
    return manifest.ecosystem === "maven" && project.has(joinPath(dir, "mvnw"))
      ? { ...manifest, build: "./mvnw package", test: { command: "./mvnw test" } }
      : manifest;
  },
  frontFiles: /^package-info\./,
  tests: {
    marks: /@[\w.]*(?:Test|Theory|Property|Suite|RunWith)|\b(?:extends|implements)\b|\bvoid test/,
    runAll: ({ dir, files, directories, manifests }, project) => {
      const gradle = manifests.filter(({ ecosystem }) => ecosystem === "gradle");
      // Started in a module's folder, the wrapper above runs that module's task.
      const isModule = gradle.length === manifests.length && directories.includes("src");
      const depth = [dir, ...ancestorsOf(dir)].findIndex((each) => project.has(joinPath(each, "gradlew")));
      if (gradle.length === 0 || !(files.includes("gradlew") || (isModule && depth > 0))) return undefined;
      const wrapper = `${"../".repeat(depth) || "./"}gradlew`;
      // Such a project has a test task for each platform, and none named `test`.
      const isMultiplatform = gradle.some(({ frameworks }) => frameworks?.includes("Kotlin Multiplatform"));
      return `${wrapper} ${isMultiplatform ? "allTests" : "test"}`;
    },
    // In Java a `Spec` is a specification, as in `IndexSpec`.
    files: new RegExp(`^(?!.*Spec\\.java$).*(?:${CAPITALISED_TEST.source})`),
    signs: /^gradlew$/,
    family: "jvm",
    programs: /\b(mvnw?|gradlew?)\b/,
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
