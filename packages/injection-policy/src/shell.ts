import { type Step, splitSteps } from "./shell-steps.js";

/** What a shell command evidently does. This is a reading of plain commands, not a shell: doubt means `mayWrite`. */
export interface ShellEffects {
  /** Arguments of programs that print files, from the directory where the command starts. Some may not be files. */
  readonly printed: readonly string[];
  readonly searches: boolean;
  readonly mayWrite: boolean;
}

const PRINTS = /^(cat|head|tail|nl|bat|sed -n)( |$)/;
const SEARCHES = /^(rg|grep|git grep)( |$)/;
const LOOKS = /^(cd|ls|pwd|wc|echo|which|stat|git (status|diff|log|show|blame|ls-files|rev-parse))( |$)/;
/** Options with which one of those programs writes a file or starts another program. */
const WRITING_OPTION = /^(--(output|pre|pager|open-files|hostname-bin)|-O)/;
/** Any other script may write (`w`) or run a program (`e`). */
const SED_PRINT = /^(?:(?:\d+|\$|\/[^/\\[]*\/)(?:,(?:\+?\d+|\$|\/[^/\\[]*\/))?[pq](?:; ?|$))+$/;
/** A longer command is a script or holds a file's text. The limit bounds all work here. */
const MAX_COMMAND = 10_000;

function runs({ words }: Step, programs: RegExp): boolean {
  return programs.test(words.slice(0, 2).join(" "));
}

function onlyLooks(step: Step): boolean {
  const [program, , script = "", ...files] = step.words;
  if (!step.isPlain || program === undefined) return step.isPlain;
  if (program === "sed" && (!SED_PRINT.test(script) || files.some((word) => word.startsWith("-")))) return false;
  const isKnown = [PRINTS, SEARCHES, LOOKS].some((programs) => runs(step, programs));
  return isKnown && !step.words.some((word) => WRITING_OPTION.test(word) && !word.startsWith("--pretty"));
}

/** Whether what a step prints comes out of its pipeline, as opposed to a count or a search of it. */
function isShown(steps: readonly Step[], index: number): boolean {
  const last = steps.findIndex(({ next }, i) => i >= index && next !== "|");
  const pipeline = steps.slice(index, last + 1);
  const readsPipe = ({ words }: Step): boolean => words.slice(1).every((word) => /^[-+\d]/.test(word));
  const prints = (step: Step): boolean => step.isPlain && !step.isRedirected && runs(step, PRINTS);
  return pipeline.every(prints) && pipeline.slice(1).every(readsPipe);
}

/** Follows `cd` for as long as its target is written out. */
function findPrinted(steps: readonly Step[]): string[] {
  const printed: string[] = [];
  let dir = "";
  const fromStart = (path: string): string => (path.startsWith("/") ? path : dir + path);
  for (const [i, step] of steps.entries()) {
    const [program, target = "~"] = step.words;
    if (program === "cd") {
      // In a pipeline or in the background, `cd` moves a shell of its own.
      if (/^[-~]|[$*]/.test(target) || /^[|&]$/.test(step.next) || steps[i - 1]?.next === "|") break;
      dir = `${fromStart(target).replace(/\/$/, "")}/`;
    } else if (isShown(steps, i)) {
      printed.push(...step.words.slice(1).flatMap((word) => (word[0] === "-" ? [] : fromStart(word))));
    }
  }
  return printed;
}

export function readShellCommand(command: string): ShellEffects {
  if (command.length > MAX_COMMAND) return { printed: [], searches: false, mayWrite: true };
  const steps = splitSteps(command);
  return {
    printed: findPrinted(steps),
    searches: steps.some((step) => runs(step, SEARCHES)) && !command.includes(".pi-map"),
    mayWrite: !steps.every(onlyLooks),
  };
}
