import { ROOT } from "./paths.js";

export function quoteForShell(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A relative path as one argument of a command. It is quoted only where a shell would read it otherwise. */
export function shellWordOf(path: string): string {
  return /^[\w.@][\w./@+-]*$/.test(path) ? path : quoteForShell(`./${path}`);
}

/** The command, as it is run from the root for a directory below it. */
export function commandIn(dir: string, command: string): string {
  return dir === ROOT ? command : `cd ${shellWordOf(dir)} && ${command}`;
}
