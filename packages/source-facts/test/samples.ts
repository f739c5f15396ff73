import {
  dirOf,
  type FileFacts,
  type ImportFact,
  type NameTree,
  nameOf,
  type SymbolFact,
} from "@project-map/core-model";
import { readGrammar } from "../scripts/copy-grammars.js";
import { extractFacts, findImpliedFiles, type GrammarLoader, loadResolver } from "../src/index.js";
import { listLabels } from "./read-sample.js";

export const loadGrammar: GrammarLoader = readGrammar;

export function read(path: string, text: string): Promise<FileFacts> {
  return extractFacts({ path, text: text.replace(/^\n/, "") }, loadGrammar);
}

function describeImport({ specifier, names, bindings, reexport, entry }: ImportFact): string {
  const bound = bindings?.map(({ name, as }) => (as ? `${name} as ${as}` : name)).join(", ");
  const verb = entry ? "entry" : reexport ? "reexport" : "import";
  return `${verb} ${specifier}${names ? ` (${names})` : ""}${bound ? ` {${bound}}` : ""}`;
}

/** `3,5-9` is a declaration on lines 5 to 9 whose comment starts on line 3. `+` marks an export. */
function describeSymbol({ start, line, end, exported, kind, owner, name, bases, signature, doc }: SymbolFact): string {
  const range = `${start ? `${start},` : ""}${line}${end === line ? "" : `-${end}`}`;
  const title = `${exported ? "+" : "-"}${kind} ${owner ? `${owner}.` : ""}${name}${bases ? ` < ${bases.join(", ")}` : ""}`;
  return [`${range} ${title}`, signature, ...(doc ? [doc] : [])].join(" | ");
}

/** Every fact but the size class, the sorts, the implied names and the owner of its namespace, one to a line. */
export async function outline(path: string, text: string): Promise<string> {
  const facts = await read(path, text);
  const { symbols, labels, imports, implied, provides, sizeClass, manifest, routing, testSetup, sorts, ...rest } =
    facts;
  return [
    ...Object.entries({ ...rest, ...manifest }).map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
    ...imports.map(describeImport),
    ...provides.filter((name) => !name.startsWith("owner:")).map((name) => `provides ${name}`),
    ...symbols.map(describeSymbol),
    ...listLabels(facts),
  ].join("\n");
}

export async function readTree(files: Readonly<Record<string, string>>) {
  const paths = Object.keys(files).sort();
  const facts = new Map<string, FileFacts>();
  for (const path of paths) facts.set(path, await read(path, files[path] ?? ""));
  const tree: NameTree = {
    hasFile: (path) => facts.has(path),
    filesIn: (dir) => paths.filter((path) => dirOf(path) === dir).map(nameOf),
    manifestAt: (path) => facts.get(path)?.manifest,
    providersOf: (name) => paths.filter((path) => facts.get(path)?.provides.includes(name)),
    declarersIn: (dir, name) =>
      paths.filter((path) => dirOf(path) === dir && facts.get(path)?.symbols.some((s) => s.name === name && !s.owner)),
    holdsFile: (path) => facts.has(path),
  };
  return { facts, tree };
}

/** The files that each of the given files uses without an import. Those that use none are left out. */
export async function impliedEdges(files: Readonly<Record<string, string>>): Promise<Record<string, string[]>> {
  const { facts, tree } = await readTree(files);
  const edges: Record<string, string[]> = {};
  for (const [path, own] of facts) {
    const used = await findImpliedFiles(path, own, tree);
    if (used.length > 0) edges[path] = used.sort();
  }
  return edges;
}

/** Where each import of one file leads, among the given files. */
export async function resolveAll(
  from: string,
  files: Readonly<Record<string, string>>,
): Promise<Record<string, string>> {
  const { facts, tree } = await readTree(files);
  const resolve = await loadResolver(from);
  const entries = facts.get(from)?.imports.map((imported) => {
    const targets = resolve(imported, from, tree).map((target) =>
      target.kind === "package" ? `package ${target.name}` : target.path + (target.kind === "directory" ? "/" : ""),
    );
    return [imported.specifier, targets.join(", ")];
  });
  return Object.fromEntries(entries ?? []);
}
