// Cuts prose and identifiers alike into words. All of a repository's text passes through here, so it works on
// character codes and makes no strings.

const SEPARATOR = 1;
/** A small letter, a letter without case, or a combining mark. */
const SMALL = 2;
const CAPITAL = 3;
const DIGIT = 4;
/**
 * Where no space sets a word apart from the next, or from its particles and endings, each character is a word, and
 * pairs of words do the rest.
 */
const UNSPACED = 5;
/** Belongs to the unspaced character before it: a vowel sign, a tone or voicing mark, or the rest of a syllable. */
const ATTACHED = 6;
const LINE_BREAK = 10;
const SMALL_S = 115;

/** By character code, filled in as characters are met. */
const classes = new Uint8Array(0x10000);

function classify(character: string): number {
  if (/\d/.test(character)) return DIGIT;
  if (/[a-z]/.test(character)) return SMALL;
  if (/[A-Z]/.test(character)) return CAPITAL;
  // Compiling Unicode classes takes milliseconds, which ASCII and punctuation need not pay.
  if (!/[\u00c0-\u1fff\u2c00-\ud7ff]/.test(character)) return SEPARATOR;
  // The vowels and final consonants of decomposed Hangul, and the voicing marks of decomposed kana.
  if (/[\u1160-\u11ff\ud7b0-\ud7ff]|\u3099|\u309a/.test(character)) return ATTACHED;
  // The two kana share U+30FC, which lengthens a vowel, so it is in neither script.
  if (
    /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u30fc\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u.test(character)
  ) {
    if (/\p{M}/u.test(character)) return ATTACHED;
    return /\p{P}/u.test(character) ? SEPARATOR : UNSPACED;
  }
  if (/\p{Lu}/u.test(character)) return CAPITAL;
  return /[\p{L}\p{M}]/u.test(character) ? SMALL : SEPARATOR;
}

function learnClass(code: number): number {
  classes[code] = classify(String.fromCharCode(code));
  return classes[code] as number;
}

function classAt(text: string, at: number): number {
  if (at >= text.length) return SEPARATOR;
  const code = text.charCodeAt(at);
  return (classes[code] as number) || learnClass(code);
}

/** Where the word that starts at `start` ends: `parse|URLs`, `HTTP|Server`, `utf8|Text`. */
export function skipWord(text: string, start: number): number {
  const first = classAt(text, start);
  let end = start;
  if (first === UNSPACED || first === ATTACHED) {
    do end++;
    while (classAt(text, end) === ATTACHED);
    return end;
  }
  while (classAt(text, end) === CAPITAL) end++;
  if (end - start > 1 && classAt(text, end) === SMALL) {
    const isPlural = text.charCodeAt(end) === SMALL_S && classAt(text, end + 1) !== SMALL;
    return isPlural ? end + 1 : end - 1;
  }
  while (classAt(text, end) === SMALL) end++;
  while (classAt(text, end) === DIGIT) end++;
  return end;
}

/** As `skipWord`, for an offset that may be inside a word or between words. It then gives the offset itself. */
export function findWordEnd(text: string, start: number): number {
  const first = classAt(text, start);
  const before = start > 0 ? classAt(text, start - 1) : SEPARATOR;
  const follows = before === SMALL || before === CAPITAL;
  if (first === SEPARATOR || (first === SMALL && follows) || (first === DIGIT && (follows || before === DIGIT)))
    return start;
  if (first === CAPITAL && before === CAPITAL && classAt(text, start + 1) !== SMALL) return start;
  return skipWord(text, start);
}

/** Where the next word or line break is, from an offset on. The text's length if there is none. */
export function findNextWord(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) !== LINE_BREAK && classAt(text, at) === SEPARATOR) at++;
  return at;
}

export function splitWords(text: string): string[] {
  const words: string[] = [];
  for (let start = findNextWord(text, 0); start < text.length; ) {
    const end = skipWord(text, start);
    if (end > start) words.push(text.slice(start, end));
    start = findNextWord(text, Math.max(end, start + 1));
  }
  return words;
}
