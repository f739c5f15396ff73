// The requests that lead to some routes. A search for the routes' words proposes files, and their terms decide.

import { findEnclosing, fullNameOf, holderOf, isDeclared, parentOf, type Site } from "@project-map/code-graph";
import { bulkOf, compareText, type Route } from "@project-map/core-model";
import { areaOfFile, familyOf, kindOf } from "@project-map/source-facts";
import { codeOf, type Graph, type PlacedRoute } from "../../graph.js";
import { linesOf } from "../../links/mentions.js";
import { perGraph } from "../../per-graph.js";
import { cutLine } from "../../plain-text.js";
import { checkQuotes } from "../../quoting.js";
import type { Use } from "../../use.js";
import { patternsOf, wordsOf } from "../route-patterns.js";
import type { Url } from "../url.js";
import { type FileRequests, mayRequest, readFile } from "./requests-in.js";

export interface RequestSearch {
  readonly uses: Use[];
  /** How many files may hold a request, but were past a limit. */
  readonly unsearched: number;
}

const MAX_FILES = 500;
const MAX_TEXT = 200;
/** How often a URL's part may be passed on to another file: from a constant to a table, and on to a client. */
const MAX_HOPS = 2;
/** A step that more of the routes have, such as `api`, is a prefix. */
const COMMON_SHARE = 0.3;
/** The names of constants, tables and helpers that other files build URLs from. */
const PASSED_ON = /url|uri|path|route|endpoint|base|prefix|api/i;
const CONSTANT = /(\b[A-Z][A-Z\d_]+|url|uri|path|endpoint|Url|Path|Endpoint)(: *\w+)? *[=:] *.$/;
const MAX_NESTING = 40;

/** Finds a word where it is a step of a path, or a whole string. */
function stepPattern(words: readonly string[]): RegExp {
  const choices = words.map((word) => word.replace(/[^\w-]/g, "\\$&")).join("|");
  return new RegExp(`(?<=[/"'\`}])(?:${choices})(?=[/"'\`?#$%{\\\\])`, "gi");
}

function isStep(text: string, { 0: word, index }: RegExpExecArray): boolean {
  return /[/}]/.test(`${text[index - 1]}${text[index + word.length]}`);
}

/** Many routes share their earlier words. */
const findSpellingOne = perGraph(async (graph, word): Promise<string[]> => {
  const pattern = stepPattern([word]);
  const spells = (path: string): boolean => {
    const { text } = graph.text(path);
    // In these the word alone is nearly always a key of some data, or a table. Hundreds of large migrations may have it.
    const isData = areaOfFile(path) === "test" || bulkOf(path) === "migrations" || graph.isGenerated(path);
    return [...text.matchAll(pattern)].some((match) => !isData || isStep(text, match));
  };
  return (await graph.holding(word)).filter((path) => mayRequest(path) && spells(path));
});

async function findSpelling(graph: Graph, words: readonly string[]): Promise<string[]> {
  const paths = new Set<string>();
  for (const word of words) for (const path of await findSpellingOne(graph, word)) paths.add(path);
  return [...paths];
}

/** The names by which another file can reach a term's value: the declaration that takes it, and those around that. */
function namesAround(part: Site): string[] {
  let site: Site | undefined = part;
  for (let steps = 0; site && !isDeclared(site) && steps < MAX_NESTING; steps++) {
    const isSent: boolean = site.term.kind === "call" && site.term.parent === undefined;
    site = isSent ? undefined : parentOf(site);
  }
  const names: string[] = [];
  for (let steps = 0; site && steps < MAX_NESTING; steps++) {
    const holder = holderOf(site);
    const isLocal = isDeclared(site) && !site.term.isMember && holder !== undefined;
    if (isDeclared(site) && site.term.name && !isLocal) names.push(site.term.name);
    site = (isDeclared(site) && site.term.name === undefined && parentOf(site)) || holder;
  }
  return names;
}

