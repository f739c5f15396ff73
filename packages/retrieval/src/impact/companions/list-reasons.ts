// Each true thing that ties one file to a change, in words that follow the file's path.
import { fullNameOf } from "@project-map/code-graph";
import type { SymbolFact } from "@project-map/core-model";
import { isTemplate } from "@project-map/source-facts";
import { simplifyName } from "../../search/terms.js";
import { type AffectedFile, describeRole } from "../affected-file.js";
import { type Clue, type Origin, type Role, rarityAmong } from "./clue.js";
import { isKeyword, titleOf, withoutAccessor } from "./names.js";
import type { Ranking } from "./rank-companions.js";
import type { CandidateText, Mention } from "./read-candidate.js";
import type { Lack } from "./score-needs.js";

export interface Reason {
  readonly text: string;
  /** How much it tells a reader, from 0 to about 1. These numbers are set by hand, and choose no file. */
  readonly strength: number;
  /** Where it shows in the file, if it shows anywhere. */
  readonly line?: number | undefined;
  /** A line of the change from which it quotes a name that the file lacks. */
  readonly quotes?: Origin;
}

export interface Subject {
  readonly path: string;
  readonly text: CandidateText;
  readonly ranking: Ranking;
  readonly use: AffectedFile | undefined;
  /** A changed file's name, with as much of its path as tells it from others. */
  nameOf(path: string): string;
}

type Phrase = (name: string, file: string, line: number) => string;

const PHRASES: Partial<Record<Role, readonly [strength: number, phrase: Phrase]>> = {
  gone: [1.6, (name, file) => `still names \`${name}\`, which is gone from ${file}`],
  signature: [1.2, (name, file) => `names \`${name}\`, whose declaration changed in ${file}`],
  replaced: [0.8, (name, file, line) => `names \`${name}\`, as the code replaced at ${file}:${line} did`],
  near: [0.8, (name, file, line) => `names \`${name}\`, which stands beside the change at ${file}:${line}`],
  added: [0.7, (name, file, line) => `names \`${name}\`, as the new code at ${file}:${line} does`],
  body: [0.6, (name, file) => `names \`${name}\`, which ${file} declares`],
  tested: [0.5, (name, file) => `names \`${name}\`, as the change to ${file} does`],
  whole: [0.5, (name, file) => `names \`${name}\`, as ${file} does`],
  elsewhere: [0.25, (name, file) => `names \`${name}\`, as ${file} does`],
};
const WHERE: Partial<Record<Role, string>> = {
  gone: "named in the code removed at",
  replaced: "named in the code replaced at",
  added: "named in the new code at",
  near: "named beside the change at",
  tested: "named in the change at",
  whole: "named at",
  elsewhere: "named at",
};
/** What is left of a reason whose name is one plain word, is only in a comment or an import, may be a library's, or may mean another file. */
const DISCOUNT = { plainWord: 0.6, aside: 0.4, undeclared: 0.75, notImported: 0.7 };
/** A name that tells less is as common as a keyword. */
const MIN_TELLING = 0.09;
/** A file with more of these names lists its directory. */
const MIN_LISTED_SIBLINGS = 2;

const discountOf = (name: string): number => (/^\p{L}\p{Ll}*$/u.test(name) ? DISCOUNT.plainWord : 1);

/** The square root, since a name that ten files have still says much. */
function tellingOf({ holders, declarers, roles }: Clue, name: string): number {
  if (isKeyword(name) && declarers.length === 0) return 0;
  const own = declarers.length > 0 || roles.has("gone") ? 1 : DISCOUNT.undeclared;
  return Math.sqrt(rarityAmong(holders.length)) * discountOf(name) * own;
}

const firstInCode = (mentions: readonly Mention[]): Mention =>
  mentions.find(({ isAside }) => !isAside) ?? (mentions[0] as Mention);

function* fromMentions({ text, nameOf }: Subject): Generator<Reason> {
  for (const [clue, mentions] of text.mentions) {
    const { name, line, isAside } = firstInCode(mentions);
    for (const [role, origin] of clue.roles) {
      // What is still declared has only lost a use.
      const [weight, phrase] = PHRASES[role === "gone" && clue.declarers.length > 0 ? "replaced" : role] ?? [];
      if (!weight || !phrase) continue;
      const strength = weight * tellingOf(clue, name) * (isAside ? DISCOUNT.aside : 1);
      yield { text: phrase(name, nameOf(origin.path), origin.line), strength, line };
    }
  }
}

