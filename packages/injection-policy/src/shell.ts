import { posix } from "node:path";
import { type Step, splitSteps } from "./shell-steps.js";

/** What a shell command evidently does. This is a reading of plain commands, not a shell: doubt means `mayWrite`. */
export interface ShellEffects {
  /** Arguments of programs that print files, from the directory where the command starts. Some may not be files. */
  readonly printed: readonly string[];
  /** Where the command leaves its shell, from the same directory, if that can be told. */
  readonly endDir?: string;
  readonly searches: boolean;
  readonly mayWrite: boolean;
}

const PRINTS = /^(cat|head|tail|nl|bat|sed -n|Get-Content|Select-Object)( |$)/;
const SEARCHES = /^(rg|grep|git grep|Select-String)( |$)/;
const LOOKS = /^(cd|ls|Get-ChildItem|pwd|wc|echo|which|stat|git (status|diff|log|show|blame|ls-files|rev-parse))( |$)/;
/** Options with which one of those programs writes a file or starts another program. */
const WRITING_OPTION = /^(--(output|pre|pager|open-files|hostname-bin)|-O)/;
/** Any other script may write (`w`) or run a program (`e`). */
const SED_PRINT = /^(?:(?:\d+|\$|\/[^/\\[]*\/)(?:,(?:\+?\d+|\$|\/[^/\\[]*\/))?[pq](?:; ?|$))+$/;
const ABSOLUTE = /^(\/|[a-z]:[/\\])/i;
/** A longer command is a script or holds a file's text. The limit bounds all work here. */
const MAX_COMMAND = 10_000;
/** Each printed path repeats the directory, which a chain of `cd`s could make as long as the command. */
const MAX_DIR = 512;

function runs({ words }: Step, programs: RegExp): boolean {
  return programs.test(words.slice(0, 2).join(" "));
}

function onlyLooks(step: Step): boolean {
  const [program, , script = "", ...files] = step.words;
  if (!step.isPlain || program === undefined) return step.isPlain;
  if (program === "sed" && (!SED_PRINT.test(script) || files.some((word) => word.startsWith("-")))) return false;
  // PowerShell's own commands run a script that is given in braces.
  if (/^[A-Z]/.test(program) && step.words.some((word) => word.includes("{"))) return false;
  const isKnown = [PRINTS, SEARCHES, LOOKS].some((programs) => runs(step, programs));
  return isKnown && !step.words.some((word) => WRITING_OPTION.test(word) && !word.startsWith("--pretty"));
}

/** The steps whose output comes out of their pipeline, as opposed to a count or a search of it. */
function findShown(steps: readonly Step[]): Set<Step> {
  const shown = new Set<Step>();
  let isPassedOn = false;
  for (const step of steps.toReversed()) {
    const isShown: boolean =
      step.isPlain && !step.isRedirected && runs(step, PRINTS) && (step.next !== "|" || isPassedOn);
    if (isShown) shown.add(step);
    isPassedOn = isShown && step.words.slice(1).every((word) => /^[-+\d]/.test(word));
  }
  return shown;
}

/** Follows `cd` for as long as its target is written out. */
function follow(steps: readonly Step[]): Pick<ShellEffects, "printed" | "endDir"> {
  const shown = findShown(steps);
  const printed = new Set<string>();
  let dir = ".";
  const fromStart = (path: string): string => (ABSOLUTE.test(path) ? posix.normalize(path) : posix.join(dir, path));
  for (const [i, step] of steps.entries()) {
    const [program, target = "~"] = step.words;
    if (program === "cd") {
      dir = fromStart(`${target || "."}/.`);
      // In a pipeline or in the background, `cd` moves a shell of its own.
      const isApart = /^[|&]$/.test(step.next) || steps[i - 1]?.next === "|";
      if (isApart || /^[-~]|[$*]/.test(target) || dir.length > MAX_DIR) return { printed: [...printed] };
    } else if (shown.has(step)) {
      for (const word of step.words.slice(1)) if (word[0] !== "-") printed.add(fromStart(word));
    }
  }
  return { printed: [...printed], endDir: dir };
}

export function readShellCommand(command: string): ShellEffects {
  if (command.length > MAX_COMMAND) return { printed: [], searches: false, mayWrite: true };
  const steps = splitSteps(command);
  return {
    ...follow(steps),
    searches: steps.some((step) => runs(step, SEARCHES)) && !command.includes(".pi-map"),
    mayWrite: !steps.every(onlyLooks),
  };
}
