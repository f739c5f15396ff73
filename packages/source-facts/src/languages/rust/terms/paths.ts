// Paths, such as `crate::cart::Cart`, and the `use` trees that give them short names.
import type { Role, TermId } from "../../../occurrences/terms.js";
import type { Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";

const MAX_SEGMENTS = 64;

interface InlineModule {
  readonly id: TermId;
  readonly end: number;
}

/** The inline modules that the reader is within, outermost first. */
const openModules = new WeakMap<Terms, InlineModule[]>();

function modulesAround(node: Node, terms: Terms): InlineModule[] {
  return (openModules.get(terms) ?? []).filter(({ end }) => node.startIndex < end);
}

export function enterModule(node: Node, id: TermId, terms: Terms): void {
  openModules.set(terms, [...modulesAround(node, terms), { id, end: node.endIndex }].slice(-MAX_SEGMENTS));
}

export function isCapitalised(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

function segmentsOf(path: Node | undefined): Node[] {
  const segments: Node[] = [];
  for (let node = path; node; node = node.type.startsWith("scoped_") ? fieldOf(node, "path") : undefined) {
    segments.push(node);
  }
  return segments.reverse();
}

function nameOf(segment: Node): Node {
  return (segment.type.startsWith("scoped_") && fieldOf(segment, "name")) || segment;
}

/** Within an inline module, a leading `self` or `super` is such a module, or else is made relative to the file. */
function readSegments(names: readonly Node[], role: Role, terms: Terms): TermId {
  const { out } = terms;
  const modules = names[0] ? modulesAround(names[0], terms) : [];
  let id: TermId | undefined;
  let isLeading = true;
  for (const [at, node] of names.entries()) {
    const text = terms.text(node);
    isLeading &&= text === "self" || (text === "super" && modules.pop() !== undefined);
    if (isLeading) id = modules.at(-1)?.id ?? out.name("self", node.startIndex, "type");
    else if (text === "Self") id = out.add({ kind: "self", at: node.startIndex });
    else if (text === "$crate") id = out.name("crate", node.startIndex + 1, "type");
    else if (node.type.startsWith("generic_type")) id = terms.type(node);
    else if (node.type === "bracketed_type")
      id = terms.type(fieldOf(childrenOf(node)[0], "type") ?? childrenOf(node)[0]);
    else id = terms.name(node, at === names.length - 1 ? role : "type", id);
    terms.claim(node, id);
  }
  return id ?? out.unknown;
}

/** The names of a path, whose nodes are then read no more. */
function claimNames(path: Node | undefined, terms: Terms): Node[] {
  return segmentsOf(path).map((segment) => {
    if (segment.type.startsWith("scoped_")) terms.claim(segment);
    return nameOf(segment);
  });
}

/** `role` is that of the last name. Those before it are modules or types. */
export function readPath(path: Node | undefined, role: Role, terms: Terms): TermId {
  return readSegments(claimNames(path, terms), role, terms);
}

/** `statement` is the whole `use`. Each leaf reads its prefix again, so that a name has one parent. */
function readUseTree(node: Node, prefix: readonly Node[], statement: Node, terms: Terms): void {
  const { out } = terms;
  if (prefix.length > MAX_SEGMENTS) return;
  if (node.type.endsWith("use_list")) {
    const path = [...prefix, ...claimNames(fieldOf(node, "path"), terms)];
    for (const each of childrenOf(fieldOf(node, "list") ?? node)) readUseTree(each, path, statement, terms);
    return;
  }
  const isWildcard = node.type === "use_wildcard";
  const alias = fieldOf(node, "alias");
  const written = isWildcard ? childrenOf(node)[0] : alias ? fieldOf(node, "path") : node;
  const path = [...prefix, ...claimNames(written, terms)];
  if (path.length > 1 && path.at(-1)?.type === "self") terms.claim(path.pop() as Node);
  const [first, last] = [path[0], alias ?? path.at(-1)];
  const value = readSegments(path, isWildcard ? "type" : "import", terms);
  if (!first || !last) return;
  // In `use parse::parse`, the first name must not be taken for what the statement declares.
  const name = isWildcard ? "*" : terms.text(last);
  if (name === terms.text(first) || out.get(value).kind !== "name") return;
  const [start, end] = [statement.startIndex, statement.endIndex];
  out.declare(
    { form: "variable", name, at: isWildcard ? node.endIndex - 1 : last.startIndex, start, end },
    { values: [value], isImport: true },
  );
  if (alias) terms.claim(alias);
}

export const readUse: ReadItem = ({ node }, terms) => {
  const tree = fieldOf(node, "argument");
  if (tree) readUseTree(tree, [], node, terms);
  return undefined;
};
