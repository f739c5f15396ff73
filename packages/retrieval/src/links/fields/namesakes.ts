// The other fields of the same name. Some are this field in another layer, as in a DTO, and some are other things.
import { type Declaration, keyOf, shortOwnerOf } from "@project-map/code-graph";
import { dirOf, groupBy } from "@project-map/core-model";
import { codeOf, type Graph } from "../../graph.js";
import { layerOf } from "./layers.js";
import { isSameName, type Spelled } from "./spellings.js";
import type { Subjects } from "./subjects.js";

/** A file with the field's name. */
export interface Holder {
  readonly path: string;
  readonly spelled: readonly Spelled[];
  /** Its path speaks of the type, or the resolver has found the field in it. */
  readonly isNear: boolean;
}

export interface Namesakes {
  /** For `path:line`, where that declares or uses one of them: whether it is ours. */
  readonly verdicts: ReadonlyMap<string, boolean>;
  readonly twins: readonly Declaration[];
}

interface Search {
  readonly declarations: readonly Declaration[];
  readonly holders: readonly Holder[];
  readonly isRare: boolean;
}

/** It adds the other models that it meets to `subjects`. */
export async function sortNamesakes(
  graph: Graph,
  subjects: Subjects,
  { declarations, holders, isRare }: Search,
): Promise<Namesakes> {
  const code = codeOf(graph);
  const own = new Set(declarations.map(keyOf));
  const places = holders.flatMap(({ path, spelled }) => spelled.filter(isSameName).map(({ name }) => ({ path, name })));
  const groups: { fields: Declaration[]; paths: Set<string> }[] = [];
  for (const [name, ofOne] of groupBy(places, (place) => place.name)) {
    const paths = new Set(ofOne.map(({ path }) => path));
    const declared = await code.findInner(name, (path) => paths.has(path), true);
    const fields = declared.filter(
      (each) => each.symbol.kind === "field" && each.symbol.owner && !own.has(keyOf(each)),
    );
    if (fields.length > 0) groups.push({ fields, paths });
  }
  const isBeside = ({ path }: Declaration): boolean => declarations.some((each) => dirOf(each.path) === dirOf(path));
  for (const field of groups.flatMap(({ fields }) => fields))
    if (isBeside(field) && /^(model|code)$/.test(layerOf(graph, field.path))) subjects.addRival(field);

  const near = new Set(holders.flatMap(({ path, isNear }) => (isNear ? path : [])));
  const isOurs = ({ path, symbol }: Declaration): boolean =>
    subjects.judge([shortOwnerOf(symbol) ?? "", path]) ??
    (near.has(path) || (isRare && layerOf(graph, path) !== "model"));
  const verdicts = new Map<string, boolean>();
  for (const { fields, paths } of groups) {
    const ours = fields.map(isOurs);
    for (const [at, { path, symbol }] of fields.entries()) verdicts.set(`${path}:${symbol.line}`, ours[at] === true);
    for (const { path, line, definition } of (await code.findUses(fields, { isWanted: (other) => paths.has(other) }))
      .uses)
      if (definition !== undefined)
        verdicts.set(`${path}:${line}`, verdicts.get(`${path}:${line}`) || ours[definition] === true);
  }
  return { verdicts, twins: groups.flatMap(({ fields }) => fields.filter(isOurs)) };
}
