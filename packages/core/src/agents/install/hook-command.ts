// Finds our call in a hook's shell command, however the user has wrapped it, and takes it out again.
import { findName, type Program } from "./command.js";

/**
 * Follows our call, so that the hook is silent and succeeds where project-map is missing. Hosts run one text in sh and,
 * on Windows, in PowerShell, whose version 5 has no `||`. The variable is unset: `/dev/null` to sh, `$null` to PowerShell.
 */
// biome-ignore lint/suspicious/noTemplateCurlyInString: the shell expands it
export const GUARD = " 2>${null-/dev/null}; exit 0";
/** PowerShell also stops saying that the command is missing, for a host that would show that. Sh has left by then. */
export const QUIET_GUARD = `${GUARD}; trap {continue}`;

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[<>]&|&>|[^\s;&|()])+/;
const TOKEN = new RegExp(`(&&|\\|\\||[;\\n])|${WORD.source}|[&|]`, "gs");
/** Words that open or close a compound command. */
const SYNTAX = /^(if|then|elif|else|fi|do|done|[{}!])$/;
/** Commands that only prepare for another, or decide whether it runs and how it ends. */
const GLUE = /^(\w+=.*|true|:|exit|which|type|hash|test|\[\[?|cd|export|set|source|\.|trap|echo)$/s;
const PRINTS_ITS_WORDS = /^(echo|printf|grep|rg)$/;

interface Word {
  /** Without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Call {
  readonly program: Program;
  /** The program as the command spells it. */
  readonly launcher: string;
  /** `2` for the handler that carries the rest of a block. */
  readonly args: readonly string[];
  /** The command is the call, with our guard or without it, and nothing else. */
  readonly isAlone: boolean;
  /** What must stay of the command when the call goes. Undefined if it does nothing else. */
  readonly rest: string | undefined;
}

/** A backslash stays where it escapes nothing of the shell's, as in a path on Windows. */
function unquote(word: string): string {
  return word.replace(/'([^']*)'|"([^"]*)"|\\([ '"])/g, (_, single, double, escaped) => single ?? double ?? escaped);
}

/** The pipelines of a list, with those of a script that is given to `sh -c` in its place. */
function splitList(command: string, offset = 0): Word[][] {
  const list: Word[][] = [[]];
  for (const { 0: raw, 1: separator, index } of command.matchAll(TOKEN)) {
    const words = list.at(-1) ?? [];
    const start = offset + index;
    if (separator) list.push([]);
    else if (/^(-l?c|-Command|\/c)$/i.test(words.at(-1)?.text ?? "") && /^(["']).* hook .*\1$/s.test(raw))
      list.splice(-1, 1, ...splitList(raw.slice(1, -1), start + 1), []);
    else if (words.length > 0 || !SYNTAX.test(raw)) words.push({ text: unquote(raw), start, end: start + raw.length });
  }
  return list.filter((words) => words.length > 0);
}

function isGlue(words: readonly Word[]): boolean {
  const [first = "", second] = words
    .map(({ text }) => text)
    .filter((text, at, all) => at === all.length - 1 || !/^\w+=/.test(text));
  const hasEffect = words.some(({ text }) => text === "|" || (first === "echo" && /^>(?!&)/.test(text)));
  return !hasEffect && (GLUE.test(first) || /^\d?>/.test(first) || (first === "command" && second === "-v"));
}

function cut(command: string, start: number, end: number): string {
  const guard = [QUIET_GUARD, GUARD].find((each) => command.startsWith(each, end - GUARD.indexOf(";")));
  const [head, tail] = [command.slice(0, start), command.slice(guard ? end - GUARD.indexOf(";") + guard.length : end)];
  const [before, after] = [/(&&|[;\n])\s*$/.exec(head), /^\s*(&&|[;\n])\s*/.exec(tail)];
  const earlier = before ? head.slice(0, before.index).trimEnd() : "";
  // A branch cannot be left empty.
  if (earlier && !/(^|\s)(then|else|do|[{(])$/.test(earlier)) return earlier + tail;
  return after && head.trim() === "" ? tail.slice(after[0].length) : `${head}true${tail}`;
}

/** `isOurs` judges the name of the program that is given `hook <host>`. */
export function findCall(command: string, host: string, isOurs: (word: string) => boolean): Call | undefined {
  const list = splitList(command);
  for (const words of list) {
    const texts = words.map(({ text }) => text);
    const at = texts.findIndex((_, index) => texts[index + 1] === "hook" && texts[index + 2] === host);
    const [first, name, last] = [words[0], words[at], words.at(-1)];
    if (!first || !name || !last || !isOurs(findName(texts.slice(0, at + 1)))) continue;
    if (PRINTS_ITS_WORDS.test(first.text) && !texts.includes("|")) continue;
    const args = /^\d+$/.test(texts[at + 3] ?? "") ? texts.slice(at + 3, at + 4) : [];
    const tail = command.slice(words[at + 2 + args.length]?.end);
    return {
      program: texts.slice(0, at + 1),
      launcher: command.slice(first.start, name.end),
      args,
      isAlone: first.start === 0 && ["", GUARD, QUIET_GUARD].includes(tail),
      rest: list.every((other) => other === words || isGlue(other)) ? undefined : cut(command, first.start, last.end),
    };
  }
  return undefined;
}
