import { ancestorsOf, type ManifestFacts } from "@project-map/core-model";
import type { Language, SourceFile } from "../../language.js";

const LOCK_FILE = /^(?:package-lock\.json|(pnpm)-(?:lock|workspace)\.yaml|(yarn)\.lock|(bun)\.lockb?)$/;
/** `vitest.e2e.config.ts`, `jest-e2e.json`, `.mocharc.yml`. Vitest reads Vite's config too. */
const RUNNER_CONFIG =
  /^(?:(?:vitest|vite|jest|playwright|cypress)(?:[.-][\w.-]+)?\.config(?:\.[\w.-]+)?\.[cm]?[jt]s|vitest\.(?:workspace|projects)\.\w+|\.?jest[\w.-]*\.json|\.mocharc(?:\.[\w-]+)*\.(?:c?js|jsonc?|ya?ml))$/;

/** A package that names no manager has the one whose lock file lies beside it or in its workspace above, if there is only one. */
const withManager: Language["settleManifest"] = (manifest, dir, project): ManifestFacts => {
  if (manifest.runner !== "npm run") return manifest;
  const locks = [dir, ...ancestorsOf(dir)].map((each) => project.namesIn(each).filter((name) => LOCK_FILE.test(name)));
  const nearest = locks.find((names) => names.length > 0) ?? [];
  const [manager, ...others] = new Set(nearest.map((name) => LOCK_FILE.exec(name)?.slice(1).find(Boolean) ?? "npm"));
  if (!manager || others.length > 0) return manifest;
  const script = manifest.test?.command.split(" ").at(-1);
  const command = script === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${script}`;
  return { ...manifest, runner: `${manager} run`, test: manifest.test && { command } };
};

const TEST_FILE = /\.(test|spec|cy)(-d)?\.[cm]?[jt]sx?$/;
const MAY_EXPORT = /^export\b(?!\s*\{\s*\})|\bexports\s*[.=[]/m;
/** Matches in every statement that imports, and in some comments and strings. */
const MAY_IMPORT =
  /\b(?:(?:import|from)\s*(?:["'][^"'\n]+["']|\/[*/])|(?:import|require(?:\.resolve)?)\s*\(\s*["'`/]|import\.meta\.url)|^\/\/\//gm;

/** Up to the first unindented line after the last statement that may import. */
function headLength({ path, text }: SourceFile): number | undefined {
  const last = TEST_FILE.test(path) && !MAY_EXPORT.test(text) ? [...text.matchAll(MAY_IMPORT)].at(-1) : undefined;
  const rest = last ? text.slice(last.index).search(/\n[A-Za-z_$]/) : -1;
  return last && rest >= 0 ? last.index + rest + 1 : undefined;
}

export default {
  extensions: {
    javascript: "js mjs cjs jsx",
    typescript: "ts mts cts tsx",
    vue: "vue",
    svelte: "svelte",
    astro: "astro",
  },
  reader: async () => (await import("./reader.js")).javascript,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [
    { name: /^package\.json$/, reader: async () => (await import("./manifests/npm.js")).npm },
    { name: /^[tj]sconfig(\.[\w.-]+)?\.json$/, reader: async () => (await import("./manifests/tsconfig.js")).tsconfig },
    { name: /^jest\.config\.json$/, reader: async () => (await import("./manifests/jest.js")).jest },
  ],
  settleManifest: withManager,
  manifestSources:
    /^(?:(?:vite|vitest|rollup|rspack|rsbuild|svelte|nuxt|astro|vue|craco|babel)\.config|jest(?:[.-][\w-]+)?\.config|webpack)(\.[\w-]+)*\.[cm]?[jt]s$/,
  lockFiles: /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/,
  interpreters: { js: /^(node|nodejs)$/, ts: /^(tsx|ts-node|bun|deno)$/ },
  settingsFiles: /[.-](config|conf)(\.\w+)?\.[cm]?[jt]s$/,
  typeFiles: /\.d\.[cm]?ts$/,
  browserFiles: /\.([cm]?js|jsx)$/i,
  patternImports:
    /\bimport\.meta\.glob|\brequire\.context\b|\b(?:import|require)\(\s{0,80}(?:\/\*[^\n]{0,200}?\*\/\s{0,80})?(?:`[^`$]{1,200}\$\{|["'][^"'\n]{1,200}["'] ?\+)/,
  tests: {
    // A module that exports nothing is there to be run. A test within an exported function is its caller's.
    marks:
      /^(?![\s\S]*\bexports?\b)|(?:^|\n)(?:await )?(?:\w+\.)?(?:[xf]?(?:it|describe)|test\w*|suite|context|bench|Scenario|Given|When|Then|assert|for|if)\b ?[.(`]|\bexports\.test/,
    headLength,
    runner: "npm",
    subject: "imported",
    programs: /\b(npm|npx|pnpm|yarn|bunx?|deno|vitest|jest|mocha|playwright|cypress)\b|\bnode --test\b/,
    setups: [
      {
        name: /^(package\.json|deno\.jsonc?)$/,
        reader: async () => (await import("./testing/package-setup.js")).readPackageSetup,
      },
      { name: RUNNER_CONFIG, reader: async () => (await import("./testing/runner-config.js")).readRunnerConfig },
    ],
    signs: LOCK_FILE,
    narrowsToDirectory: true,
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
