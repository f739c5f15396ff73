// All that search can find.
import { describeRoute, parseName, withoutSign } from "@project-map/retrieval/lookup";
import { idOfKey, listKeys } from "./keys.js";
import { idOfRoute, type RouteIn } from "./routes.js";
import { labelOf, type Node, type Tree } from "./tree.js";

export interface Hit {
  /** `path`, `symbol`, `route`, or the kind of a key. */
  readonly sort: string;
  readonly text: string;
  readonly node: Node;
  readonly line?: number;
  readonly key?: string;
  /** What the reader should know before taking it as the answer. */
  readonly caveat?: string | undefined;
}

export interface Candidate {
  readonly hit: Hit;
  /** The part of its text that names it, and for a member its type's name. */
  readonly name: string;
  readonly owner: string | undefined;
  /** In lower case. */
  readonly lower: { readonly text: string; readonly name: string; readonly path: string };
  /** Among equal matches the lowest comes first: product code, and there what is public. A re-export is last. */
  readonly standing: number;
}

/** By a symbol's `Reach`. */
const STANDINGS = [1, 0, 4] as const;
/** A key such as "Search" gives way to the code of that name. */
const KEY_STANDING = 2;

export function toRouteHit({ node, route }: RouteIn, caveat?: string): Hit {
  return { sort: "route", text: describeRoute(route), node, line: route.line, key: idOfRoute(route), caveat };
}

export function listCandidates(tree: Tree, routes: readonly RouteIn[]): Candidate[] {
  const { nodes, data } = tree;
  const paths = nodes.map(({ path }) => path.toLowerCase());
  const candidate = (hit: Hit, name: string, standing: number, owner?: string): Candidate => ({
    hit,
    name,
    owner: owner && parseName(owner).name,
    lower: { text: hit.text.toLowerCase(), name: name.toLowerCase(), path: paths[hit.node.id] as string },
    standing:
      standing +
      ((hit.key && hit.sort !== "route") || hit.node.kind === "code" || hit.node.kind === "directory" ? 0 : 2),
  });
  return [
    ...nodes.slice(1).flatMap((node) => [
      ...(data.outlines[node.id]?.symbols ?? []).map(([name, line, , reach, owner]) => {
        const hit = { sort: "symbol", text: owner ? `${owner}.${name}` : name, node, line };
        return candidate(hit, withoutSign(name), STANDINGS[reach], owner);
      }),
      candidate({ sort: "path", text: labelOf(node), node }, node.name.replace(/(?<=.)\.[^.]*$/, ""), 0),
    ]),
    ...routes.map((placed) => candidate(toRouteHit(placed), placed.route.path, 0)),
    ...listKeys(tree).flatMap((key) => {
      const [text, sort, groups] = key;
      const ends = groups.flatMap(([, own]) => own);
      const [file = 0, line] = ends.find(([, , isCertain]) => isCertain) ?? ends[0] ?? [];
      return candidate({ sort, text, node: nodes[file] as Node, line, key: idOfKey(key) }, text, KEY_STANDING);
    }),
  ];
}
