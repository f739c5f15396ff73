// What a change has provably left unfinished. It may be said unasked, so whatever has another explanation is left out.
import { type Edit, findFaults } from "@project-map/code-graph";
import { compareText, groupBy } from "@project-map/core-model";
import { elideSecrets } from "@project-map/secrets";
import { codeOf, type Graph } from "../../graph.js";
import { ALL_LINES } from "../../links/link.js";
import { toLine } from "../../plain-text.js";
import { type Change, type ChangedFile, readChanges } from "../read-change.js";
import type { Broken, Past } from "./broken.js";
import { checkRouteHandlers } from "./route-handlers.js";
import { checkRouteNames } from "./route-names.js";
import { checkRoutes } from "./routes.js";
import { checkTemplates } from "./templates.js";
import { checkTranslations } from "./translations.js";

export interface Breakage {
  /** By path and line. A line has one entry for each thing that is wrong with it. */
  readonly broken: readonly Broken[];
  /** How many files were compared with their earlier state. With none, nothing can be broken. */
  readonly compared: number;
  /** How many files that may be broken were not checked, because the change reaches so many. */
  readonly unchecked: number;
}

const MAX_MESSAGE = 400;

function toEdit({ path, hunks, old }: Change, graph: Graph): Edit {
  const isRewritten = hunks.length === 0 && old?.text !== graph.text(path).text;
  const added = hunks.flatMap(({ line, added: { length } }) =>
    length > 0 ? { start: line, end: line + length - 1 } : [],
  );
  return { path, added: isRewritten ? [ALL_LINES] : added };
}

export async function findBroken(graph: Graph, changes: readonly Change[], past: Past): Promise<Breakage> {
  const made = changes.filter(({ path }) => past.paths.has(path));
  if (made.length === 0) return { broken: [], compared: 0, unchecked: 0 };
  const earlier = await past.open();
  const edits = new Map(made.map((change) => [change.path, toEdit(change, graph)]));
  const { faults, unchecked } = await findFaults({ now: codeOf(graph), earlier: codeOf(earlier), edits });
  const states = { now: graph, earlier, edits, unchecked: new Set(unchecked) };
  const all = faults.map(
    ({ path, line, kind, message, missingFrom }): Broken => ({
      path,
      line,
      kind,
      message,
      ...(missingFrom && { missingFrom }),
    }),
  );
  for (const check of [checkTranslations, checkTemplates, checkRoutes, checkRouteNames, checkRouteHandlers])
    all.push(...(await check(states)));
  const told = all.map((each) => ({ ...each, message: toLine(elideSecrets(each.message), MAX_MESSAGE) }));
  const broken = [...groupBy(told, ({ path, line, message }) => `${path}\0${line}\0${message}`).values()].map(
    ([first]) => first as Broken,
  );
  return {
    broken: broken.sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
    compared: made.length,
    unchecked: states.unchecked.size,
  };
}

/** As `findImpact` gives it, without the rest. */
export async function findBrokenIn(graph: Graph, files: readonly ChangedFile[], past: Past): Promise<Broken[]> {
  const changes = await readChanges(graph, files);
  return [...(await findBroken(graph, changes, past)).broken];
}
