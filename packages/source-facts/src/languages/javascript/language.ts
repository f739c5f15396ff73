import type { ManifestFacts } from "@project-map/core-model";
import type { Language } from "../../language.js";

const MANAGERS = [
  { lock: /^package-lock\.json$/, runner: "npm run", command: "npm test" },
  { lock: /^pnpm-lock\.yaml$/, runner: "pnpm run", command: "pnpm test" },
  { lock: /^yarn\.lock$/, runner: "yarn run", command: "yarn test" },
  { lock: /^bun\.lockb?$/, runner: "bun run", command: "bun run test" },
];

/** A package that names no manager has the one whose lock file lies beside it, if there is only one. */
function withLockedManager(manifest: ManifestFacts, names: readonly string[]): ManifestFacts {
  if (manifest.runner !== "npm run") return manifest;
  const [manager, ...others] = MANAGERS.filter(({ lock }) => names.some((name) => lock.test(name)));
  if (!manager || others.length > 0) return manifest;
  return { ...manifest, runner: manager.runner, test: manifest.test && { ...manifest.test, command: manager.command } };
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
  uses: async () => (await import("./uses.js")).uses,
  manifests: [
    { name: /^package\.json$/, reader: async () => (await import("./manifests/npm.js")).npm },
    { name: /^[tj]sconfig(\.[\w.-]+)?\.json$/, reader: async () => (await import("./manifests/tsconfig.js")).tsconfig },
    { name: /^jest\.config\.json$/, reader: async () => (await import("./manifests/jest.js")).jest },
  ],
  settleManifest: withLockedManager,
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
    runner: "npm",
    subject: "imported",
    run: async (files, home) => (await import("./run-tests.js")).runTests(files, home),
  },
} satisfies Language;
