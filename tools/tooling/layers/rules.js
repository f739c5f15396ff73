/** From the top down. A package may import only those below it. */
const LAYERS = [
  "core",
  "validator",
  "patch-planner",
  "retrieval",
  "code-graph",
  "injection-policy",
  "renderer",
  "source-facts",
  "secrets",
  "core-model",
];
/** Core's folders, likewise from the top down. */
const CORE_FOLDERS = [
  "view",
  "agents",
  "host",
  "queries",
  "verbs",
  "safeguards",
  "enrichment",
  "diagnostics",
  "pipeline",
  "parser",
  "cache",
  "discovery",
  "config",
  "disk",
  "base",
];
const PURE = `^packages/(${LAYERS.slice(1).join("|")})/`;
const OURS = "^(apps|packages|tools)/";
const GRAMMARS = "^packages/core/src/grammars\\.ts$";
const CHUNK_LOADER = "^apps/cli/src/launcher/load-chunks\\.ts$";
const VIEW_FACE = "^apps/view/src/index\\.ts$";
const LOOKUP_FACE = "^packages/retrieval/src/lookup\\.ts$";
const CORE_FACES = "^packages/core/src/(index|host|hook|host-names|maps|view)\\.ts$";

/** Node's modules that only compute. Any other counts as I/O. */
const COMPUTING_MODULES = "^(node:)?(assert|buffer|crypto|path|string_decoder|url|util)(/|$)";
const IO_MODULES = "^(node:)?(fs|child_process|net|tls|https?|http2|dgram|dns|worker_threads|cluster)(/|$)";
const IO_PACKAGES = "(^|node_modules/)(chokidar|globby|openai)(/|$)";

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export const RULES = [
  ...LAYERS.map((layer, index) =>
    forbid(
      "imports-point-down",
      `${layer} may import only the packages below it.`,
      { path: `^packages/${layer}/` },
      { path: OURS, pathNot: [`^packages/(${LAYERS.slice(index).join("|")})/`, "node_modules"] },
    ),
  ),
  ...CORE_FOLDERS.map((folder, index) =>
    forbid(
      "core-folders-point-down",
      `core's ${folder}/ may import only the folders below it, even for types.`,
      { path: `^packages/core/src/${folder}/` },
      {
        path: "^packages/core/src/",
        pathNot: [`^packages/core/src/(${CORE_FOLDERS.slice(index).join("|")})/`, GRAMMARS],
      },
    ),
  ),
  forbid(
    "core-folders-point-down",
    "The grammars' loader lies at the top of src/ only to find its files, and belongs at the bottom.",
    { path: GRAMMARS },
    { path: "^packages/core/src/", pathNot: "^packages/core/src/base/" },
  ),
  forbid(
    "core-has-no-loose-files",
    "Any other file of core lies in one of its listed folders, where the rule above can see it.",
    { path: "^packages/core/src/" },
    { path: "^packages/core/src/", pathNot: [`^packages/core/src/(${CORE_FOLDERS.join("|")})/`, GRAMMARS] },
  ),
  forbid(
    "through-the-front-door",
    "A package's index.ts is its whole face. Only the fit of the ranking weights looks behind it, at the signals.",
    { path: "^((?:apps|packages|tools)/[^/]+)/", pathNot: "^tools/benchmarks/src/fit/measure\\.ts$" },
    {
      path: OURS,
      pathNot: ["^$1/", "^(packages|tools)/[^/]+/src/index\\.ts$", VIEW_FACE, LOOKUP_FACE, CORE_FACES, "node_modules"],
    },
  ),
  forbid(
    "only-core-does-io",
    "Packages below core are handed their data.",
    { path: PURE },
    { dependencyTypes: ["core"], pathNot: COMPUTING_MODULES },
  ),
  forbid(
    "only-core-does-io",
    "Disk, git and network belong to core. The CLI's chunk loader reads the CLI's own code, core included, from disk.",
    { path: [PURE, "^apps/"], pathNot: CHUNK_LOADER },
    { path: [IO_MODULES, IO_PACKAGES] },
  ),
  forbid(
    "apps-are-thin",
    "The CLI imports only core and the view's page.",
    { path: "^apps/cli/" },
    { path: OURS, pathNot: ["^apps/cli/", CORE_FACES, VIEW_FACE, "node_modules"] },
  ),
  forbid(
    "apps-are-thin",
    "The view's page runs in a browser, and takes only the types of its data from core, and the rules of search from retrieval.",
    { path: "^apps/view/" },
    { path: OURS, pathNot: ["^apps/view/", LOOKUP_FACE, "node_modules"], dependencyTypesNot: ["type-only"] },
  ),
  forbid(
    "apps-are-thin",
    "The extension imports only core and injection-policy.",
    { path: "^apps/pi-extension/" },
    { path: OURS, pathNot: ["^apps/pi-extension/", CORE_FACES, "^packages/injection-policy/", "node_modules"] },
  ),
  forbid(
    "descriptors-are-light",
    "Every run loads every language's descriptor, so it imports its readers on demand.",
    { path: "^packages/source-facts/src/languages/[^/]+/language\\.ts$" },
    { dynamic: false, pathNot: ["^packages/source-facts/src/language\\.ts$", "^packages/core-model/"] },
  ),
  forbid(
    "injection-never-retrieves",
    "What is injected must not depend on the request.",
    { path: "^packages/(injection-policy/|core/src/verbs/inject)" },
    { path: "^packages/retrieval/", reachable: true },
  ),
  forbid(
    "no-cycles",
    "No module imports itself by way of others, even for types. Move what they share into a file that both import.",
    { path: OURS },
    { circular: true },
  ),
  forbid(
    "imports-resolve",
    "An import that cannot be followed would escape the other rules.",
    { path: OURS },
    { couldNotResolve: true, path: "^(\\.|@project-map/)" },
  ),
];
