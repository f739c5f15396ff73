import { scopeOf, scopeTermOf } from "../../search/scope.js";
import type { Standing } from "../../search/standing.js";
import { pairOf, type Term, termOf } from "../../search/terms.js";
import { splitWords } from "../../search/words.js";
import { splitIssue } from "./issue-text.js";
import { type Selector, splitSelectors } from "./selectors.js";
import { findWrittenPaths, isFrameLine, isPathLike, MAX_TOKEN_LENGTH, type WrittenPath } from "./written-paths.js";

/** A word, or two neighbouring words. */
export interface Concept {
  /** In the request's own words. */
  readonly text: string;
  /** Its spellings: "sourcemap" also has the pair `source map`, and "source map" the word `sourcemap`. */
  readonly terms: readonly Term[];
  /** Less for filler, and more for what a body repeats. */
  readonly weight: number;
  readonly isFiller: boolean;
}

/** A word of the request that may be the name of a declaration. */
export interface Name {
  readonly text: string;
  /** `Cart` in `Cart.total`, `Cart::total` and `Cart#total`. */
  readonly owner?: string;
  /** It looks like code, as `addItem` and `Cart.total` do. Otherwise it is a plain word that may also be a name. */
  readonly isCode: boolean;
  /** It is the whole request, is in backticks or is followed by `(`, so it is certainly meant as a name. */
  readonly isQuoted: boolean;
  /** Requests have it all the time, as they do `add` and `update`. It is a name only in a list of names. */
  readonly isFiller?: true;
}

/** The title or the body. */
export interface Part {
  readonly text: string;
  readonly words: readonly Concept[];
  readonly phrases: readonly Concept[];
  readonly names: readonly Name[];
  readonly paths: readonly WrittenPath[];
}

export interface Request {
  /** An issue's title, or the whole of any other request. */
  readonly title: Part;
  readonly body: Part;
  /** Quoted strings and pasted lines, which are searched for verbatim. */
  readonly literals: readonly string[];
  /** What a request other than an issue puts in double quotes. Each place that has it is shown. */
  readonly quotes: readonly string[];
  readonly selectors: readonly Selector[];
  /** The words of `css` in "fix(css): …" or "css: …", and the term of commits with that scope. */
  readonly scope?: { readonly words: ReadonlySet<string>; readonly term: Term };
  /** The kinds of file, other than code, that the title speaks of. */
  readonly pointsAt: ReadonlySet<Standing>;
  /** It has a title and a body. */
  readonly isIssue: boolean;
  /** It says something besides names and paths. */
  readonly hasProse: boolean;
}

