// Splits a package's script or a task's recipe into the programs that it starts. Nothing is expanded or run.
import { mayHoldSecret } from "@project-map/secrets";

export interface ScriptStep {
  /** The `NAME=value` words before the program, and those that an earlier step exported. */
  readonly env: readonly string[];
  /** The program and its arguments, without their quotes. */
  readonly words: readonly string[];
}

const TOKEN = /[;&|\n()]+|\d?>&?\s*[^\s;&|]+|(?:'[^']*'?|"(?:\\.|[^"\\])*"?|\$\([^)]*\)?|\\.|[^\s;&|()'">\\])+/gs;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const SETS_VARIABLES = new Set(["env", "cross-env", "cross-env-shell", "export", "@putenv"]);
const MAX_SCRIPT = 10_000;
const MAX_WORD = 200;

function unquote(token: string): string {
  return token.replace(
    /'([^']*)'?|"((?:\\.|[^"\\])*)"?|\\(.)/gs,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\])/g, "$1") ?? escaped ?? "",
  );
}

/** Whether a word can be copied into a command: a shell expands nothing in it, and it gives no secret away. */
export function isLiteral(word: string): boolean {
  return word.length <= MAX_WORD && !/\$[\w({]|[`\p{Cc}…]|\{\{/u.test(word) && !mayHoldSecret(word);
}

/** A flag and the word after it can give away what neither does alone. */
export function areLiteral(words: readonly string[]): boolean {
  return words.every(isLiteral) && !mayHoldSecret(words.join(" "));
}

export function readSteps(script: string): ScriptStep[] {
  const lists: string[][] = [[]];
  for (const [token] of script.slice(0, MAX_SCRIPT).replaceAll("\\\n", " ").matchAll(TOKEN)) {
    if (/^[;&|\n()]/.test(token)) lists.push([]);
    else if (!/^\d?>/.test(token)) lists.at(-1)?.push(unquote(token));
  }
  const exported: string[] = [];
  return lists.flatMap((list) => {
    const start = list.findIndex((word) => !ASSIGNMENT.test(word) && !SETS_VARIABLES.has(word));
    const env = list.slice(0, start < 0 ? undefined : start).filter((word) => ASSIGNMENT.test(word));
    if (start >= 0) return [{ env: [...exported, ...env], words: list.slice(start) }];
    exported.push(...env);
    return [];
  });
}

/** The values that the words give a flag, as `-f value` or `-f=value`. */
export function valuesOf(words: readonly string[], ...flags: string[]): string[] {
  return words.flatMap((word, at) => {
    if (flags.includes(word)) return words.slice(at + 1, at + 2).filter((next) => !next.startsWith("-"));
    const flag = flags.find((each) => word.startsWith(`${each}=`));
    return flag ? word.slice(flag.length + 1) : [];
  });
}
