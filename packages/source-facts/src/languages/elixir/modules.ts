// Elixir needs no import to use a module, so every module that a file names in its code is one of its imports.
import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import { textsOf } from "../../manifests/manifest.js";
import { fileTarget, nearest, nearestManifest, packageTarget } from "../../resolution/targets.js";
import { isTest } from "../../traits/file-traits.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";

const NAME = String.raw`(?:__MODULE__|[A-Z]\w*)(?:\.[A-Z]\w*)*`;
const MENTION = new RegExp(
  String.raw`(?<![\w.:@])(?:(alias|import|use|require|defmodule|defprotocol)[ (]+)?(${NAME})` +
    String.raw`(?:\.\{([^{}]*)\}|,\s*as:\s*(\w+)|(\.[a-z_]))?`,
  "g",
);
/** Within such a block, Phoenix's router puts the alias before each module's name. */
const ROUTER_SCOPE = /\bscope[ (]+"[^"\n]*",\s*([A-Z][\w.]*)/g;
const STANDARD_LIBRARY = wordSet(`
  Access Agent Application ArgumentError Atom Base Bitwise Calendar Code Collectable Config Date DateTime Duration
  DynamicSupervisor EEx Enum Enumerable ExUnit Exception File Float Function GenServer IEx IO Inspect Integer JSON
  Kernel Keyword List Logger Macro Map MapSet Mix Module NaiveDateTime Node OptionParser PartitionSupervisor Path Port
  Process Protocol Range Record Regex Registry Stream String StringIO Supervisor System Task Time Tuple URI Version
`);

const rootOf = (module: string): string => module.replace(/\..*/, "");
export const lastPartOf = (module: string): string => module.replace(/^.*\./, "");

export function provideModule(module: string, out: Collector): void {
  out.provide(`elixir:${module}`);
  out.provide(`elixir:${rootOf(module)}.*`);
}

/** An alias counts from where it is made to the end of the file. */
export function importModules(root: Node, out: Collector): void {
  const aliases = new Map<string, string>();
  const expand = (written: string): string => written.replace(/^\w+/, (first) => aliases.get(first) ?? first);
  const scopes = [...out.matches(root, ROUTER_SCOPE)].flatMap(([, scope]) => scope ?? []);
  for (const match of out.matches(root, MENTION)) {
    const [, directive, written = "", group, as, call] = match;
    if (directive?.startsWith("def")) {
      const outer = out.file.text[match.index - 1] === " " ? aliases.get("__MODULE__") : undefined;
      if (outer) aliases.set(rootOf(written), `${outer}.${rootOf(written)}`);
      else aliases.set("__MODULE__", written);
      continue;
    }
    const base = expand(written);
    for (const module of group?.match(/[A-Z][\w.]*/g)?.map((part) => `${base}.${part}`) ?? [base]) {
      const name = lastPartOf(module);
      if (directive === "alias") aliases.set(as ?? name, module);
      if (module === aliases.get("__MODULE__") || (STANDARD_LIBRARY.has(module) && !directive)) continue;
      if (directive === "import") out.import(module, { bindings: [{ name }, { name: "*" }] });
      else if (directive || call) out.import(module, { bindings: [{ name, as }] });
      else out.import(module, { names: scopes.map((scope) => `${scope}.${module}`) });
    }
  }
}

export function resolveModule(imported: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const { specifier, names = [], bindings } = imported;
  // A script is not compiled, and a test's helpers are compiled only for tests.
  const isVisible = (path: string): boolean => path === from || isTest(from) || (path.endsWith(".ex") && !isTest(path));
  for (const module of [specifier, ...names]) {
    const file = nearest(tree.providersOf(`elixir:${module}`).filter(isVisible), from);
    if (file) return file === from ? [] : fileTarget(file);
  }
  const root = rootOf(specifier);
  // A name that is neither called nor imported may be a mere atom, such as that of a process.
  if (!bindings || STANDARD_LIBRARY.has(root) || tree.providersOf(`elixir:${root}.*`).length > 0) return [];
  // A lone name that is no dependency's is likely an alias that a `use` made.
  const mix = specifier === root ? nearestManifest(tree, from, "mix.exs") : undefined;
  const isListed = (name: string): boolean => name.replaceAll("_", "").startsWith(root.toLowerCase());
  return !mix || textsOf(mix.manifest.resolution?.dependencies).some(isListed) ? packageTarget(root) : [];
}
