// A URL or a name is read as `refs` reads it. What only holds the query's words comes after that answer.
import { isModuleOf, parseName, parseUrl, withoutSign } from "@project-map/retrieval/lookup";
import { type Candidate, type Hit, listCandidates, toRouteHit } from "./candidates.js";
import { findServing, listRoutes, type RouteIn } from "./routes.js";
import type { Tree } from "./tree.js";

export type Search = (query: string) => { readonly hits: readonly Hit[]; readonly total: number };

/** How well a candidate matches one reading of the query. Lower is better, and infinite is no match. */
type Measure = (candidate: Candidate) => number;

const MAX_HITS = 30;
const MATCH = { exact: 0, inModule: 1, otherCase: 2, start: 3, part: 4, elsewhere: 5, none: Number.POSITIVE_INFINITY };
/** `cart.ts total`, `cart.ts:total` and `cart.ts::total`. */
const IN_FILE = /^(\S+?)(?:\s+|(?<!:):(?!:)|(?<=\.\w+)::)([^\s:]\S*)$/;
/** The place in `cart.ts:12`, `cart.ts:12:5` and `cart.ts#L12-L20`. */
const LINE = /(?<=\.\w+)(?::|#L)\d+(?:[-:]L?\d+)?$/;

const toPath = (text: string): string => text.toLowerCase().replaceAll("\\", "/").replace(/^\.\//, "");

function measureName(written: string, file = ""): Measure {
  const { name: signed, qualifier } = parseName(written);
  const [name, lower, lowerQualifier] = [
    withoutSign(signed),
    withoutSign(signed).toLowerCase(),
    qualifier?.toLowerCase(),
  ];
  return (own) => {
    if (own.hit.sort !== "symbol" || !own.lower.name.includes(lower) || !own.lower.path.includes(file))
      return MATCH.none;
    const isOwned = !qualifier || own.owner?.toLowerCase() === lowerQualifier;
    if (qualifier && !isOwned)
      return !own.owner && own.name === name && isModuleOf(own.hit.node.path, qualifier) ? MATCH.inModule : MATCH.none;
    if (own.name === name && (!qualifier || own.owner === qualifier)) return MATCH.exact;
    return own.lower.name === lower ? MATCH.otherCase : own.lower.name.startsWith(lower) ? MATCH.start : MATCH.part;
  };
}

/** Unless the first word is all of a file's name, the two may as well be the words of one name. */
function measureInFile(file: string, name: string): Measure {
  const measure = measureName(name, file);
  return (candidate) => {
    const match = measure(candidate);
    if (match === MATCH.none) return match;
    const path = `/${candidate.lower.path}`;
    if (path.endsWith(`/${file}`) || (match < MATCH.start && path.includes(`/${file}.`))) return match;
    return match < MATCH.start ? MATCH.start : MATCH.elsewhere + match;
  };
}

/** Every word must occur. The last one is taken for the name. */
function measureWords(query: string): Measure {
  const whole = toPath(query);
  const words = whole.split(/\s+/);
  const [last, joined] = [words.at(-1) as string, words.join("")];
  return ({ hit, name, lower }) => {
    if (!words.every((word) => lower.text.includes(word))) return MATCH.none;
    if (hit.text === query || name === query || (hit.sort === "path" && hit.node.name === query)) return MATCH.exact;
    if (lower.name === last || lower.name === joined || lower.text === whole) return MATCH.otherCase;
    return lower.name.startsWith(last) ? MATCH.start : lower.name.includes(last) ? MATCH.part : MATCH.elsewhere;
  };
}

/** A template or a module may be named with dots for slashes, as in `orders.show`. */
function measureDotted(query: string): Measure {
  const steps = `/${toPath(query).replaceAll(".", "/")}.`;
  return ({ hit, lower }) => (hit.sort === "path" && `/${lower.path}`.includes(steps) ? MATCH.otherCase : MATCH.none);
}

function listMeasures(query: string): Measure[] {
  const bare = query.replace(/(?<=\w)\(.*\)$/, "()");
  const [, file, name] = IN_FILE.exec(bare) ?? [];
  return [
    measureWords(query),
    ...(/[\s/]/.test(bare) ? [] : [measureName(query)]),
    ...(file && name ? [measureInFile(toPath(file), name)] : []),
    ...(/^[\w-]+(\.[\w-]+)+$/.test(query) ? [measureDotted(query)] : []),
  ];
}

function findByUrl(routes: readonly RouteIn[], query: string): Hit[] {
  const url = parseUrl(query);
  if (!url) return [];
  const serving = findServing(routes, url);
  if (serving.length > 0 || !url.verb)
    return serving.map((each) => toRouteHit(each, each.isExact ? undefined : "fits only with a prefix added"));
  return findServing(routes, { ...url, verb: undefined }).map((each) => toRouteHit(each, `not for ${url.verb}`));
}

export function createSearch(tree: Tree): Search {
  let known: { readonly routes: RouteIn[]; readonly candidates: Candidate[] } | undefined;
  const prepare = (routes = listRoutes(tree)) => ({ routes, candidates: listCandidates(tree, routes) });
  return (typed) => {
    const query = typed.trim().replace(/^(["'`])(.+)\1$/, "$2");
    if (!query) return { hits: [], total: 0 };
    known ??= prepare();
    const served = findByUrl(known.routes, query);
    const isServed = ({ node, line, text }: Hit): boolean =>
      served.some((hit) => hit.node === node && hit.line === line && hit.text === text);
    const measures = listMeasures(query.replace(LINE, ""));
    const found = known.candidates
      .flatMap((candidate) => {
        const match = measures.reduce((best, measure) => Math.min(best, measure(candidate)), MATCH.none);
        return match === MATCH.none || isServed(candidate.hit) ? [] : { ...candidate, match };
      })
      .sort((a, b) => a.match - b.match || a.standing - b.standing || a.hit.text.length - b.hit.text.length);
    const hits = [...served, ...found.slice(0, MAX_HITS).map(({ hit }) => hit)].slice(0, MAX_HITS);
    return { hits, total: served.length + found.length };
  };
}
