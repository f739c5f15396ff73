// What to call a new member of a family. A family that has no name gets no recipe.
import { singularOf } from "../inflect.js";
import { dirOf, nameOf, ROOT } from "../paths.js";
import { splitWords } from "../words.js";

const SHORT_PATH = 26;
/** Siblings that share only such a word have nothing else in common. */
const VAGUE = /^(util|helper|lib|type|constant|component|hook|module|package|file|src|app|shared|common|tool)$/;
/** A folder of these holds one for each member. `users` and `reports` may hold any code about them. */
const KIND_OF_CODE = new Set(
  `action adapter backend block channel check codec collector command connector controller converter dialect directive
  driver endpoint engine entity event exporter extension extractor factory filter font formatter generator guard handler
  importer input integration interceptor job language listener loader mark middleware migration model mutation node
  notification notifier observer operator parser plugin policy processor provider query reducer renderer repository
  resolver route router rule scraper serializer service slice store strategy subscriber task theme transformer transport
  validator widget worker`.split(/\s+/),
);

export function isVague(word: string): boolean {
  return VAGUE.test(singularOf(word));
}

/** `data`, `media` and `meta` name a whole, and nobody adds a `datum`. */
function isPlural(word: string): boolean {
  return singularOf(word) !== word && !word.endsWith("a");
}

/** The words of a plural folder's name, with the last in the singular. */
function singularWordsOf(dir: string): string[] {
  const words = splitWords(nameOf(dir));
  const last = words.pop() ?? "";
  return isPlural(last) ? [...words, singularOf(last)] : [];
}

function placed(noun: string, dir: string): string {
  if (dir === ROOT || splitWords(nameOf(dir)).at(-1)?.startsWith(noun)) return noun;
  return `${noun} to ${dir.length <= SHORT_PATH ? dir : dir.split("/").slice(-2).join("/")}`;
}

/**
 * `ending` is the word that most members' names end with, and `bases` are the last words of the types that most extend.
 * The folder names the members if one of these agrees or it is a known kind of code. Next is the ending, and then the folder above.
 */
export function nounOf(dir: string, ending: string | undefined, bases: readonly string[]): string | undefined {
  const own = singularWordsOf(dir);
  const last = own.at(-1) ?? "";
  if (last === ending || bases.includes(last) || KIND_OF_CODE.has(last)) return own.join(" ");
  if (ending && !isPlural(ending)) return placed(ending, dir);
  const above = singularWordsOf(dirOf(dir)).at(-1) ?? "";
  return KIND_OF_CODE.has(above) ? placed(above, dir) : undefined;
}
