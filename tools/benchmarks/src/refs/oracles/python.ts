import { execFileSync } from "node:child_process";
import type { Node } from "web-tree-sitter";
import { listPresent } from "../../support/git.js";
import { openParser } from "../../support/grammar.js";
import type { Kind } from "../answers.js";
import { keyOf, type Position, startServer } from "./language-server.js";
import type { Oracle } from "./oracle.js";
import { createAsker, type Relate, toQuestion } from "./server-answers.js";
import { type Found, indexIdentifiers, positionOf } from "./syntax-index.js";

interface Class {
  readonly at: Position;
  readonly lastLine: number;
  /** The last name of each base class, as written. */
  readonly bases: readonly Position[];
}

/** Pyright names no type for `self`. */
type Receiver = Position | "super" | "self";

/** Python calls these itself, as it does a constructor. */
const SPECIAL = /^__\w+__$/;

function listStatements(block: Node | null): Node[] {
  return (block?.namedChildren ?? []).map((node) => {
    if (node.type === "decorated_definition") return node.childForFieldName("definition") ?? node;
    return node.type === "expression_statement" ? (node.firstNamedChild ?? node) : node;
  });
}

/** A file's top-level functions, and its top-level classes' methods, attributes and assignments to `self`. */
function listDeclarations(path: string, tree: Node): Found[] {
  const named = (kind: Kind, name: Node | null | undefined, owner?: string): Found[] =>
    name?.type === "identifier" && !SPECIAL.test(name.text)
      ? [{ kind, name: name.text, ...(owner && { owner }), at: positionOf(path, name) }]
      : [];
  const listMembers = (member: Node, owner?: string): Found[] => {
    if (member.type === "assignment") return named("field", member.childForFieldName("left"), owner);
    if (member.type !== "function_definition") return [];
    const assigned = member.descendantsOfType("assignment").flatMap((assignment) => {
      const left = assignment.childForFieldName("left");
      const isOwn = left?.childForFieldName("object")?.text === "self";
      return isOwn ? named("field", left?.childForFieldName("attribute"), owner) : [];
    });
    return [...named("method", member.childForFieldName("name"), owner), ...assigned];
  };
  return listStatements(tree).flatMap((node) => {
    const name = node.childForFieldName("name");
    if (node.type === "function_definition") return named("function", name);
    if (node.type !== "class_definition") return [];
    return listStatements(node.childForFieldName("body")).flatMap((member) => listMembers(member, name?.text));
  });
}

function listClasses(path: string, tree: Node): Class[] {
  return tree.descendantsOfType("class_definition").map((node) => ({
    at: positionOf(path, node.childForFieldName("name") ?? node),
    lastLine: node.endPosition.row,
    bases: (node.childForFieldName("superclasses")?.namedChildren ?? [])
      .map((base) => (base.type === "subscript" ? (base.childForFieldName("value") ?? base) : base))
      .map((base) => positionOf(path, base.childForFieldName("attribute") ?? base)),
  }));
}

/** For each name after a dot, the name that gives the type of what stands before it. */
function listReceivers(path: string, tree: Node): [use: string, receiver: Receiver][] {
  return tree.descendantsOfType("attribute").flatMap((node) => {
    const [use, object] = [node.childForFieldName("attribute"), node.childForFieldName("object")];
    const named = object?.type === "call" ? object.childForFieldName("function") : object;
    const last = named?.childForFieldName("attribute") ?? named;
    if (!use || last?.type !== "identifier") return [];
    const word = last.text === "super" || last.text === "self" ? last.text : undefined;
    return [[keyOf(positionOf(path, use)), word ?? positionOf(path, last)]];
  });
}

/** Pyright's language server. */
export async function openPython(root: string, grammars: URL): Promise<Oracle> {
  const files = listPresent(root, "*.py");
  const [declarations, classes] = [new Map<string, Found[]>(), new Map<string, Class[]>()];
  const receivers = new Map<string, Receiver>();
  const identifiers = indexIdentifiers(root, files, await openParser(grammars, "python"), (path, tree) => {
    declarations.set(path, listDeclarations(path, tree));
    classes.set(path, listClasses(path, tree));
    for (const [use, receiver] of listReceivers(path, tree)) receivers.set(use, receiver);
  });
  const command = ["pyright-langserver", "--stdio"];
  const server = await startServer(root, command, (message) => /Found \d+ source file/.test(message));
  const classAround = ({ path, line }: Position): Class | undefined =>
    classes.get(path)?.findLast(({ at, lastLine }) => at.line <= line && line <= lastLine);
  const basesOf = new Map<Class, Promise<Position[][]>>();
  const inherits = async (derived: Class, base: Class): Promise<boolean> => {
    const ancestors = new Set([derived]);
    for (const each of ancestors) {
      if (!basesOf.has(each)) basesOf.set(each, Promise.all(each.bases.map((at) => server.find("definition", at))));
      for (const at of (await basesOf.get(each))?.flat() ?? []) ancestors.add(classAround(at) ?? each);
    }
    return derived !== base && ancestors.has(base);
  };
  const members = new Set([...declarations.values()].flat().map(({ at }) => keyOf(at)));
  const ask = createAsker(server, identifiers);
  const answer = async (found: Found): ReturnType<typeof ask> => {
    const owner = classAround(found.at);
    const twins = (declarations.get(found.at.path) ?? []).filter(
      ({ name, at }) => name === found.name && classAround(at) === owner,
    );
    const relate: Relate = async (other, isReference) => {
      if (!owner) return undefined;
      const theirs = classAround(other);
      // A base class of a dependency is not among the classes here, but Pyright's references follow it.
      if (other.path.startsWith("../")) return isReference ? "through" : undefined;
      if (!theirs || !(isReference || members.has(keyOf(other)))) return undefined;
      if (await inherits(theirs, owner)) return "override";
      return (await inherits(owner, theirs)) ? "through" : undefined;
    };
    const mayReach = async (use: Position): Promise<boolean> => {
      const receiver = receivers.get(keyOf(use));
      if (!owner || !receiver || receiver === "super") return receiver !== "super";
      const types = receiver === "self" ? [classAround(use)?.at ?? use] : await server.find("typeDefinition", receiver);
      for (const at of types) {
        const type = classAround(at);
        if (type?.at.line !== at.line || type === owner || (await inherits(owner, type))) return true;
      }
      return types.length === 0;
    };
    const own = twins.map(({ at }) => at);
    return ask(found, { own, definitions: found.kind === "field" ? [found.at] : own, relate, mayReach });
  };
  return {
    name: execFileSync("pyright", ["--version"], { encoding: "utf8" }).trim(),
    files,
    listQuestions: async (path) =>
      (declarations.get(path) ?? []).map((found) => toQuestion(found, () => answer(found))),
    close: server.close,
  };
}