function* fromSiblings({ text, ranking, nameOf }: Subject): Generator<Reason> {
  const listed = [...text.mentions].filter(([{ roles }]) => roles.has("sibling"));
  const [clue, mentions] = listed.sort(([a], [b]) => a.holders.length - b.holders.length)[0] ?? [];
  const path = clue?.roles.get("sibling")?.path;
  if (!clue || !mentions || path === undefined || listed.length < MIN_LISTED_SIBLINGS) return;
  if ([...text.mentions.keys()].some(({ roles }) => roles.get("title")?.path === path)) return;
  const { name, line } = firstInCode(mentions);
  const strength = (ranking.stage === "edited" ? 1.2 : 0.8) * tellingOf(clue, name);
  yield { text: `names \`${name}\` and other neighbours of ${nameOf(path)}, but not that file`, strength, line };
}

function* fromLines({ path, text: { echo, copies }, ranking, nameOf }: Subject): Generator<Reason> {
  const placeOf = (origin: Origin): string => `${nameOf(origin.path)}:${origin.line}`;
  for (const { origin, line, weight } of copies)
    yield { text: `still has a line that was changed at ${placeOf(origin)}`, strength: 0.2 + 1.5 * weight, line };
  const fragment = ranking.fragments.get(path);
  if (fragment) {
    const { origin, line, among } = fragment;
    yield { text: `still has a piece of the line that was changed at ${placeOf(origin)}`, strength: 0.7 / among, line };
  }
  const [first, second] = echo?.mentions ?? [];
  if (!echo || !first || !second || [first, second].some(({ clue, name }) => tellingOf(clue, name) < MIN_TELLING))
    return;
  const text = `has \`${first.name}\` near \`${second.name}\`, like the code changed at ${placeOf(echo.origin)}`;
  yield { text, strength: echo.share * (0.5 + tellingOf(first.clue, first.name)), line: first.line };
}

/** A name of the change that may stand for the file, or for something in it. */
interface Meant {
  readonly clue: Clue;
  readonly symbol: SymbolFact | undefined;
  readonly isTitle: boolean;
  /** How many files it may stand for in the same way. */
  readonly among: number;
  /** How likely it is to mean this one, from 0 to 1. */
  readonly sure: number;
}

function listMeant({ path, text, ranking }: Subject): Meant[] {
  return [...ranking.meanings].flatMap(([clue, { titled, declaring }]) => {
    const isTitle = titled.includes(path);
    if (!isTitle && !declaring.includes(path)) return [];
    const named = text.symbols.filter(
      ({ name, kind }) => kind !== "reexport" && simplifyName(name) === simplifyName(clue.name),
    );
    const symbol = named.find(({ owner }) => owner === undefined) ?? named[0];
    const among = (isTitle ? titled : declaring).length;
    const isImported = [...clue.sources.keys()].some((from) => ranking.ties.imports.get(path)?.has(from));
    const sure = isImported ? 1 : (DISCOUNT.notImported / Math.sqrt(among)) * (isTitle ? 1 : discountOf(clue.name));
    return [{ clue, symbol, isTitle, among, sure }];
  });
}

function* fromWants(
  { path, text, ranking, nameOf }: Subject,
  { clue, symbol, isTitle, sure }: Meant,
): Generator<Reason> {
  if (!isTitle && !clue.isReceiver) return;
  for (const [wanted, origin] of clue.wants) {
    if (text.mentions.has(wanted) || ranking.candidates.among(wanted.holders).includes(path)) continue;
    // A name with a hyphen is a text or a key, which a type that stands near it has no reason to declare.
    if (!origin.isDirect && wanted.name.includes("-")) continue;
    const place = `${nameOf(origin.path)}:${origin.line}`;
    yield {
      text: `lacks \`${wanted.name}\`, which ${place} now ${origin.isDirect ? "uses with" : "has near"} \`${symbol?.name ?? titleOf(path)}\``,
      strength: (origin.isDirect ? 1.5 : 0.3) * sure * rarityAmong(wanted.holders.length) * discountOf(wanted.name),
      line: symbol?.line,
      quotes: origin,
    };
  }
}

/** The file and a changed one declare the same name, as an interface and its implementation do. */
function* fromNamesake({ nameOf }: Subject, { clue, symbol, among }: Meant): Generator<Reason> {
  if (!symbol) return;
  const { name, line } = symbol;
  const [signature, body] = [clue.roles.get("signature"), clue.roles.get("body")];
  if (signature) {
    const text = `also declares \`${name}\`, whose declaration changed in ${nameOf(signature.path)}`;
    yield { text, strength: 1.3 / Math.sqrt(among), line };
  } else if (body) {
    const text = `declares \`${name}\`, as ${nameOf(body.path)} does`;
    yield { text, strength: tellingOf(clue, name) / Math.sqrt(among), line };
  }
}

