import { platformOf, traitsOf } from "../../source-facts/src/index.js";
import { DEFAULT_CONFIG, dirOf, joinPath, layOut, modelDirectory, NO_FACTS, nameOf } from "../src/index.js";
import { finish } from "./finish.js";

export const symbol = (name, more = {}) => ({
  name,
  kind: "function",
  exported: true,
  signature: `${name}()`,
  line: 1,
  end: 1,
  ...more,
});

export const importOf = (path) => ({ relation: "import", target: { kind: "file", path } });

export const packageOf = (name) => ({ relation: "import", target: { kind: "package", name } });

/** Files are given as `{ name: facts }`, where the facts may hold `edges` and `routes` too. */
export function modelOf(dir, files, more = {}) {
  return finish(
    modelDirectory({
      dir,
      files: Object.entries(files).map(([name, { edges = [], routes, ...facts }]) => ({
        name,
        edges,
        routes,
        facts: { ...NO_FACTS, ...facts },
      })),
      incoming: [],
      folded: [],
      children: [],
      testCommand: undefined,
      note: undefined,
      config: DEFAULT_CONFIG,
      traitsOf,
      platformOf,
      slogans: [],
      ...more,
    }),
  );
}

/** The model of each directory of a tree that is given as `{ path: facts }`. */
export function modelsOf(tree, config = {}) {
  const paths = Object.keys(tree);
  const edges = paths.flatMap((from) => (tree[from].edges ?? []).map((edge) => ({ from, ...edge })));
  const models = new Map();
  const listings = layOut(".", { files: paths, repositories: [], isIncluded: () => false, traitsOf });
  for (const { dir, files, children, folded } of listings.reverse()) {
    const incoming = edges.flatMap(({ from, relation, table, target: { kind, path } }) => {
      const isHere = kind === "file" ? dirOf(path) === dir : path === dir;
      return isHere ? [{ name: kind === "file" ? nameOf(path) : "", from, relation, table }] : [];
    });
    const own = Object.fromEntries(files.map((name) => [name, tree[joinPath(dir, name)]]));
    const below = children.map((name) => models.get(joinPath(dir, name)).summary);
    models.set(dir, modelOf(dir, own, { incoming, folded, children: below, config: { ...DEFAULT_CONFIG, ...config } }));
  }
  return models;
}

export const rootOf = (tree, config = {}) => modelsOf(tree, config).get(".");

/** `count` entries of a tree. */
export const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, at) => make(at)));
