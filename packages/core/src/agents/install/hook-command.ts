// Finds our call in a hook's shell command, however the user has wrapped it, and takes it out again.
import { findName, type Program } from "./command.js";

/**
 * Follows our call, so that the hook is silent and succeeds where project-map is missing. Hosts run one text in sh,
 * PowerShell or cmd, and the hook ignores the extra argument that each of them gives it.
 *
 * Sh and PowerShell take `'"'` for that argument and stop at `#`. The variable is unset: `/dev/null` to sh, `$null` to
 * PowerShell, whose version 5 has no `||`. Cmd takes all between the double quotes for the argument, and runs the rest.
 */
const guardWith = (more: string): string => ` '"' 2>\${null-/dev/null}; exit 0${more} #" 2>nul & exit 0`;
export const GUARD = guardWith("");
/** PowerShell also stops saying that the command is missing, for a host that would show that. Sh has left by then. */
export const QUIET_GUARD = guardWith("; trap {continue}");
/** Either guard, with or without its part for cmd. It counts as the call's last word. */
const ANY_GUARD = /(?:'"' )?2>\$\{null-\/dev\/null\}; exit 0(?:; trap \{continue\})?(?: #" 2>nul & exit 0)?/;
const NOTHING_BUT_GUARD = new RegExp(`^( ${ANY_GUARD.source})?$`);

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[<>]&|&>|[^\s;&|()])+/;
const TOKEN = new RegExp(`(&&|\\|\\||[;\\n|]|&(?!>))|(#[^\\n]*)|${ANY_GUARD.source}|${WORD.source}`, "gs");
/** Words that open or close a compound command. */
const SYNTAX = /^(if|then|elif|else|fi|do|done|[{}!])$/;
/** Commands that only prepare for another, or decide whether it runs. */
const GLUE = /^(\w+=.*|true|:|which|type|hash|test|\[\[?|cd|export|set|source|\.|trap|\d?>.*)$/s;
const PRINTS_ITS_WORDS = /^(echo|printf|grep|rg)$/;

interface Word {
  /** Without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** One simple command of a list or a pipeline. */
interface Step {
  /** What stands between it and the step before. */
  readonly separator: string;
  readonly words: Word[];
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

/** Those of a script that is given to `sh -c` stand in its place. */
function splitSteps(command: string, offset = 0): Step[] {
  const steps: Step[] = [{ separator: "", words: [] }];
  for (const { 0: raw, 1: separator, 2: comment, index } of command.matchAll(TOKEN)) {
    if (comment) continue;
    const words = steps.at(-1)?.words ?? [];
    const start = offset + index;
    // Before a program, `&` is how PowerShell calls it.
    if (separator && (separator !== "&" || words.length > 0)) steps.push({ separator, words: [] });
    else if (/^(-l?c|-Command|\/c)$/i.test(words.at(-1)?.text ?? "") && /^(["']).* hook .*\1$/s.test(raw))
      steps.splice(-1, 1, ...splitSteps(raw.slice(1, -1), start + 1), { separator: "", words: [] });
    else if (words.length > 0 || !SYNTAX.test(raw)) words.push({ text: unquote(raw), start, end: start + raw.length });
  }
  return steps.filter(({ words }) => words.length > 0);
}

/** Whether a step is there only for the sake of our call. */
function isGlue({ separator, words }: Step, at: number, steps: readonly Step[]): boolean {
  const texts = words
    .map(({ text }) => text)
    .filter((text, place) => place === words.length - 1 || !/^\w+=/.test(text));
  const [first = "", second = ""] = texts;
  // What is said or decided when our call fails, or is missing.
  const isFallback = separator === "||" && steps[at - 1]?.words.some(({ text }) => /project-map|^hook$/.test(text));
  if (first === "exit") return isFallback === true || !/^[1-9]/.test(second);
  if (first === "echo") return isFallback === true && !texts.some((text) => /^>(?!&)/.test(text));
  return GLUE.test(first) || (first === "command" && second === "-v");
}

function cut(command: string, start: number, end: number): string {
  const [head, tail] = [command.slice(0, start), command.slice(end)];
  const [before, after] = [/(&&|[;\n])\s*$/.exec(head), /^\s*(&&|[;\n])\s*/.exec(tail)];
  const earlier = before ? head.slice(0, before.index).trimEnd() : "";
  // What was piped into our call must still be read.
  if (/[^|]\|\s*$/.test(head)) return `${head}cat >/dev/null${tail}`;
  // A branch cannot be left empty, and a pipe needs something before it.
  if (/^\s*\|(?!\|)/.test(tail)) return `${head}true${tail}`;
  if (earlier && !/(^|\s)(then|else|do|[{(])$/.test(earlier)) return earlier + tail;
  return after && head.trim() === "" ? tail.slice(after[0].length) : `${head}true${tail}`;
}

/** `isOurs` judges the name of the program that is given `hook <host>`. */
export function findCall(command: string, host: string, isOurs: (word: string) => boolean): Call | undefined {
  const steps = splitSteps(command);
  for (const { words } of steps) {
    const texts = words.map(({ text }) => text);
    const at = texts.findIndex((_, index) => texts[index + 1] === "hook" && texts[index + 2] === host);
    const [first, name, last] = [words[0], words[at], words.at(-1)];
    if (!first || !name || !last || !isOurs(findName(texts.slice(0, at + 1)))) continue;
    if (PRINTS_ITS_WORDS.test(first.text)) continue;
    const args = /^\d+$/.test(texts[at + 3] ?? "") ? texts.slice(at + 3, at + 4) : [];
    const tail = command.slice(words[at + 2 + args.length]?.end);
    const isOnlyOurs = steps.every((step, place) => step.words === words || isGlue(step, place, steps));
    return {
      program: texts.slice(0, at + 1),
      launcher: command.slice(first.start, name.end),
      args,
      isAlone: first.start === 0 && NOTHING_BUT_GUARD.test(tail),
      rest: isOnlyOurs ? undefined : cut(command, first.start, last.end),
    };
  }
  return undefined;
}
