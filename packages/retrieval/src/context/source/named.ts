// What a request names outright. These files and declarations come first, whatever their scores.
import { nameOf, type SymbolFact, stemOf } from "@project-map/core-model";
import { findMentioning } from "../../search/find-name.js";
import type { Ranking } from "../ranking/rank.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { Name, Request } from "../request/request.js";

export interface Definition {
  readonly file: ReadFile;
  readonly symbol: SymbolFact;
}

export interface NamedSymbol {
  readonly name: Name;
  /** Best first. */
  readonly definitions: readonly Definition[];
  /** More files may declare it than were read. */
  readonly isCut: boolean;
}

export interface Named {
  readonly paths: readonly string[];
  readonly symbols: readonly NamedSymbol[];
}

/** If up to this many files match a written path, all count as named. Of more, only the best does. */
const MAX_NAMESAKES = 2;
const MAX_DECLARING_FILES = 10;
/**
 * A name that the index finds declared nowhere, but that more files than this mention, is assumed to be a library's.
 */
const MAX_MENTIONING_FILES = 20;
const MAX_NAMES = 8;

function findNamedPaths({ isIssue }: Request, { evidence, ranked }: Ranking): string[] {
  const paths = evidence.foundPaths.flatMap(({ text, form, isInTitle, isExact, paths: matches }) => {
    const isLoose = !isExact || form === "module" || isIssue;
    if (!isInTitle || (isLoose && matches.length > 1) || (form === "module" && isIssue)) return [];
    const own = new Set(matches);
    // "Node.js" is a product, and `node.js` a file.
    const isProduct = (path: string): boolean => /^[A-Z][a-z]+\.js$/.test(text) && nameOf(path) !== text;
    const best = ranked.filter(({ path }) => own.has(path) && !isProduct(path));
    if (isIssue && !text.includes("/") && best[0]?.standing !== "code") return [];
    return best
      .filter(({ standing }) => standing === best[0]?.standing)
      .slice(0, matches.length > MAX_NAMESAKES ? 1 : MAX_NAMESAKES)
      .map(({ path }) => path);
  });
  return [...new Set(paths)];
}

/** `Cart.total` and `cart.total` mean the `total` of the type or the module of that name, if there is one. */
function narrowByOwner({ owner, text }: Name, definitions: readonly Definition[]): readonly Definition[] {
  if (owner === undefined) return definitions;
  const isOwner = (name: string | undefined): boolean => name?.toLowerCase() === owner.toLowerCase();
  const owned = definitions.filter(({ file, symbol }) => isOwner(symbol.owner ?? stemOf(file.path)));
  // After an unknown owner, a plain word such as `get` is most likely a library's.
  return owned.length > 0 || !/.[A-Z_]/.test(text) ? owned : definitions;
}

async function findDefinitions(
  request: Request,
  name: Name,
  ranking: Ranking,
  named: readonly string[],
): Promise<NamedSymbol> {
  const declarers = new Set(ranking.evidence.declarers.get(name));
  const examined = new Set(ranking.examined.map(({ file }) => file));
  const declaring = ranking.ranked.filter(({ file }) => declarers.has(file));
  const chosen = new Set([
    ...declaring.slice(0, MAX_DECLARING_FILES),
    ...declaring.filter(({ path }) => named.includes(path)),
  ]);
  // Generated files and directories without a pair are not parsed for the index: only reading shows what they declare.
  if (name.isCode && declaring.length === 0) {
    const mentioning = new Set(findMentioning(ranking.corpus, name.text));
    const unparsed = ranking.ranked.filter(({ path, standing }) => mentioning.has(path) && standing === "generated");
    if (mentioning.size <= MAX_MENTIONING_FILES) for (const match of unparsed) chosen.add(match);
  }
  const candidates = ranking.ranked.filter((match) => chosen.has(match) || examined.has(match.file));
  const found: (Definition & { isCode: boolean })[] = [];
  for (const { path, standing } of candidates) {
    const file = await ranking.read(path);
    for (const symbol of file.declared.get(name) ?? []) found.push({ file, symbol, isCode: standing === "code" });
  }
  // In a sentence, `Session` and `API` may be mere words.
  const isWordlike =
    request.hasProse &&
    !name.isQuoted &&
    name.owner === undefined &&
    !/[a-z][A-Z]|[_?!]|[A-Z]{2}[a-z]{2}/.test(name.text);
  const plausible = found.filter(
    ({ symbol, isCode }) => !isWordlike || (isCode && !symbol.owner && symbol.kind !== "function"),
  );
  // A constructor has its type's name, and is shown with it.
  const definitions = narrowByOwner(name, plausible).filter(({ symbol }) => symbol.owner !== symbol.name || name.owner);
  const inNamed = definitions.filter(({ file }) => named.includes(file.path));
  const outsideCode = new Set<Definition>(found.filter(({ isCode }) => !isCode));
  const standingOf = (definition: Definition): number => Number(outsideCode.has(definition));
  return {
    name,
    definitions: inNamed.length > 0 ? inNamed : definitions.toSorted((a, b) => standingOf(a) - standingOf(b)),
    isCut: inNamed.length === 0 && name.owner === undefined && declaring.length > MAX_DECLARING_FILES,
  };
}

/**
 * An issue's names are not looked up, and only add to scores: they tell where the symptom shows, not where the bug is.
 */
export async function findNamed(request: Request, ranking: Ranking): Promise<Named> {
  const paths = findNamedPaths(request, ranking);
  const names = request.isIssue ? [] : request.title.names.filter(({ text, isCode }) => isCode || /^[A-Z]/.test(text));
  const symbols: NamedSymbol[] = [];
  for (const name of names) {
    const symbol = symbols.length < MAX_NAMES ? await findDefinitions(request, name, ranking, paths) : undefined;
    if (symbol?.definitions.length) symbols.push(symbol);
  }
  const owners = new Set(symbols.map(({ name }) => name.owner));
  // `can_invite?` does not also mean `can_invite`.
  const parts = new Set(symbols.flatMap(({ name }) => (/[^\w$]/.test(name.text) && name.text.match(/[\w$]+/g)) || []));
  return { paths, symbols: symbols.filter(({ name }) => !owners.has(name.text) && !parts.has(name.text)) };
}
