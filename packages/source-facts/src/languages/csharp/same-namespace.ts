import { type ImpliedFact, stemOf } from "@project-map/core-model";
import type { LinkedFile } from "../../language.js";
import { nearest } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { codeOf, findFreeNames } from "../../tree-sitter/free-names.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { GLOBAL } from "../../use-rules.js";
import { namespacesAround } from "./visibility.js";

const NOT_CODE =
  "comment string_literal verbatim_string_literal raw_string_literal string_content using_directive preproc_region";
const NAME = String.raw`[A-Z][A-Z\d]*[a-z]\w*\b`;
/** Members are capitalised too, so a name counts only where a type stands: in a declaration, after `new`, as an argument of a generic. */
const TYPE = new RegExp(
  String.raw`(?<![\w.])(?=[A-Z])(?:${NAME}(?=\??(?:\[\])? (?!(?:is|as|in|when|switch|with|and|or)\b)[A-Za-z_]|>|<[\w<>, ?.]{1,80}> \w)|(?<=\b(?:new |typeof\(|is |as )|\w<)${NAME})`,
  "g",
);
/** `Name.Member` starts with a type, unless the file has a property or a field of that name. */
const QUALIFIER = new RegExp(String.raw`(?<![\w.]|namespace )${NAME}(?=\.[A-Z])`, "g");
const MEMBER = /[\w>?\]] ([A-Z]\w*)\s*(?:\{\s*(?:get|set|init)\b|=|[;,)])/g;

function find(root: Node, out: Collector): ImpliedFact[] {
  const namespaces = (out.result().provides ?? []).map((name) => name.replace("dotnet:", ""));
  const kind = namespaces.length > 0 ? "type" : "global";
  for (const { name, owner, exported } of out.symbols) if (exported && !owner) out.provide(`dotnet-${kind}:${name}`);
  const code = codeOf(root, out, NOT_CODE);
  const bases = out.symbols.flatMap((symbol) => symbol.bases ?? []).filter((base) => !base.includes("."));
  const names = [...bases, ...findFreeNames(code, TYPE, out), ...findFreeNames(code, QUALIFIER, out, MEMBER)];
  return namespaces.length > 1 ? [] : [{ names }];
}

function findType(name: string, scopes: readonly string[], { path: from, tree }: LinkedFile): string | undefined {
  const declarers = tree.providersOf(`dotnet-type:${name}`);
  for (const scope of declarers.length > 0 ? scopes.filter((one) => one !== GLOBAL) : []) {
    const members = tree.providersOf(scope);
    const files = declarers.filter((path) => members.includes(path));
    // A partial class has several files.
    const namesakes = files.filter((path) => stemOf(path) === name);
    if (files.length > 0) return nearest(namesakes.length > 0 ? namesakes : files, from);
  }
  // Each project has a global namespace of its own, so two such types cannot be told apart.
  const globals = tree.providersOf(`dotnet-global:${name}`);
  return globals.length === 1 && declarers.length === 0 ? globals[0] : undefined;
}

/** The types that a file sees without a `using`, which has an edge of its own. */
export const sameNamespace: ImpliedRules = {
  find,
  resolve({ names }, file) {
    const scopes = namespacesAround(file);
    return names.flatMap((name) => findType(name, scopes, file) ?? []);
  },
};