/** A file that may build a URL from what another declares, and the name that it would use. */
type Borrower = readonly [path: string, name: string];

const findDerived = perGraph(async (graph, type): Promise<string[]> => {
  const derived: string[] = [];
  for (const path of (await graph.holding(type)).filter(mayRequest))
    if ((await graph.facts(path)).symbols.some(({ bases }) => bases?.some((base) => base.includes(type))))
      derived.push(path);
  return derived;
});

/** `chains` lead from parts of URLs in the file to the names around them. */
async function findBorrowers(graph: Graph, path: string, chains: readonly (readonly string[])[]): Promise<Borrower[]> {
  if (chains.length === 0) return [];
  const found: Borrower[] = [];
  const importers = new Set(graph.edgesTo(path).map(({ from }) => from));
  const bases = new Set(
    (await graph.facts(path)).symbols.flatMap(({ kind, name }) => (kind === "class" ? [name] : [])),
  );
  for (const [own = "", outer = own] of new Map(
    chains.filter(({ length }) => length > 0).map((names) => [names[0], names.at(-1)]),
  )) {
    const isPassedOn = PASSED_ON.test(`${own} ${bases.has(outer) ? "" : outer}`) || !/[a-z]/.test(own);
    for (const other of isPassedOn ? await graph.holding(own) : []) {
      // A catalog of translations has most words, and is too large to read for each.
      if (familyOf(other) !== familyOf(path) || !mayRequest(other)) continue;
      const { text } = graph.text(other);
      if (text.includes(own) && (importers.has(other) || text.includes(outer))) found.push([other, own]);
    }
    for (const other of bases.has(outer) ? await findDerived(graph, outer) : []) found.push([other, outer]);
  }
  return found;
}

const mayLend = (path: string): boolean => kindOf(path) === "source" && areaOfFile(path) !== "test";

/** Those that take a string of the file which has one of the steps. */
async function borrowersOfSteps(graph: Graph, path: string, steps: RegExp): Promise<Borrower[]> {
  const { text } = graph.text(path);
  // A word alone is mostly a key of some data, unless its line declares a constant.
  const isKept = (match: RegExpExecArray): boolean =>
    isStep(text, match) || CONSTANT.test(text.slice(Math.max(0, match.index - 80), match.index));
  const offsets = [...text.matchAll(steps)].filter(isKept).map(({ index }) => index);
  if (offsets.length === 0) return [];
  const chains = await codeOf(graph).readTexts(path, async (file) =>
    file
      .all()
      .filter(({ term }) => term.kind === "string" && offsets.some((at) => term.at <= at && at < term.end))
      .map(namesAround),
  );
  return findBorrowers(graph, path, chains);
}

/** Those that take what a borrower builds from the name. Many routes lead to the same base of a client. */
const borrowersOfName = perGraph(async (graph, key): Promise<Borrower[]> => {
  const [path, name] = key.split("\0") as [string, string];
  const chains = await codeOf(graph).readTexts(path, async (file) =>
    file
      .named(name)
      .filter(({ term }) => term.kind === "name" && term.role !== "import")
      .map(namesAround),
  );
  return findBorrowers(graph, path, chains);
});

