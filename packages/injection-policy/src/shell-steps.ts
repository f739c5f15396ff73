/** One program's run, with its words unquoted. */
export interface Step {
  readonly words: readonly string[];
  /** The operator after it: `;`, `&&`, `||`, `|`, `&` or a newline. Empty at the end. */
  readonly next: string;
  /** What it prints goes to a file, or nowhere. */
  readonly isRedirected: boolean;
  /** The files that its output goes to. They are among the `words` too. */
  readonly written: readonly string[];
  /** False from the first step that writes to a file, or has syntax that can hide a program, such as a substitution. */
  readonly isPlain: boolean;
}

const WORD_PART = /'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])|([^ \t\n;|&<>()'"\\]+)/g;
const TOKEN = new RegExp(
  [
    "[ \\t]+|\\\\\\n|#[^\\n]*",
    "(?<harmless>(?:\\d?>&\\d|[\\d&]?>>? ?/dev/null)(?![^\\s;|&]))",
    "(?<redirect>[\\d&]?>+)",
    "(?<operator>&&|\\|\\||[;|&\\n])",
    `(?<word>(?:${WORD_PART.source})+)`,
    "(?<other><<|[\\s\\S])",
  ].join("|"),
  "g",
);
/** A variable may hold any option, and `$'…'` and `${…}` have quoting rules of their own. */
const EXPANDS = /`|\$[\w({[@*!-]/;

/** `src\cart.ts` or `C:\shop`, as PowerShell and cmd take them. Nobody escapes a letter within a word for a POSIX shell. */
const WINDOWS_PATH = /^(?:[a-z]:|[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_.@-]*)(?:\\[\p{L}\p{M}\p{N}_.@-]+)+\\?$/iu;

/** Splits a command as a POSIX shell would, for as long as its syntax is plain. */
export function splitSteps(command: string): Step[] {
  const steps: Step[] = [];
  let words: string[] = [];
  let written: string[] = [];
  let isTarget = false;
  let isRedirected = false;
  let isPlain = true;
  const unquote = (_: string, single?: string, double?: string, escaped?: string, bare?: string): string => {
    if (EXPANDS.test(double ?? bare ?? "") || bare?.endsWith("$")) isPlain = false;
    return single ?? bare ?? escaped?.replace("\n", "") ?? double?.replace(/\\\n|\\(["\\$`])/g, "$1") ?? "";
  };
  for (const { groups } of command.matchAll(TOKEN)) {
    const { harmless, redirect, operator, word, other } = groups ?? {};
    if (word !== undefined)
      words.push(WINDOWS_PATH.test(word) ? word.replaceAll("\\", "/") : word.replace(WORD_PART, unquote));
    if (word !== undefined && isTarget) written.push(words.at(-1) as string);
    if (word !== undefined || redirect !== undefined) isTarget = redirect !== undefined;
    if (/^(?:[1&]?>)(?!&)/.test(harmless ?? redirect ?? "")) isRedirected = true;
    if (redirect !== undefined || (other !== undefined && other !== "<")) isPlain = false;
    // What follows is the text of a here-document, or inside a quote that is never closed.
    if (other !== undefined && /^(<<|['"])$/.test(other)) break;
    if (operator === undefined || (operator === "\n" && words.length === 0)) continue;
    steps.push({ words, next: operator, isRedirected, written, isPlain });
    words = [];
    written = [];
    isRedirected = false;
  }
  return [...steps, { words, next: "", isRedirected, written, isPlain }];
}