/** These bound the work for a pasted issue or stack trace. */
const MAX_CONCEPTS = 80;
const MAX_BODY_NAMES = 48;
const MAX_LITERALS = 40;
const MIN_COMPOUND_PART = 3;
const MAX_COMPOUND_LENGTH = 20;
const FILLER_WEIGHT = 0.25;
const CHANGE_TYPE = /^(feat|fix|perf|refactor|chore|style|revert)(?=(\(.*?\))?!?:)/i;
const URL = /\bhttps?:\/\/\S+/g;
const ODD_NAME = /^(`)?(?:(\w+)(?:\.|::|#))?([#\p{L}_$*][\p{L}\p{N}_$*>-]*[?!=']?)(?:\(\))?`?,?$/u;
const QUOTED = /"([^"\n]{6,200})"|`([^`\n]{6,200})`|(?<!\w)'([^'\n]{6,200})'|“([^”\n]{6,200})”/g;
const IN_QUOTES = /(?<!\S)["“]([^"”\n]{3,200})["”]/g;
/** Words that are common in requests and do not help to find the code. */
const FILLER = new Set(
  splitWords(
    "add fix use support should make allow ensure avoid improve update change remove implement handle correctly " +
      "properly instead when where what which how why who does do don doesn not no can could would will if but " +
      "only also now new more some all any we my our me you please want need there has have been than then so " +
      "bug issue work code file think seem like just however following expected actual behavior behaviour " +
      "reproduce problem currently thanks here very they them their these those am had being because about " +
      "을 를 은 는 이 가 의 에 하 다 の を に は が で と て す る",
  ).map(termOf),
);
const POINTERS: readonly (readonly [Standing, RegExp])[] = [
  ["test", /\b(tests?|specs?|fixtures?|e2e)\b/i],
  ["docs", /\b(docs?|documentation|readme|guide|tutorial)\b/i],
  ["example", /\b((?<!for )examples?|playgrounds?|demos?|samples?)\b/i],
  ["tooling", /\b(ci|workflows?|github actions?|benchmarks?|scripts)\b/i],
  ["support", /\b(manifest|docker(file)?|makefile|config(uration)?|translations?|locales?|schemas?|openapi)\b/i],
  ["markup", /\b(templates?|stylesheets?|css|html)\b/i],
  ["generated", /\b(changelog|lockfile|vendored)\b/i],
];

function splitsOf(word: string): Term[] {
  const pairs: Term[] = [];
  if (word.length > MAX_COMPOUND_LENGTH) return pairs;
  for (let at = MIN_COMPOUND_PART; at <= word.length - MIN_COMPOUND_PART; at++) {
    const [first, second] = [termOf(word.slice(0, at)), termOf(word.slice(at))];
    if (first && second) pairs.push(pairOf(first, second));
  }
  return pairs;
}

/** Each concept once. In a body, one that is repeated counts for more. */
function mergeRepeats(concepts: readonly Concept[], isTitle: boolean): Concept[] {
  const counted = new Map<Term | undefined, { concept: Concept; count: number }>();
  for (const concept of concepts) {
    const known = counted.get(concept.terms[0]);
    if (known) known.count++;
    else counted.set(concept.terms[0], { concept, count: 1 });
  }
  return [...counted.values()]
    .map(({ concept, count }) =>
      isTitle ? concept : { ...concept, weight: (concept.weight * 3 * count) / (count + 2) },
    )
    .sort((a, b) => (isTitle ? 0 : b.weight - a.weight))
    .slice(0, MAX_CONCEPTS);
}

/** Names that are more than a plain identifier: `can_invite?`, `User#save!`, and on their own `valid-user?` or `größe`. */
function findOddNames(title: string): Name[] {
  const tokens = title.trim().split(/\s+/);
  return tokens.flatMap((token, at): Name[] => {
    const [, tick, owner, text = ""] = ODD_NAME.exec(token.slice(0, MAX_TOKEN_LENGTH)) ?? [];
    if (/^[\w$]*$/.test(text)) return [];
    const isQuoted = tokens.length === 1 || tick !== undefined;
    const endsSentence = at === tokens.length - 1 && !owner && !text.includes("_");
    return isQuoted || (/[?!]$/.test(text) && !endsSentence) ? [{ text, owner, isCode: true, isQuoted }] : [];
  });
}

function findNames(source: string, isTitle: boolean): Name[] {
  const text = source.replace(/\S+/g, (token) => (token.length > MAX_TOKEN_LENGTH || isPathLike(token) ? "" : token));
  const names = new Map<string, Name>();
  const pattern = /([A-Za-z_$][\w$]{0,79})(?:(\.|::|#|->)(?=[A-Za-z_$]))?/g;
  let owner: string | undefined;
  for (const { 0: whole, 1: name = "", 2: joint, index } of text.matchAll(pattern)) {
    const [before, after] = [text[index - 1], text[index + whole.length]];
    // In `gh auth login`, the backticks are around a command.
    const isQuoted = name === source || (before === "`" && after !== " ") || after === "(";
    const isOwner = joint !== undefined && /^[A-Z]/.test(name);
    const isCode = isQuoted || before === "`" || isOwner || owner !== undefined || /.[A-Z_]|^_|^[A-Z]\d\d/.test(name);
    const key = `${owner}.${name}`;
    const isWorth = isCode || isTitle || joint !== undefined || /^[A-Z]/.test(name);
    const isFiller = !isCode && FILLER.has(termOf(name));
    if (isWorth && !names.get(key)?.isCode && (isTitle || !isFiller)) {
      names.set(key, { text: name, owner, isCode, isQuoted, ...(isFiller && { isFiller }) });
    }
    owner = joint ? name : undefined;
  }
  return [...names.values()]
    .sort((a, b) => Number(b.isCode) - Number(a.isCode))
    .slice(0, isTitle ? undefined : MAX_BODY_NAMES);
}

function parsePart(source: string, isTitle: boolean): Part {
  const lines = source.split("\n").filter((line) => isTitle || !isFrameLine(line));
  const text = lines.join("\n").replace(URL, "");
  const terms = new Map<string, Term>();
  const termFor = (word: string): Term => terms.get(word) ?? terms.set(word, termOf(word)).get(word) ?? 0;
  // A file's extension is no word of the request.
  const worded = text.replace(/\S+/g, (token) => (isPathLike(token) ? token.replace(/\.\w+(:\d+)*\W*$/, "") : token));
  const wordsByLine = worded.split("\n").map((line) =>
    splitWords(line)
      .map((word) => word.toLowerCase())
      .filter((word) => termFor(word) !== 0),
  );
  const hasSubstance = !wordsByLine.flat().every((word) => FILLER.has(termFor(word)));
  const isFiller = (word: string): boolean => hasSubstance && FILLER.has(termFor(word));
  const weightOf = (word: string): number => (isFiller(word) ? FILLER_WEIGHT : 1);
  const words = wordsByLine.flat().map((word): Concept => {
    const spellings = [termFor(word), ...(isTitle ? splitsOf(word) : [])];
    return { text: word, terms: spellings, weight: weightOf(word), isFiller: isFiller(word) };
  });
  const phrases = wordsByLine.flatMap((line) =>
    line.slice(1).map((second, at): Concept => {
      const first = line[at] as string;
      return {
        text: `${first} ${second}`,
        terms: [pairOf(termFor(first), termFor(second)), isTitle ? termOf(first + second) : 0].filter(Boolean),
        weight: (weightOf(first) + weightOf(second)) / 2,
        isFiller: isFiller(first) || isFiller(second),
      };
    }),
  );
  return {
    text,
    words: mergeRepeats(words, isTitle),
    phrases: mergeRepeats(phrases, isTitle),
    names: [...(isTitle ? findOddNames(text) : []), ...findNames(text, isTitle)],
    paths: findWrittenPaths(source),
  };
}

function findLiterals(title: string, body: string): string[] {
  const lines = body.split("\n").filter((line) => !isFrameLine(line));
  const quoted = [...[title, ...lines].join("\n").matchAll(QUOTED)].map((match) => match.slice(1).find(Boolean) ?? "");
  const pasted = lines.map((line) => line.replace(/^([-+>E]\s+|[\w.]*(Error|Exception|Warning): )/, "").trim());
  const joined = title.match(/(?<!\S)(?:--[a-z][\w-]{2,}|\/[\w/-]{4,}|[a-z]{2,}(?:-[a-z]{2,})+(?!\S))/g) ?? [];
  const isTelling = (line: string): boolean => line.length >= 20 && line.length <= 160 && !/^(import|from) /.test(line);
  const literals = [...joined, ...quoted.filter((text) => /\w\W+\w/.test(text)), ...pasted.filter(isTelling)];
  return [...new Set(literals)].slice(0, MAX_LITERALS);
}

/** `keys` are texts in the request that the project has whole, such as an event's name. Their words name nothing. */
export function parseRequest(request: string, keys: readonly string[] = []): Request {
  const { title: heading, body } = splitIssue(request);
  const { text, selectors } = splitSelectors(heading.replace(CHANGE_TYPE, ""));
  const scope = scopeOf(heading);
  const whole = parsePart(text, true);
  const withoutKeys = keys.reduce((rest, key) => rest.replaceAll(key, " "), text);
  const { names, paths } = withoutKeys === text ? whole : parsePart(withoutKeys, true);
  const title = { ...whole, names, paths };
  const prose = text
    .split(/\s+/)
    .filter((token) => /\p{L}/u.test(token) && !/[a-z][A-Z]|\w[_./(:#]\S|^[`_]/.test(token));
  return {
    title,
    body: parsePart(body, false),
    literals: findLiterals(text, body),
    quotes: body === "" ? [...new Set([...[...text.matchAll(IN_QUOTES)].map(([, quote = ""]) => quote), ...keys])] : [],
    selectors,
    scope:
      scope === undefined
        ? undefined
        : { words: new Set(splitWords(scope).map((word) => word.toLowerCase())), term: scopeTermOf(scope) },
    pointsAt: new Set(POINTERS.filter(([, rule]) => rule.test(prose.join(" "))).map(([standing]) => standing)),
    isIssue: body !== "",
    hasProse: body !== "" || prose.some((token) => !title.names.some((name) => name.isCode && name.text === token)),
  };
}
