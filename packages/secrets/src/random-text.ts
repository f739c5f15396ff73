// Whether a run of characters reads as words, or as something that nobody would say.

/** The numbered terms that programmers put into names. */
const NUMBERED_TERM =
  /[Vv]\d(?:(?:alpha|beta)\d)?|(?:[Xx]509|PKCS|[Pp]kcs|SAML|[Ss]aml|SHA|[Ss]ha|AES|Aes|RSA|MD|Md|UTF|Utf|ERC|EIP|RFC|Rfc|ISO|Iso|IPv|Ipv|HTTP|Http|OAuth|[Oo]auth|Ed|[Bb]ase|[Ii]nt|Float|Bytes|[EHR]S|[Aa]rgon|PBKDF|[Pp]bkdf|aes|rsa|utf|md|ed|ecp|istp)\d{1,5}|[il]1[08]n|[ak](?:11y|8s)|[Ee]2[Ee]|2[Ff][Aa]|m3u8/g;
/** Syllables as English spells them. Random letters seldom keep this up for long. */
const ONSET = "(?:[bcfgps]l|[bcdfgpt]r|[cpstw]h|s[ckmnptw]|s[cpt]r|sch|thr|qu|[bcdfghjklmnprstvwz])";
const CODA = "(?:[lnr]?[cdgkmpst]h?|ck|ct|ft|ght|ll|ss|st|pt|mp|xt|[bflnrwx])s?";
const WORD = new RegExp(`^(?:${ONSET}?[aeiouy]{1,2}(?![aeiou])(?:${CODA})?){1,5}$`);
const MAX_WORD = 16;
const MIN_SCRAMBLED = 8;
/** A literal with its suffix, a size, or a time. */
const NUMBER = /^[\d_.+-]+(?:e[+-]?\d+)?[a-z]{0,3}$|^\d+x\d+(?:px)?$|^\d{4}-?\d\d-?\d\dT[\d:.]+Z?$/i;
const CHOSEN = /^[A-Za-z]{3,}(?:[!@#$%&*_-][A-Za-z]{3,})?(?:\d{1,8}[!@#$%&*]{1,3}|[!@$%&*]\d{2,8}[!@#$%&*]?)$/;
const ALPHABET = /abcdefgh.*(?:stuvw|2345)|23456789.*(?:cdefgh|jkl?mn)/i;

/** Whether every digit of a name belongs to a term such as `SHA256`, `ERC20` or `V2`. */
export function hasOnlyTermNumbers(name: string): boolean {
  return !/\d/.test(name.replace(NUMBERED_TERM, ""));
}

/** One word of letters and digits that is no path, URL or term such as `sha256`. */
export function looksLikePassword(word: string): boolean {
  return /^(?=.*[A-Za-z])[^\s/.][^\s/]{5,}$/.test(word) && !hasOnlyTermNumbers(word);
}

/** Letters and digits that take turns as in no name, such as `x7Kq2mZp`, or a word spelt with digits, such as `s3cr3t`. */
export function looksScrambled(word: string): boolean {
  if (word.length < MIN_SCRAMBLED || !/\d/.test(word) || NUMBER.test(word)) return false;
  return word.split(/[_./:-]/).some((part) => {
    const rest = part.replace(NUMBERED_TERM, " ");
    return part.length >= MIN_SCRAMBLED && /[A-Za-z]\d+[A-Za-z]|^\d+[A-Za-z]+\d/.test(rest) && !readsAsName(part, true);
  });
}

/** A word with a number and a sign, as people choose a password: `Summer2024!`, `Admin@123`. */
export function looksChosen(word: string): boolean {
  return CHOSEN.test(word) && !hasOnlyTermNumbers(word);
}

/** A word with a year or another number, as in `summer2024`. A short one with a capital is mostly a product: `Office365`. */
export function looksNumbered(word: string): boolean {
  return (
    /^(?:(?:[A-Z][a-z]{7,}|[a-z]{3,})\d{2,6}|[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{2,})?(?:(?:19|20)\d\d|123\d{0,3}))$/.test(
      word,
    ) && !hasOnlyTermNumbers(word)
  );
}

/** Scrambled, and with capitals, small letters and digits, as programs make a password or a short key. */
export function looksGenerated(word: string): boolean {
  const isMixed = /^(?=.*[A-Z].*[A-Z])(?=.*[a-z].*[a-z])[^\s/._-]{10,}$/.test(word);
  return isMixed && splitPieces(word).length >= word.length / 2 && looksScrambled(word);
}

/** Hexadecimal, mostly capitals, digits among letters of one case, or changing between cases and digits more often than a path does. */
export function looksRandom(run: string): boolean {
  const sample = run.slice(0, 256);
  if (!/\d/.test(sample) || NUMBER.test(sample) || ALPHABET.test(sample)) return false;
  if (/[\da-f]{32}/i.test(sample)) return true;
  const capitals = sample.replace(/[^A-Z]/g, "").length;
  const isShouted = capitals > sample.length / 2 && /[a-z]/.test(sample) && !/[_-]/.test(sample);
  const separators = sample.match(/[_/-]/g)?.length ?? 0;
  const pieces = splitPieces(sample).length - separators;
  const isOneCase = pieces > 4 && /^([a-z\d]+|[A-Z\d]+)=*$/.test(sample);
  return (isShouted || isOneCase || pieces > sample.length * 0.3) && !readsAsName(sample);
}

export function splitPieces(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
}

/** Nearly all of it is words and numbered terms. */
function readsAsName(run: string, isShort = false): boolean {
  // Two random letters are a syllable too often.
  const isWord = (piece: string): boolean =>
    piece.length <= MAX_WORD &&
    (isShort ? piece.length > 2 : /[a-z]/.test(piece.slice(1))) &&
    WORD.test(piece.toLowerCase());
  const strange = splitPieces(run.replace(NUMBERED_TERM, " ")).filter((piece) => !isWord(piece));
  return strange.join("").length <= run.length / 5;
}