/** In the order in which they are worth reading. */
async function findCandidates(graph: Graph, wanted: readonly PlacedRoute[]): Promise<string[]> {
  const all = graph.routes().map(({ route }) => wordsOf(route));
  const isCommon = (word: string): boolean =>
    all.filter((words) => words.includes(word)).length > Math.max(8, COMMON_SHARE * all.length);
  const last = [...new Set(wanted.flatMap(({ route }) => wordsOf(route).slice(-1)))];
  // A client may fill in the last step, and a class may give one step to a base that has the others.
  const earlier = [...new Set(wanted.flatMap(({ route }) => wordsOf(route).slice(-2, -1)))].filter(
    (word) => !isCommon(word),
  );
  const found = new Set(last.length > 0 ? await findSpelling(graph, last) : []);
  const isProduct = (path: string): boolean => areaOfFile(path) === "product";
  const steps = stepPattern(last);
  let lenders = [...found].map((path): readonly [path: string, name?: string] => [path]);
  for (const path of earlier.length > 0 ? (await findSpelling(graph, earlier)).filter(isProduct) : []) found.add(path);
  for (let hop = 0; hop < MAX_HOPS && found.size < MAX_FILES; hop++) {
    const next = new Map<string, Borrower>();
    for (const [path, name] of lenders.filter(([each]) => mayLend(each)).slice(0, MAX_FILES)) {
      const borrowers = await (name === undefined
        ? borrowersOfSteps(graph, path, steps)
        : borrowersOfName(graph, `${path}\0${name}`));
      for (const borrower of borrowers) {
        if (borrower[0] !== path) next.set(borrower.join("\0"), borrower);
        found.add(borrower[0]);
      }
    }
    lenders = [...next.values()];
  }
  return [...found].sort((a, b) => Number(isProduct(b)) - Number(isProduct(a)));
}

/** A route that takes all below a prefix serves many URLs that have nothing to do with each other. */
function takesAllBelow(route: Route): boolean {
  return patternsOf(route)[0]?.steps.at(-1)?.isRest === true;
}

/** Whether a request may be for the URL: it has the same verb and last steps, apart from the values in them. */
function isAlike(request: Url, url: Url): boolean {
  const isValue = (step = ""): boolean => /\*|^\d+$/.test(step);
  const tail = url.steps.slice(-request.steps.length);
  return request.steps.every(
    (step, at) => step === tail[at] || (at < tail.length && (step === "*" || (isValue(step) && isValue(tail[at])))),
  );
}

/** Certain ones first. With `asked`, requests with another verb are left out. Their lines have been checked for quoting. */
export async function searchRequests(
  graph: Graph,
  wanted: readonly PlacedRoute[],
  asked?: Url,
): Promise<RequestSearch> {
  const keyOf = ({ file, route }: PlacedRoute): string => `${file}:${route.line} ${route.verb} ${route.path}`;
  const keys = new Set(wanted.map(keyOf));
  const paths = await findCandidates(graph, wanted);
  const files = new Map<string, FileRequests>();
  for (const path of paths.slice(0, MAX_FILES)) files.set(path, await readFile(graph, path));
  const sent = new Set([...files.values()].flatMap((file) => file.sent));
  const uses = new Map<string, Use>();
  for (const [path, { found }] of files) {
    for (const { line, url, routes, certain, request } of found) {
      const isWanted = (placed: PlacedRoute): boolean =>
        keys.has(keyOf(placed)) && (!asked || !takesAllBelow(placed.route) || isAlike(url, asked));
      // A constant is listed through the call that sends it.
      const isSentElsewhere =
        request.kind !== "call" && request.literals.length > 0 && request.literals.every((each) => sent.has(each));
      const hasOtherVerb = url.verb !== undefined && url.verb !== (asked?.verb ?? url.verb);
      if (!routes.some(isWanted) || isSentElsewhere || hasOtherVerb || uses.get(`${path}:${line}`)?.certain) continue;
      const [around] = findEnclosing((await graph.facts(path)).symbols, line);
      const text = cutLine(linesOf(graph, path).slice(line).trim(), MAX_TEXT);
      uses.set(`${path}:${line}`, {
        path,
        line,
        ...(around && { in: fullNameOf(around) }),
        certain,
        kind: "text",
        text,
      });
    }
  }
  const rank = ({ certain, path }: Use): number => (certain ? 0 : 2) + Number(areaOfFile(path) !== "product");
  const sorted = [...uses.values()].sort((a, b) => rank(a) - rank(b) || compareText(a.path, b.path));
  const cut = [...files.values()].filter(({ isCut }) => isCut).length;
  return { uses: checkQuotes(graph, sorted), unsearched: paths.length - files.size + cut };
}
