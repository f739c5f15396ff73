// Routes that code asks for by name, as Django's `reverse`, Flask's `url_for` and Rails' `posts_path` do.
import { openValues } from "@project-map/code-graph";
import { codeOf, type Graph } from "../../graph.js";
import { findInCode, isCode, lineAt, textBefore } from "../../links/mentions.js";
import type { Broken } from "./broken.js";
import { listWritten, type States } from "./states.js";

const NAMING = /(?:\b(?:name|endpoint)\s*[=:]\s*|->name\(\s*|["']as["']\s*=>\s*)["']([\w.:-]*\w)["']/g;
const RAILS_NAMING =
  /(?:\bas(?::|\s*=>)\s*[:"']|^\s*resources\s+:|^\s*(?:get|post)\s+["']\/?(?=\w+["'](?!.*\bas\b)))(\w+)/gm;
const RAILS_RESOURCE = /^\s*resources\s+:(\w+)/gm;
/** With the namespaces or the blueprint that may stand before the name. Those of Django's admin are not the project's. */
const ASKING =
  /(?:(?:\b(?:reverse(?:_lazy)?|generateUrl|redirectToRoute)\(|(?<![\w:.])(?:redirect|(?:to_)?route)\(|\{% url|\{\{\s*(?:path|url)\()\s*["'](?!admin:)(?:[\w-]+:)*|\burl_for\(\s*["'](?:\w*\.)?)$/;
/** These give names that stand in no file. */
const MAKES_NAMES =
  /\binclude\(|\b(?:register\w*|add_url_rule|draw|mount|devise_for|namespace|concern|direct)[( ]|\b(?:api)?[rR]esources?\(|Auth::routes|->name\(\s*["'][\w.-]*\.["']|\bname\s*[=:]\s*(?:f["']|["'][\w-]*_["']|[^\s"'])/;

/** Flask names a route after its function. Rails makes two helpers of each name. */
function namesIn(graph: Graph, path: string): string[] {
  const { text } = graph.text(path);
  const given = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name as string);
  if (/(^|\/)config\/routes\b/.test(path)) {
    const members = given(RAILS_RESOURCE).map((name) => name.replace(/ies$/, "y").replace(/s$/, ""));
    const names = [...given(RAILS_NAMING), ...members.flatMap((name) => [name, `new_${name}`, `edit_${name}`])];
    return names.flatMap((name) => [`${name}_path`, `${name}_url`]);
  }
  const handlers = path.endsWith(".py")
    ? graph.routes().flatMap(({ file, route }) => (file === path && route.handler) || [])
    : [];
  return [...given(NAMING), ...handlers.filter((name) => text.includes(`def ${name}(`))];
}

async function listGone(states: States): Promise<Map<string, string>> {
  const { now, earlier, edits } = states;
  const gone = new Map<string, string>();
  for (const path of edits.keys()) {
    if ((await earlier.facts(path)).routing?.routes === undefined || (await now.facts(path)).problem) continue;
    const kept = new Set(namesIn(now, path));
    for (const name of namesIn(earlier, path)) if (!kept.has(name)) gone.set(name, path);
  }
  for (const { path, text } of gone.size > 0 ? listWritten(states) : []) {
    const isRouting = (await now.facts(path)).routing !== undefined;
    if (isRouting && MAKES_NAMES.test(text)) return new Map();
  }
  return gone;
}

/** Rails has many ways to make a helper of a word, so any routes file that still has the word may make it. */
function mayStillMake({ paths, text }: Graph, helper: string): boolean {
  const stem = helper
    .replace(/(ies|es|s|y)?_(path|url)$/, "")
    .split("_")
    .at(-1) as string;
  const isNamed = new RegExp(
    String.raw`(\bresources?\b.*|\bas\b\W+\w*|^\s*(?:get|post|match)\b(?!.*\bas\b)[^,]*)${stem}`,
    "m",
  );
  return paths.some((path) => /(^|\/)config\/routes\b/.test(path) && isNamed.test(text(path).text));
}

/** Whether the change names a route by the end of the name, and some group of routes may put the rest before it. */
async function mayBeJoined(states: States, name: string): Promise<boolean> {
  const { now } = states;
  const written = listWritten(states).flatMap(({ text }) => [...text.matchAll(NAMING)].map(([, end]) => end as string));
  for (const end of new Set(written.filter((each) => each !== name && name.endsWith(each)))) {
    const [prefix, word] = /([a-z\d]+)[._:-]$/i.exec(name.slice(0, -end.length)) ?? [];
    const isPrefix = (text: string): boolean => text.includes(`${prefix}'`) || text.includes(`${prefix}"`);
    if (word && (await now.holding(word)).some((path) => isCode(now, path) && isPrefix(now.text(path).text)))
      return true;
  }
  return false;
}

export async function checkRouteNames(states: States): Promise<Broken[]> {
  const { now } = states;
  const broken: Broken[] = [];
  for (const [name, file] of await listGone(states)) {
    const isHelper = file.endsWith(".rb");
    const asking: Broken[] = [];
    let isKept = isHelper ? mayStillMake(now, name) : await mayBeJoined(states, name);
    for await (const { path, text, at, after } of findInCode(now, name)) {
      const before = textBefore(text, at);
      isKept ||= isHelper
        ? /(\bdef\s+(self\.)?|[:"'])$/.test(before) || /^\s*=[^=]/.test(after)
        : namesIn(now, path).includes(name);
      const isAsked = isHelper
        ? /\.(e?rb|haml|slim|jbuilder)$/.test(path) && !/[.@|]$/.test(before) && !/^[:|]/.test(after)
        : /^["']\s*[^\s.+|]/.test(after) && ASKING.test(before);
      const message = `Asks for the route named ${name}, which ${file} no longer declares.`;
      if (isAsked && !(await openValues(codeOf(now), path)).isInComment(at))
        asking.push({ path, line: lineAt(now, path, at), kind: "route", message });
    }
    if (!isKept) broken.push(...asking);
  }
  return broken;
}
