import { CAPITALISED_TEST, type Language } from "../../language.js";

export default {
  extensions: { csharp: "cs" },
  reader: async () => (await import("./reader.js")).csharp,
  sharesDirectory: true,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [
    { name: /.\.[cf]sproj$/i, reader: async () => (await import("./project-file.js")).dotnetManifest },
    { name: /.\.slnx?$/i, reader: async () => (await import("./solution.js")).solutionManifest },
  ],
  generatedFiles: /\.(g|[dD]esigner)\.cs$/,
  tests: {
    marks: /(?:Test|Fact|Theory)\w*[\](,]|\bclass [^{]{1,600}:|\bpartial\b/,
    files: CAPITALISED_TEST,
    programs: /\bdotnet test\b/,
    run: async () => (await import("./find-run.js")).findRun,
  },
} satisfies Language;
