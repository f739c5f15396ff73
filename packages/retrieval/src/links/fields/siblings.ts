// The files that handle a type's other fields and not this one. Whoever adds a field may have to edit them too.
import { shortOwnerOf } from "@project-map/code-graph";
import { codeOf, type Graph } from "../../graph.js";
import type { End } from "../link.js";
import { lineAt } from "../mentions.js";
import type { Field } from "./field.js";
import { layerOf } from "./layers.js";
import { findHolding, findSpeaking, findSpelled, isSameName, speaksOf, subjectOf, wordsOfField } from "./spellings.js";

const MAX_SIBLINGS = 80;
const MAX_READ = 40;
const MAX_FILES = 8;
const MIN_SIBLINGS = 2;
/** A file whose path does not speak of the type needs this many times the weight. */
const DISTANT = 3;
const HANDLES_FIELDS = /^(model|storage|api|code|client|view)$/;

/** Best first. A sibling weighs more the fewer files have its name. */
export async function findWithSiblings(
  graph: Graph,
  { owners, declarations }: Field,
  listed: ReadonlySet<string>,
): Promise<End[]> {
  const names = new Set<string>();
  for (const { path, symbol } of declarations) {
    for (const each of await codeOf(graph).symbolsOf(path))
      if (each.kind === "field" && shortOwnerOf(each) === shortOwnerOf(symbol)) names.add(each.name);
  }
  const subjects = owners.map(subjectOf);
  const siblings = [];
  for (const words of [...names]
    .slice(0, MAX_SIBLINGS)
    .map(wordsOfField)
    .filter((each) => each.length > 0)) {
    const paths = await findHolding(graph, [words]);
    siblings.push({ words, paths, weight: Math.log(graph.paths.length / Math.max(1, paths.size)) ** 2 });
  }
  const scoreOf = (path: string, own: readonly { weight: number }[]): number =>
    own.length < MIN_SIBLINGS
      ? 0
      : own.reduce((sum, { weight }) => sum + weight, 0) / (speaksOf(path, subjects) ? 1 : DISTANT);
  const best = <Item extends { score: number }>(items: Item[], most: number): Item[] =>
    items
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, most);

  const candidates = [];
  for (const path of await findSpeaking(graph, subjects)) {
    const own = siblings.filter(({ paths }) => paths.has(path));
    if (
      !listed.has(path) &&
      own.length >= MIN_SIBLINGS &&
      graph.isMapped(path) &&
      HANDLES_FIELDS.test(layerOf(graph, path))
    )
      candidates.push({ path, own, score: scoreOf(path, own) });
  }
  // The index also proposes files that only have a name's words, or another form of them.
  const confirmed = best(candidates, MAX_READ).map(({ path, own }) => {
    const found = own.flatMap((sibling) => {
      const first = findSpelled(graph.text(path).text, sibling.words).find(isSameName);
      return first ? { ...sibling, at: first.at } : [];
    });
    const [rarest] = found.toSorted((a, b) => b.weight - a.weight);
    return { path, at: rarest?.at ?? 0, score: scoreOf(path, found) };
  });
  return best(confirmed, MAX_FILES).map(({ path, at }) => ({
    path,
    line: lineAt(graph, path, at),
    role: "sibling",
    certain: false,
  }));
}
