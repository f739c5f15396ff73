// What the product files at and below a directory are, counted.
import type { Sort } from "../../facts.js";
import { groupBy } from "../../lists.js";
import { compareText } from "../../paths.js";
import { type Route, UNKNOWN_PART } from "../../routes.js";
import { tally } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { Makeup, SortCount } from "../types.js";

/** Far more than a role names, so that a sort which many directories each have a little of is still counted. */
const MAX_SORTS = 24;
/** A step of a URL that is no parameter or pattern. */
const FIXED_STEP = /^[\w.~@-]+$/;

function keyOf({ lead, name }: Sort): string {
  return `${lead} ${name}`;
}

/** Of a file's sorts, the one that most of its siblings have too. A base that none of them has says nothing. */
function chooseSorts(files: readonly RankedFile[]): Sort[] {
  const counts = new Map(tally(files.flatMap(({ facts }) => facts.sorts?.map(keyOf) ?? [])));
  const countOf = (sort: Sort): number => counts.get(keyOf(sort)) ?? 0;
  return files.flatMap(({ facts: { sorts = [] } }) => {
    const [shared] = sorts.filter((sort) => sort.isBase && countOf(sort) > 1).sort((a, b) => countOf(b) - countOf(a));
    const own = sorts.find(({ isBase }) => !isBase);
    // A base that only a few of the siblings share would split what they all have in common.
    const isMain = shared && (!own || 2 * countOf(shared) > countOf(own));
    return (isMain ? shared : own) ?? sorts[0] ?? [];
  });
}

export function addUpSorts(counts: readonly SortCount[]): SortCount[] {
  return [...groupBy(counts, keyOf).values()]
    .map((same) => ({ ...(same[0] as SortCount), files: same.reduce((sum, { files }) => sum + files, 0) }))
    .sort((a, b) => b.files - a.files || compareText(keyOf(a), keyOf(b)));
}

function fixedStepsOf({ path, partial }: Route): string[] {
  if (partial || !path.startsWith("/")) return [];
  const steps = path.slice(1).split("/");
  const end = steps.findIndex((step) => !FIXED_STEP.test(step) || step.includes(UNKNOWN_PART));
  return end < 0 ? steps : steps.slice(0, end);
}

function sharedSteps([first = [], ...others]: readonly (readonly string[])[]): readonly string[] {
  const end = first.findIndex((step, at) => others.some((steps) => steps[at] !== step));
  return end < 0 ? first : first.slice(0, end);
}

export function makeupOf(files: readonly RankedFile[], below: readonly Makeup[]): Makeup {
  const code = files.filter(({ isProduct }) => isProduct);
  const own = chooseSorts(code).map((sort): SortCount => ({ ...sort, files: 1 }));
  const routing = code.filter(({ routes }) => routes?.length);
  const routingBelow = below.filter(({ routeFiles }) => routeFiles > 0);
  return {
    sorts: addUpSorts([...own, ...below.flatMap(({ sorts }) => sorts)]).slice(0, MAX_SORTS),
    routeFiles: routingBelow.reduce((sum, { routeFiles }) => sum + routeFiles, routing.length),
    routeSteps: sharedSteps([
      ...routing.flatMap(({ routes = [] }) => routes.map(fixedStepsOf)),
      ...routingBelow.map(({ routeSteps }) => routeSteps),
    ]),
  };
}
