// Requests for a route that the change removed, or has not written.
import { describeRoute, once } from "@project-map/core-model";
import { familyOf, isTest, kindOf } from "@project-map/source-facts";
import type { Graph, PlacedRoute } from "../../graph.js";
import { findWhole } from "../../links/mentions.js";
import { findLeads, findServing, findUnserved, searchRequests, type Unserved, wordsOf } from "../../routes/index.js";
import type { Broken } from "./broken.js";
import { leaveUnchecked, listWritten, type States } from "./states.js";

/** How many routes that are gone are followed, and how many files are read for other requests that lead nowhere. */
const MAX_GONE = 60;
const MAX_PRECEDENTS = 25;

const idOf = ({ route }: PlacedRoute): string => `${route.verb} ${route.path}`;

/** The routes that the change added. */
const freshIn = once(({ now, earlier }: States): PlacedRoute[] => {
  const known = new Set(earlier.routes().map(idOf));
  return now.routes().filter((each) => !known.has(idOf(each)));
});

/** Whether the change writes the route's last word into the server, where no route that was read has it. */
function mayBeUnread(states: States, gone: PlacedRoute): boolean {
  const { now } = states;
  const word = wordsOf(gone.route).at(-1);
  const fresh = freshIn(states);
  if (word === undefined || fresh.some(({ route }) => route.partial || route.unread)) return true;
  // A prefix may have moved to a proxy or a setting, and a file may be served as it is.
  if (
    fresh.some(
      ({ route }) => route.path.length > 1 && gone.route.path.endsWith(route.path) && route.verb === gone.route.verb,
    )
  )
    return true;

  if (now.paths.some((path) => /(^|\/)(public|static|wwwroot)\//.test(path) && path.endsWith(gone.route.path)))
    return true;
  if (fresh.some(({ route }) => wordsOf(route).includes(word))) return false;
  const asStep = new RegExp(`[/"'\`:]${word.replace(/\W/g, "\\$&")}(?![\\w-])`, "i");
  return listWritten(states).some(
    ({ path, text }) =>
      !isTest(path) && familyOf(path) === familyOf(gone.file) && asStep.test(text) && !isClient(now, path, gone),
  );
}

/** A file in the server's language that only sends requests. */
const isClient = (graph: Graph, path: string, { file }: PlacedRoute): boolean =>
  path !== file &&
  /\b(fetch|axios|requests|httpx)\b/.test(graph.text(path).text) &&
  !graph.routes().some((each) => each.file === path);

/** The new route that has the same handler or, for a function without a name, stands on the same line. */
function describeHeir(states: States, { file, route: old }: PlacedRoute): string {
  const isSame = ({ route }: PlacedRoute): boolean =>
    old.handler ? route.handler === old.handler : !states.edits.has(file) && route.line === old.line;
  const [heir, other] = freshIn(states).filter((each) => each.file === file && isSame(each));
  return heir && !other ? `; its handler now has ${describeRoute(heir.route)}` : "";
}

async function findGone(states: States): Promise<Broken[]> {
  const { now, earlier, edits } = states;
  const kept = new Set(now.routes().map(idOf));
  const lost = earlier.routes().filter((each) => !kept.has(idOf(each)) && !each.route.unread && !each.route.partial);
  for (const path of lost.length > 0 ? edits.keys() : []) if ((await now.facts(path)).problem) return [];
  const all = lost.filter((each) => !mayBeUnread(states, each));
  const gone = all.slice(0, MAX_GONE);
  if (gone.length === 0) return [];
  const { uses, unsearched } = await searchRequests(earlier, gone);
  // A search that was cut short does not say for which of the routes.
  await leaveUnchecked(
    states,
    all.slice(unsearched > 0 ? 0 : MAX_GONE).flatMap(({ route }) => wordsOf(route).slice(-1)),
  );
  const broken: Broken[] = [];
  for (const path of new Set([...uses.flatMap((use) => (use.certain ? use.path : [])), ...edits.keys()])) {
    // A test that is edited with the route's removal may be there to see that it is gone.
    const expectsNone = isTest(path) && edits.has(path) && /404|405|410|not_?found/i.test(now.text(path).text);
    for (const { line, request } of now.has(path) && !expectsNone ? await findUnserved(now, path) : []) {
      const [lead] = await findLeads(earlier, request, isTest(path));
      const route = lead?.certain ? gone.find((each) => lead.routes.includes(each)) : undefined;
      if (!route) continue;
      const message = `Requests ${describeRoute(route.route)}, which no route serves any more${describeHeir(states, route)}.`;
      broken.push({ path, line, kind: "route", message });
    }
  }
  return broken;
}

/** Whether some file or folder has the step, from which a framework or a proxy may make a route. */
async function isHeardOf({ now, edits }: States, step: string, senders: ReadonlySet<string>): Promise<boolean> {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  if (now.paths.some((path) => plain(path).split(/[/.]/).includes(plain(step)))) return true;
  for (const path of await now.holding(step)) {
    const text = kindOf(path) === "document" || senders.has(path) ? "" : now.text(path).text.toLowerCase();
    const isRouting = edits.has(path) || (await now.facts(path)).routing !== undefined;
    if (findWhole(text, step).some((at) => text[at - 1] === "/" || (isRouting && /["'`:]/.test(text[at - 1] ?? ""))))
      return true;
  }
  return false;
}

/** Whether requests below the prefix led nowhere before, as they do where another service has a part of it. */
async function hasStrays({ earlier }: States, prefix: string): Promise<boolean> {
  const sends = (path: string): boolean => !isTest(path) && earlier.text(path).text.includes(`/${prefix}/`);
  for (const path of (await earlier.holding(prefix)).filter(sends).slice(0, MAX_PRECEDENTS))
    if (
      (await findUnserved(earlier, path)).some(
        ({ url, request }) =>
          request.kind === "call" && url.steps[0] === prefix && !url.steps.some((step) => step.includes("*")),
      )
    )
      return true;
  return false;
}

/** The file of the routes that start most like the URL, if they are all in one. */
function homeOf(
  routes: readonly { placed: PlacedRoute; words: readonly string[] }[],
  steps: readonly string[],
): Pick<Broken, "missingFrom"> {
  const scored = routes.map(({ placed, words }) => {
    const at = words.findIndex((word) => !steps.includes(word));
    return { file: placed.file, likeness: at < 0 ? words.length : at };
  });
  const most = scored.reduce((best, { likeness }) => Math.max(best, likeness), 0);
  const [file, other] = new Set(scored.filter(({ likeness }) => likeness === most).map((each) => each.file));
  return file !== undefined && other === undefined ? { missingFrom: file } : {};
}

async function findUndeclared(states: States): Promise<Broken[]> {
  const { now } = states;
  const written: (Unserved & { path: string })[] = [];
  const routes = now.routes().map((placed) => ({ placed, words: wordsOf(placed.route) }));
  for (const { path, range, text } of routes.length > 0 ? listWritten(states) : []) {
    if (isTest(path) || !/["'`}][^"'`\n]*\/\w/.test(text)) continue;
    written.push(...(await findUnserved(now, path, range)).map((each) => ({ ...each, path })));
  }
  const broken: Broken[] = [];
  for (const { path, line, url, request, hasUnknownBase } of written) {
    const [prefix = "", ...rest] = url.steps;
    if (
      request.kind !== "call" ||
      request.readings.length > 1 ||
      hasUnknownBase ||
      rest.some((step) => /\*./.test(step) || /.\*|\./.test(step))
    )
      continue;
    const siblings = routes.filter(({ words, placed }) => words[0] === prefix && !placed.route.partial);
    const step = rest.findLast(
      (each) => /^[a-z][\w-]*$/.test(each) && !siblings.some(({ words }) => words.includes(each)),
    );
    if (siblings.length === 0 || step === undefined || routes.some(({ placed }) => placed.route.unread)) continue;
    const isExplained =
      (await findServing(now, { ...url, verb: undefined })).length > 0 ||
      (await isHeardOf(states, step, new Set(written.map((each) => each.path))));
    if (
      isExplained ||
      (await hasStrays(states, prefix)) ||
      (await findLeads(states.earlier, request, false)).length > 0
    )
      continue;
    const shown = `${url.verb ? `${url.verb} ` : ""}/${url.steps.join("/").replaceAll("*", "…")}`;
    if (!states.earlier.text(path).text.toLowerCase().includes(`/${step}`))
      broken.push({
        path,
        line,
        kind: "route",
        message: `Requests ${shown}, which no route serves.`,
        ...homeOf(siblings, url.steps),
      });
  }
  return broken;
}

export async function checkRoutes(states: States): Promise<Broken[]> {
  return [...(await findGone(states)), ...(await findUndeclared(states))];
}
