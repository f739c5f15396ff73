// Routes that code asks for by name, as Django's `reverse`, Laravel's `route` and Symfony's `path` do.
import { openValues } from "@project-map/code-graph";
import { codeOf, type Graph } from "../../graph.js";
import { findInCode, lineAt, linesOf, textBefore } from "../../links/mentions.js";
import type { Broken } from "./broken.js";
import { listWritten, type States } from "./states.js";

const NAMING = /(?:\bname\s*[=:]\s*|->name\(\s*|["']as["']\s*=>\s*)["']([\w.:-]*\w)["']/g;
/** With the namespaces that may stand before the name. Those of Django's admin are not the project's. */
const ASKING =
  /(?:\breverse(?:_lazy)?\(|\{% url|(?<![\w:])(?:to_)?route\(|\{\{\s*(?:path|url)\(|\b(?:generateUrl|redirectToRoute)\()\s*["'](?!admin:)(?:[\w-]+:)*$/;
/** These give names that stand in no file. */
const MAKES_NAMES =
  /\binclude\(|\bregister\w*\(|\b(?:api)?[rR]esources?\(|Auth::routes|->name\(\s*["'][\w.-]*\.["']|\bname\s*[=:]\s*(?:f["']|["'][\w-]*_["']|[^\s"'])/;

const namesIn = (graph: Graph, path: string): Set<string> =>
  new Set([...graph.text(path).text.matchAll(NAMING)].map(([, name]) => name as string));

async function listGone(states: States): Promise<Map<string, string>> {
  const { now, earlier, edits } = states;
  const gone = new Map<string, string>();
  for (const path of edits.keys()) {
    const kept = namesIn(now, path);
    const isRouting = (await earlier.facts(path)).routing?.routes !== undefined && !(await now.facts(path)).problem;
    for (const name of isRouting ? namesIn(earlier, path) : []) if (!kept.has(name)) gone.set(name, path);
  }
  for (const { path, range } of gone.size > 0 ? listWritten(states) : []) {
    const lines = linesOf(now, path);
    const isRouting = (await now.facts(path)).routing !== undefined;
    if (isRouting && MAKES_NAMES.test(lines.slice(range.start, Math.min(range.end, lines.count)))) return new Map();
  }
  return gone;
}

export async function checkRouteNames(states: States): Promise<Broken[]> {
  const { now } = states;
  const broken: Broken[] = [];
  for (const [name, file] of await listGone(states)) {
    const asking: Broken[] = [];
    let isKept = false;
    for await (const { path, text, at, after } of findInCode(now, name)) {
      isKept ||= namesIn(now, path).has(name);
      if (!/^["']\s*[^\s.+|]/.test(after) || !ASKING.test(textBefore(text, at))) continue;
      const message = `Asks for the route named ${name}, which ${file} no longer declares.`;
      if (!(await openValues(codeOf(now), path)).isInComment(at))
        asking.push({ path, line: lineAt(now, path, at), kind: "route", message });
    }
    if (!isKept) broken.push(...asking);
  }
  return broken;
}
