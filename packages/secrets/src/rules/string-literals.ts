// One string literal, in any language's spelling.

export const QUOTE = String.raw`\\?["'\x60]`;

export interface Literal {
  /** Where its value starts. */
  readonly start: number;
  readonly value: string;
  /** After its closing quote. */
  readonly end: number;
}

const MAX_LINE = 400;
/** Each names its `value` and what closes it. Repeats are bounded, so that time stays linear. */
const SPELLINGS = [
  /(?:[bfruBFRULNE]{1,2}|[$@]{1,2}|u8|r#{1,8})?(?<close>"""|'''|`)(?!`)(?<value>[\s\S]{0,4096}?)\k<close>/y,
  /(?:[bfruBFRULNE]{1,2}|[$@]{1,2}|u8|r#{1,8})?(?<close>\\?["'])(?<value>(?:\\.|[^\n\\]){0,4096}?)\k<close>/y,
  /(?:%[qQ]|~[sS]|qq?)[({](?<value>[^\n)}]{1,512})(?<close>[)}])/y,
  /<<"(?<value>[^\n"]{1,512})(?<close>">>)/y,
  /\[\[(?<value>[^\s[\],"']{1,512})(?<close>\]\])/y,
  /<<[<~-]?["']?(?<tag>[A-Z_]{1,32})["']?\n[ \t]{0,80}(?<value>[\s\S]{1,4096}?)(?<close>\n[ \t]{0,80}\k<tag>)\b/y,
];
/** How code goes on after a string, as in `"password: " + password + "."`. */
const AFTER_STRING = /^(?:\\?["'`]|[\s,)+.;\]}%])/;

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function lineBefore(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - MAX_LINE), at);
  return before.slice(before.lastIndexOf("\n") + 1);
}

export function lineAfter(text: string, at: number): string {
  return text.slice(at, at + MAX_LINE).split("\n", 1)[0] ?? "";
}

/** By the quotes before `at` on its line. */
export function isInString(text: string, at: number): boolean {
  return /["'`]/.test(lineBefore(text, at).replace(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g, ""));
}

/** By the start of the line, up to the place in question. */
export function isInComment(lead: string): boolean {
  return /^\s*(?:\/\/|\/?\*|#|--|;|<!--)|\s(?:\/\/|#) /.test(lead);
}

/** Undefined also where the quote at `at` closes a string. */
export function readLiteral(text: string, at: number): Literal | undefined {
  for (const spelling of SPELLINGS) {
    const match = matchAt(spelling, text, at);
    if (!match) continue;
    const { value = "", close = "" } = match.groups ?? {};
    if (AFTER_STRING.test(value) && isInString(text, at)) return undefined;
    const end = at + match[0].length;
    return { start: end - close.length - value.length, value, end };
  }
  return undefined;
}
