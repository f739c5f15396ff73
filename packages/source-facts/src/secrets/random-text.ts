/** The numbered terms that programmers put into names. */
const NUMBERED_TERM =
  /[Vv]\d(?:(?:alpha|beta)\d)?|(?:X509|PKCS|SHA|[Ss]ha|AES|Aes|RSA|MD|Md|UTF|Utf|ERC|EIP|RFC|Rfc|ISO|Iso|IPv|Ipv|HTTP|Http|OAuth|Ed|[Bb]ase|[Ii]nt|Float|Bytes)\d{0,5}/g;
/** Syllables as English spells them. Random letters seldom keep this up for long. */
const ONSET = "(?:[bcfgps]l|[bcdfgpt]r|[cpstw]h|s[ckmnptw]|s[cpt]r|sch|thr|qu|[bcdfghjklmnprstvwz])";
const CODA = "(?:[lnr]?[cdgkmpst]h?|ck|ct|ft|ght|ll|ss|st|pt|mp|xt|[bflnrwx])s?";
const WORD = new RegExp(`^(?:${ONSET}?[aeiouy]{1,2}(?![aeiou])(?:${CODA})?){1,5}$`);
const MAX_WORD = 16;

/** Whether every digit of a name belongs to a term such as `SHA256`, `ERC20` or `V2`. */
export function hasOnlyTermNumbers(name: string): boolean {
  return !/\d/.test(name.replace(NUMBERED_TERM, ""));
}

/** One word of letters and digits that is no path, URL or term such as `sha256`. */
export function looksLikePassword(word: string): boolean {
  return /^(?=.*[A-Za-z])[^\s/.][^\s/]{5,}$/.test(word) && !hasOnlyTermNumbers(word);
}

/** Hexadecimal, a UUID, mostly capitals, digits among letters of one case, or changing between cases and digits more often than a path does. */
export function looksRandom(run: string): boolean {
  const sample = run.slice(0, 256);
  if (!/\d/.test(sample)) return false;
  if (/[\da-f]{32}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.test(sample)) return true;
  const capitals = sample.replace(/[^A-Z]/g, "").length;
  const isShouted = capitals > sample.length / 2 && /[a-z]/.test(sample) && !/[_-]/.test(sample);
  const separators = sample.match(/[_/-]/g)?.length ?? 0;
  const pieces = splitPieces(sample).length - separators;
  const isOneCase = pieces > 4 && /^([a-z\d]+|[A-Z\d]+)=*$/.test(sample);
  return (isShouted || isOneCase || pieces > sample.length * 0.3) && !readsAsName(sample);
}

function splitPieces(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
}

/** Nearly all of it is words and numbered terms. */
function readsAsName(run: string): boolean {
  const isWord = (piece: string): boolean =>
    piece.length <= MAX_WORD && /[a-z]/.test(piece.slice(1)) && WORD.test(piece.toLowerCase());
  const strange = splitPieces(run.replace(NUMBERED_TERM, " ")).filter((piece) => !isWord(piece));
  return strange.join("").length <= run.length / 5;
}
