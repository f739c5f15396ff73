import type { Route } from "../../routes.js";
import { addUp, tally } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { Makeup } from "../types.js";
import { addUpSorts, sortsOfFiles } from "./sorts.js";

/** Far more than a role names, so that a sort which many directories each have a little of is still counted. */
const MAX_SORTS = 24;
/** A step of a URL that is no parameter or pattern. */
const FIXED_STEP = /^[\w.~@-]+$/;

function fixedStepsOf({ path, partial }: Route): string[] {
  if (partial || !path.startsWith("/")) return [];
  const steps = path.slice(1).split("/");
  const end = steps.findIndex((step) => !FIXED_STEP.test(step));
  return end < 0 ? steps : steps.slice(0, end);
}

function sharedSteps([first = [], ...others]: readonly (readonly string[])[]): readonly string[] {
  const end = first.findIndex((step, at) => others.some((steps) => steps[at] !== step));
  return end < 0 ? first : first.slice(0, end);
}

export function makeupOf(files: readonly RankedFile[], below: readonly Makeup[]): Makeup {
  const code = files.filter(({ isProduct }) => isProduct);
  const libraries = tally(code.flatMap(({ facts }) => facts.library ?? []));
  const routing = code.filter(({ routes }) => routes?.length);
  const routingBelow = below.filter(({ routeFiles }) => routeFiles > 0);
  return {
    sorts: addUpSorts([...sortsOfFiles(code), ...below.flatMap(({ sorts }) => sorts)]).slice(0, MAX_SORTS),
    libraries: addUp([...libraries, ...below.flatMap((makeup) => makeup.libraries)]),
    generated: below.reduce(
      (sum, { generated }) => sum + generated,
      files.filter(({ facts }) => facts.unparsed === "generated").length,
    ),
    routeFiles: routingBelow.reduce((sum, { routeFiles }) => sum + routeFiles, routing.length),
    routeSteps: sharedSteps([
      ...routing.flatMap(({ routes = [] }) => routes.map(fixedStepsOf)),
      ...routingBelow.map(({ routeSteps }) => routeSteps),
    ]),
  };
}
