// The parts of a request that are searched for letter by letter.
import type { Named } from "../named/find-named.js";
import { countLines, type Matches, matchText } from "../places/find-matches.js";
import { isProduct, type Search } from "../search.js";
import type { Claim } from "./claims.js";

/** A quoted text or an undeclared name that is on more lines than this describes a topic, and is left to ranking. */
const MAX_LINES = { quote: 40, name: 10 };
const MAX_TEXTS = 8;

export function isHeld(claims: readonly Claim[], name: string): boolean {
  return claims.some(({ file, range, whole }) => whole && file.lines.slice(range.start, range.end).includes(name));
}

/** Quoted texts, and the names that nothing declares and no named code holds, such as a library's or a setting's. */
export async function matchTexts(search: Search, named: Named, claims: readonly Claim[]): Promise<Matches[]> {
  const { quotes, title, isIssue } = search.request;
  const known = new Set(named.symbols.flatMap(({ name }) => [name.text, name.owner]));
  const names = title.names
    .filter(({ text, isCode }) => !isIssue && isCode && /[a-z][A-Z]|\w_\w/.test(text) && !known.has(text))
    .map(({ text }) => text)
    .filter((text) => !isHeld(claims, text) && !quotes.some((quote) => quote.includes(text)));
  const found: Matches[] = [];
  for (const text of [...new Set([...quotes, ...names])].slice(0, MAX_TEXTS)) {
    const matches = await matchText(search, text, named);
    const own = matches.files.filter(({ path }) => isProduct(search, path) && search.graph.isMapped(path));
    const lines = countLines(own.length > 0 || !quotes.includes(text) ? own : matches.files);
    const isAlone = title.text.trim().slice(1, -1) === text;
    if (lines > 0 && (isAlone || lines <= (quotes.includes(text) ? MAX_LINES.quote : MAX_LINES.name)))
      found.push(matches);
  }
  return found;
}