function* fromNaming({ ranking, nameOf }: Subject, { clue, symbol, isTitle, sure }: Meant): Generator<Reason> {
  // A changed file that declares the name means its own.
  if (clue.declarers.some((file) => ranking.candidates.isChanged(file))) return;
  for (const [role, origin] of clue.roles) {
    const { name, path, line } = origin;
    // Where only the case differs, as for a variable and its type, the file merely shares the name.
    const isDeclared = symbol?.name === name;
    if (!WHERE[role] || !(isDeclared || (isTitle && name === withoutAccessor(name)))) continue;
    const verb = isDeclared ? `declares \`${fullNameOf(symbol)}\`` : `shares its name with \`${name}\``;
    const strength = 1.5 * sure * Math.min(1, PHRASES[role]?.[0] ?? 0) * Math.sqrt(tellingOf(clue, name));
    yield { text: `${verb}, ${WHERE[role]} ${nameOf(path)}:${line}`, strength, line: symbol?.line, quotes: origin };
  }
}

function* fromMeanings(subject: Subject): Generator<Reason> {
  for (const meant of listMeant(subject))
    for (const list of [fromWants, fromNamesake, fromNaming]) yield* list(subject, meant);
}

/** A generated file has no other reason, since it is not read. */
export function describeLack(
  { kind, name, declaration, mayHave, origin, value }: Lack,
  nameOf: Subject["nameOf"],
): Reason {
  const place = `${nameOf(origin.path)}:${origin.line}`;
  const holder = declaration?.name && `declares \`${declaration.name}\``;
  const texts: Record<Lack["kind"], string> = {
    misfit: `${holder || `declares \`${name}\``}, whose parameters the call at ${place} does not fit`,
    lacks: holder
      ? `${holder} without \`${name}\`, which ${place} asks of it`
      : `lacks \`${name}\`, which ${place} asks of it`,
    lacksInBase: `${holder || "declares a type"} without \`${name}\`, which ${place} asks of a type that builds on it`,
    lacksForTemplate: `lacks \`${name}\`, which is new at ${place}`,
  };
  const strength = (kind === "misfit" || kind === "lacks" ? 2 : 1) * Math.sqrt(value);
  return {
    text: `${texts[kind]}${mayHave ? " (it may come from elsewhere)" : ""}`,
    strength,
    line: declaration?.line,
    quotes: origin,
  };
}

function* fromNeeds({ path, text, ranking, nameOf }: Subject): Generator<Reason> {
  const lack = ranking.lacks.get(path);
  if (lack) yield describeLack(lack, nameOf);
  for (const [clue, mentions] of text.mentions) {
    const changed = clue.roles.get("title")?.path;
    const unused = changed === undefined ? undefined : ranking.unused.get(changed);
    if (changed === undefined || !unused) continue;
    const { name, line } = firstInCode(mentions);
    const quotes = { path: changed, line: unused.line };
    const reason = `names \`${name}\`, but not the new \`${unused.name}\` of ${nameOf(changed)}`;
    yield { text: reason, strength: 1.2 * Math.sqrt(tellingOf(clue, name)), line, quotes };
  }
}

function* fromTies({ path, text, ranking, use, nameOf }: Subject): Generator<Reason> {
  const test = ranking.ties.tests.get(path);
  if (test) yield { text: `is tested by ${nameOf(test)}, which is part of the change`, strength: 0.55 };
  const [importer] = ranking.ties.imports.get(path) ?? [];
  if (importer)
    yield { text: `is ${isTemplate(path) ? "rendered" : "imported"} by ${nameOf(importer)}`, strength: 0.15 };
  if (use?.distance !== 1) return;
  const { via, from, link, certain, line } = use;
  if (link) {
    yield {
      text: `${certain ? "" : "probably "}${describeRole(link)} \`${via}\` of ${nameOf(from)}`,
      strength: certain ? 0.7 : 0.45,
      line,
    };
  } else if (line === undefined) {
    const [mentions] = [...text.mentions].flatMap(([{ roles }, all]) =>
      roles.get("title")?.path === from ? [all] : [],
    );
    yield {
      text: `${certain ? (isTemplate(from) ? "renders" : "imports") : "names"} ${nameOf(from)}`,
      strength: 0.3,
      line: mentions && firstInCode(mentions).line,
    };
  } else if (certain) {
    const isSignature = [...text.mentions.keys()].some(
      ({ name, roles }) => roles.get("signature")?.path === from && via.split(".").includes(name),
    );
    const [reason, strength] = isSignature
      ? [`uses \`${via}\`, whose declaration changed`, 1.1]
      : [`uses \`${via}\` from ${nameOf(from)}`, 0.55];
    yield { text: reason, strength, line };
  }
}

export function listReasons(subject: Subject): Reason[] {
  const twin = subject.ranking.twins.get(subject.path);
  return [
    ...[fromNeeds, fromLines, fromMeanings, fromTies, fromSiblings, fromMentions].flatMap((list) => [...list(subject)]),
    ...(twin ? [{ text: `is named like ${subject.nameOf(twin)}`, strength: 0.35 }] : []),
  ].sort((a, b) => b.strength - a.strength);
}
