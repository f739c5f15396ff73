import {
  areaOfDirectory,
  dirOf,
  type ImportFact,
  type ImportTarget,
  type ManifestFacts,
  type SourceTree,
} from "@project-map/core-model";
import type { Extracted, Reader, SourceFile } from "../../../language.js";
import { type Table, tableAt, textOf, textsOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import { fileTarget } from "../../../resolution/targets.js";
import { firstSentence } from "../../../text/doc-text.js";
import { findSource, type Patterns } from "../resolution/find-module.js";
import { packageRouters } from "../routes/package-routers.js";
import { type Manager, namedManagerOf, scriptCommandOf } from "../testing/package-manager.js";
import { ALIASES, readJestAliases } from "./jest.js";

/** `exports` and `imports` with their conditions flattened. `main`, `module` and the like count as targets of `.`. */
export type NpmResolution = { readonly exports?: Patterns; readonly imports?: Patterns; readonly aliases?: Patterns };

const NO_TESTS = /no tests? specified|^(echo\b[^&|;]*|exit \d|true)(\s*&&\s*exit \d)?$/i;
/** These start an application themselves and load its files by their place, so the code need not import them. */
const FRAMEWORKS = {
  next: "Next.js",
  nuxt: "Nuxt",
  "@sveltejs/kit": "SvelteKit",
  "@remix-run/dev": "Remix",
  "expo-router": "Expo",
};
/** A `start` script that is nothing but the run of one file. */
const STARTED = /^(?:\w+=\S+ )*(?:node|nodemon|tsx|ts-node|bun)(?: -\S+)* ([\w./-]+\.[cm]?[jt]s)$/;
/** The usual names of the script that runs a package's tests without a server or a browser, the most usual first. */
const TEST_SCRIPTS = ["test", "tests", "test:unit", "test-unit", "unit", "test:run", "test:ci"];
const TYPES = /\.d\.[cm]?ts$/;

async function extract({ path, text }: SourceFile): Promise<Extracted> {
  const { json, problem } = await readJsonc(text);
  const name = textOf(json.name);
  const bins = readBins(json.bin, name);
  const scripts = Object.keys(tableAt(json.scripts)).filter((script) => /^\w/.test(script));
  const exports = readExports(json);
  const imports = flattenPatterns(tableAt(json.imports));
  const aliases = readJestAliases(tableAt(json.jest));
  // `npm init` writes a `main` into every package, so that alone shows no library.
  const isLibrary = json.private !== true && [json.exports, json.files, json.types, json.module].some(Boolean);
  const started = isLibrary ? undefined : findStarted(tableAt(json.scripts));
  const entries = [
    ...(started ? [asRelative(started)] : []),
    ...Object.values(exports ?? {}).flatMap((targets) => targets.filter(isEntryPoint).slice(0, 1)),
    ...bins.map((bin) => bin.specifier),
  ];
  const frameworks = listFrameworks(json, exports !== undefined && json.private !== true);
  const manifest: ManifestFacts = {
    ecosystem: "npm",
    name,
    description: readDescription(textOf(json.description) ?? ""),
    bins: bins.length > 0 ? bins : undefined,
    scripts: scripts.length > 0 ? scripts : undefined,
    runner: scripts.length > 0 ? `${managerOf(json)} run` : undefined,
    frameworks: frameworks.length > 0 ? frameworks : undefined,
    isProgram: started !== undefined || (frameworks.length > 0 && !isLibrary) || undefined,
    test: readTest(json),
    published: name && json.private !== true && json.private !== "true" ? readPublished(json.files) : undefined,
    resolution: exports || imports || aliases ? ({ exports, imports, aliases } satisfies NpmResolution) : undefined,
  };
  return {
    problem,
    imports: [...new Set(entries)].map((specifier) => ({ specifier, entry: true })),
    provides: [...(name ? [`npm:${name}`] : []), ...(aliases ? [ALIASES] : [])],
    manifest,
    routing: packageRouters(path, Object.keys({ ...tableAt(json.dependencies), ...tableAt(json.devDependencies) })),
  };
}

/** `npm init` copies the README's first line here, markup and all. */
function readDescription(text: string): string | undefined {
  return firstSentence(text.replace(/\p{Cc}\[[\d;]*m|<\/?\w[^<>]*>/gu, "").replace(/^[^\p{L}\p{N}`[]+/u, ""));
}

/** A library takes a framework as a peer, or else only for its own site or its tests. */
function listFrameworks(json: Table, isPublished: boolean): string[] {
  const used = { ...(isPublished ? {} : tableAt(json.devDependencies)), ...tableAt(json.dependencies) };
  const peers = tableAt(json.peerDependencies);
  return Object.entries(FRAMEWORKS).flatMap(([name, title]) => (name in used && !(name in peers) ? title : []));
}

/** The file that the `start` script runs, itself or through one other script. A script that starts a dev server is none. */
function findStarted(scripts: Table): string | undefined {
  const start = textOf(scripts.start) ?? "";
  const other = /^(?:npm|pnpm|yarn|bun) run ([\w:-]+)$/.exec(start)?.[1];
  const path = STARTED.exec(other ? (textOf(scripts[other]) ?? "") : start)?.[1];
  return path && areaOfDirectory(dirOf(path).replace(/^\.\//, "")) === "product" ? path : undefined;
}

function isEntryPoint(target: string): boolean {
  return !/\*|\.(json|css)$|\/$/.test(target);
}

function asRelative(path: string): string {
  return /^\.\.?\//.test(path) ? path : `./${path}`;
}

function readBins(bin: unknown, name: string | undefined): NonNullable<ManifestFacts["bins"]> {
  const table = typeof bin === "string" && name ? { [name.replace(/^@.*\//, "")]: bin } : tableAt(bin);
  return Object.entries(table).flatMap(([command, target]) =>
    textsOf(target).map((path) => ({ name: command, specifier: asRelative(path) })),
  );
}

function readExports(json: Table): Patterns | undefined {
  const bySubpath = Object.keys(tableAt(json.exports)).some((key) => key.startsWith("."));
  const table = bySubpath ? tableAt(json.exports) : { ".": json.exports };
  const mains = [json.source, json.module, json.main, json.types, json.typings].flatMap(textsOf).map(asRelative);
  const { ".": main, ...subpaths } = table;
  return flattenPatterns({ ".": [main, mains], ...subpaths });
}

function flattenPatterns(table: Table): Patterns | undefined {
  const entries = Object.entries(table).flatMap(([key, value]) => {
    const targets = [...new Set(listTargets(value))].sort((a, b) => Number(TYPES.test(a)) - Number(TYPES.test(b)));
    return targets.length > 0 ? [[key, targets] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function listTargets(value: unknown): string[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(listTargets) : textsOf(value);
}

function managerOf(json: Table): Manager {
  return namedManagerOf(json.packageManager) ?? "npm";
}

function readTest(json: Table): ManifestFacts["test"] {
  const scripts = tableAt(json.scripts);
  const name = TEST_SCRIPTS.find((each) => !NO_TESTS.test(textOf(scripts[each]) || "true"));
  return name ? { command: scriptCommandOf(managerOf(json), name) } : undefined;
}

/** Turns `files` into globs. A directory includes all below it. Negations keep their `!` and their order. */
function readPublished(files: unknown): string[] {
  if (!Array.isArray(files)) return ["**"];
  return textsOf(files).flatMap((entry) => {
    const glob = entry.replace(/^(!?)\.?\/+/, "$1").replace(/(?<!\/)\/+$/, "");
    if (glob === "" || glob === ".") return ["**"];
    return glob.endsWith("**") ? [glob] : [glob, `${glob}/**`];
  });
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): readonly ImportTarget[] {
  return fileTarget(findSource(dirOf(from), specifier, tree));
}

export const npm: Reader = { extract, resolve };
