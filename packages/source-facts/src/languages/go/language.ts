import type { Language, SourceFile } from "../../language.js";

/** A directive counts only in a file that imports the package. A directory that is only named loses its dot files. */
function embeds(text: string): string[] {
  if (!text.includes("//go:embed") || !text.includes('"embed"')) return [];
  return [...text.matchAll(/^[ \t]*\/\/go:embed[ \t]+(.+)/gm)]
    .flatMap(([, line = ""]) => [...line.matchAll(/"((?:[^"\\]|\\.)*)"|`([^`]*)`|\S+/g)])
    .map(([bare, quoted, raw]) => (quoted ?? raw ?? bare).replace(/\*+/g, "*").replace(/^all:(.*)/, "$1/**"))
    .filter((glob) => /[*?[]/.test(glob));
}

const TEST_MARKS = /^func (?:\([^()]*\) )?(?!TestMain\()(?:Test|Benchmark|Example|Fuzz)|^var _ = /m;
/** Comments and strings are matched only to be passed over. */
const DECLARATION = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|"[^"\n]*"|^(func|var|type|const)\b/gm;
const EXPORTS_HELPER = /^(?:func|var|type|const) (?!Test|Benchmark|Example|Fuzz)[A-Z]/m;

/** Imports come before all declarations. */
function headLength({ path, text }: SourceFile): number | undefined {
  if (!path.endsWith("_test.go") || !TEST_MARKS.test(text) || EXPORTS_HELPER.test(text)) return undefined;
  for (const { 1: keyword, index } of text.matchAll(DECLARATION)) if (keyword) return index;
  return undefined;
}

export default {
  extensions: { go: "go" },
  reader: async () => (await import("./reader.js")).go,
  sharesDirectory: true,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^go\.mod$/, reader: async () => (await import("./go-mod.js")).goManifest }],
  frontFiles: /^doc\./,
  generatedFiles: /\.pb(\.gw)?\.go$/,
  embeds,
  tests: {
    marks: TEST_MARKS,
    headLength,
    runner: "go",
    subject: "beside",
    programs: /\bgo test\b|\b(gotestsum|ginkgo)\b/,
    setups: [
      { name: /_test\.go$/, reader: async () => (await import("./testing/build-constraint.js")).readConstraint },
    ],
    narrowsToDirectory: true,
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
