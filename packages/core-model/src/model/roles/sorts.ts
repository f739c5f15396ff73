// Which sort each file of a directory counts as, and the words for several sorts.

import type { Sort } from "../../facts.js";
import { singularOf } from "../../inflect.js";
import { groupBy } from "../../lists.js";
import { compareText } from "../../paths.js";
import { joinWords } from "../../words.js";
import { rankCoarsely, tally } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { SortCount } from "../types.js";

/** Bounds the way up through the bases, which may run in a circle in code that does not compile. */
const MAX_DEPTH = 8;

function keyOf({ lead, name }: Sort): string {
  return `${lead} ${name}`;
}

/** Of a file's sorts, the one that most of its siblings have too. */
function chooseSort(sorts: readonly Sort[], countOf: (sort: Sort) => number): Sort | undefined {
  const bases = sorts.filter((sort) => sort.proof === "base" && countOf(sort) > 1);
  const [shared] = bases.sort((a, b) => countOf(b) - countOf(a));
  const own = sorts.find(({ proof }) => proof !== "base");
  // A base that only a few of the siblings share would split what they all have in common.
  const isMain = shared && (!own || 2 * countOf(shared) > countOf(own));
  return (isMain ? shared : own) ?? sorts[0];
}

/** A type whose base is declared beside it is what that base is, if a framework or a further base says. */
export function sortsOfFiles(files: readonly RankedFile[]): SortCount[] {
  const counts = new Map(tally(files.flatMap(({ facts }) => facts.sorts?.map(keyOf) ?? [])));
  const chosen = files.map(({ facts }) => chooseSort(facts.sorts ?? [], (sort) => counts.get(keyOf(sort)) ?? 0));
  const ofType = new Map<string, Sort | undefined>();
  for (const [at, { exported }] of files.entries()) {
    const [type, ...others] = exported.filter(({ kind }) => kind === "class");
    if (type && others.length === 0) ofType.set(type.name, chosen[at]);
  }
  const inherit = (sort: Sort, depth: number): Sort => {
    const above = sort.proof === "base" && depth < MAX_DEPTH ? ofType.get(sort.name) : undefined;
    const isTelling = above && (above.proof === "framework" || (above.proof === "base" && above.lead === sort.lead));
    return isTelling ? inherit({ ...above, isSingle: sort.isSingle }, depth + 1) : sort;
  };
  return chosen.flatMap((sort) => (sort ? { ...inherit(sort, 0), files: 1 } : []));
}

/** The most frequent first. */
export function addUpSorts(counts: readonly SortCount[]): SortCount[] {
  return [...groupBy(counts, keyOf).values()]
    .map((same): SortCount => {
      const [first, ...others] = same as [SortCount, ...SortCount[]];
      const files = same.reduce((sum, one) => sum + one.files, 0);
      return others.length === 0 ? first : { lead: first.lead, name: first.name, proof: first.proof, files };
    })
    .sort((a, b) => b.files - a.files || compareText(keyOf(a), keyOf(b)));
}

function singularName({ name }: Sort): string {
  return name.replace(/\w+(?= without|$)/, singularOf);
}

/**
 * "Angular components and pipes; subclasses of Store", the more frequent first. The lead that is `known` from the
 * words before is left out.
 */
export function nameSorts(sorts: readonly SortCount[], known: readonly string[] = []): string {
  const order = rankCoarsely(sorts.map((sort) => [keyOf(sort), sort.files]));
  const ranked = sorts.toSorted((a, b) => order.indexOf(keyOf(a)) - order.indexOf(keyOf(b)));
  // A name such as "types and enums" has no singular.
  const isOne = ({ isSingle, name }: Sort): boolean => isSingle === true && !name.includes(" and ");
  const withLead = (lead: string, names: string): string => (known.includes(lead) ? names : `${lead} ${names}`);
  const many = [
    ...groupBy(
      ranked.filter((sort) => !isOne(sort)),
      ({ lead }) => lead,
    ),
  ];
  const phrases = [
    ...many.map(([lead, same]) => withLead(lead, joinWords(same.map(({ name }) => name)))),
    ...ranked
      .filter(isOne)
      .map((sort) => `${sorts.length > 1 ? "one " : ""}${withLead(sort.lead, singularName(sort))}`),
  ];
  return phrases.join("; ");
}
