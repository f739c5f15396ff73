import type { Language, Node, Query, Tree } from "web-tree-sitter";
import type { GrammarLoader } from "../language.js";
import { type Machine, startMachine } from "./machine.js";

/** Work is counted in rounds of 100 parser steps. Ordinary code takes about one round in 100 characters. */
const BASE_WORK = 3000;
const WORK_PER_CHARACTER = 0.1;
/** A scanner that rereads the text takes no parser steps, so each read is charged as a round too. */
const READ_SIZE = 1024;

export type Failure = "cut-off" | "crashed";

/**
 * Parses one file, and parts of it, out of one allowance of work. The tree is freed when `visit` returns. With `offset`,
 * that is added to the nodes' own, and they no longer know their `text`, parents or siblings.
 */
export type Parse = (text: string, visit: (root: Node) => void, offset?: number) => Failure | undefined;

const machines = new Map<string, Promise<Machine>>();
const grammars = new Map<string, Promise<Language>>();
const queries = new Map<string, Promise<Query>>();

/** A failed load is forgotten, so that a long-running host can try again. */
function loadOnce<T>(loaded: Map<string, Promise<T>>, name: string, load: (name: string) => Promise<T>): Promise<T> {
  let result = loaded.get(name);
  if (!result) {
    result = load(name);
    loaded.set(name, result);
    result.catch(() => loaded.delete(name));
  }
  return result;
}

function parseTree(machine: Machine, language: Language, text: string, spend: () => boolean): Tree | Failure {
  // A fresh parser carries nothing over from an earlier file.
  const parser = machine.createParser(language);
  let parsing = true;
  // The tree keeps this function to serve the text of its nodes.
  const read = (index: number): string => {
    if (!parsing) return text.slice(index);
    return spend() ? text.slice(index, index + READ_SIZE) : "";
  };
  try {
    const tree = parser.parse(read, null, { progressCallback: () => !spend() });
    parsing = false;
    if (tree && spend()) return tree;
    tree?.delete();
    return "cut-off";
  } catch {
    // After a trap the parser is in no state to be freed. Without its address, `delete` only disarms the finaliser.
    Object.assign(parser, { 0: 0 });
    return "crashed";
  } finally {
    parser.delete();
  }
}

/** Rejects if the runtime or the grammar cannot be loaded. A query is compiled on first use. */
export async function openParser(
  grammar: string,
  querySource: string | undefined,
  fileLength: number,
  load: GrammarLoader,
  isAbandoned?: () => boolean,
): Promise<{ readonly parse: Parse; readonly query: Query | undefined }> {
  const machine = await loadOnce(machines, "web-tree-sitter.wasm", async (name) => startMachine(await load(name)));
  const language = await loadOnce(grammars, `tree-sitter-${grammar}.wasm`, async (name) =>
    machine.link(await load(name)),
  );
  const query =
    querySource === undefined
      ? undefined
      : await loadOnce(queries, `${grammar}\n${querySource}`, async () => machine.compile(language, querySource));
  let work = BASE_WORK + fileLength * WORK_PER_CHARACTER;
  let openTrees = 0;
  let hasCrashed = false;
  const spend = (): boolean => {
    work = isAbandoned?.() ? -1 : work - 1;
    return work >= 0;
  };

  const parse: Parse = (text, visit, offset) => {
    if (hasCrashed) return "crashed";
    if (work < 0) return "cut-off";
    const tree = parseTree(machine, language, text, spend);
    hasCrashed = tree === "crashed";
    openTrees++;
    try {
      if (typeof tree === "string") return tree;
      visit(offset ? tree.rootNodeWithOffset(offset, { row: 0, column: 0 }) : tree.rootNode);
      return undefined;
    } finally {
      if (typeof tree !== "string") tree.delete();
      if (--openTrees === 0 && hasCrashed) machine.reset();
    }
  };
  return { parse, query };
}
