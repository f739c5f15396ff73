import { labelOf, type Node, type Tree } from "./tree.js";

export interface Hit {
  readonly sort: "path" | "symbol" | "route";
  readonly text: string;
  readonly node: Node;
  readonly line?: number;
}

interface Candidate extends Hit {
  /** In lower case: all that may match, and the part that names it. */
  readonly whole: string;
  readonly name: string;
}

export type Search = (query: string) => { readonly hits: readonly Hit[]; readonly total: number };

const MAX_HITS = 30;

function listCandidates({ nodes, data }: Tree): Candidate[] {
  const candidate = (hit: Hit, name: string): Candidate => ({
    ...hit,
    whole: hit.text.toLowerCase(),
    name: name.toLowerCase(),
  });
  return nodes
    .slice(1)
    .flatMap((node) => [
      candidate({ sort: "path", text: labelOf(node), node }, node.name.replace(/(?<=.)\.[^.]*$/, "")),
      ...(data.routes[node.id] ?? []).map(([text, line]) =>
        candidate({ sort: "route", text, node, line }, text.replace(/^[A-Z]+ /, "")),
      ),
      ...(data.outlines[node.id]?.symbols ?? []).map(([name, line, , , owner]) =>
        candidate({ sort: "symbol", text: owner ? `${owner}.${name}` : name, node, line }, name),
      ),
    ]);
}

/** Every word must occur. A whole name beats its start, which beats any other part; then product code and short texts win. */
export function createSearch(tree: Tree): Search {
  let candidates: Candidate[] | undefined;
  return (query) => {
    const words = query.toLowerCase().replaceAll("\\", "/").split(/\s+/).filter(Boolean);
    const last = words.at(-1);
    if (!last) return { hits: [], total: 0 };
    candidates ??= listCandidates(tree);
    const cost = ({ name, whole, node: { kind } }: Candidate): number => {
      const match = name === last || whole === last ? 0 : name.startsWith(last) ? 1 : name.includes(last) ? 2 : 3;
      return match * 1000 + (kind === "code" || kind === "directory" ? 0 : 500) + Math.min(whole.length, 499);
    };
    const found = candidates
      .filter(({ whole }) => words.every((word) => whole.includes(word)))
      .map((hit) => ({ hit, cost: cost(hit) }))
      .sort((a, b) => a.cost - b.cost);
    return { hits: found.slice(0, MAX_HITS).map(({ hit }) => hit), total: found.length };
  };
}
