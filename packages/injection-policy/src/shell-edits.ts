// A file that changes while a command runs may be the user's doing, as during a long run of the tests. So only a
// command that evidently edits is credited with a change, and if it spells out its files, only with a change to those.
import { type Step, splitSteps } from "./shell-steps.js";

export interface ShellEdits {
  /** The last parts of the paths that it may change, or undefined if it may change any. */
  readonly names: readonly string[] | undefined;
  /** It moves HEAD by committing, which leaves the files as they are. */
  readonly commits: boolean;
}

/** What follows this much of a command is a script or a file's text. */
const MAX_COMMAND = 10_000;
const LEAD = /^(\w+=.*|do|then|else|if|while|!|\{|time|env|sudo|command|exec)$/s;
/** These change no file but those that they are given. */
const FILE_TOOLS =
  /^(mv|cp|rm|unlink|tee|touch|truncate|git (mv|rm)|(Move|Copy|Remove|Rename|New)-Item|(Set|Add)-Content|Out-File)( |$)/;
const STREAM_EDITORS = /^(g?sed|perl|ruby|g?awk)$/;
const IN_PLACE = /^(-[a-zA-Z0-9]*i|--in-place)/;
const REWRITERS =
  /^(patch|apply_?patch|ed|ex|sd|rename|comby|fastmod|jscodeshift|black|isort|rector|-delete|--(write|fix|rewrite)(=.*)?|(\S+:)?(codemod|format|fix)(:\S+)?|\w*fmt)$/;
const INTERPRETERS = /^(node|deno|bun|tsx|ts-node|python[\d.]*|py|ruby|perl|php|(ba|z)?sh|pwsh)$/;
const SCRIPT = /\.(sh|py|[cm]?js|rb|pl|ps1)$/;
const RUNS_CHECKS = /^\S*(test|spec\b|jest|build|lint|check|serve|bench|install)\S*$/;
/** These bring in work that is not the agent's, or put its own aside. */
const MOVES_TREE = /^(checkout|switch|pull|merge|rebase|stash|reset|restore|cherry-pick|revert|am|bisect|submodule)$/;
const NEW_BRANCH = /^git (checkout|switch)( -q)? -[bBcC] \S+$/;
/** A path that stands for files which it does not name. */
const OPEN_PATH = /[*?[{$`]|(^|\/)\.\.?\/?$/;

const nameIn = (word: string): string => word.split(/[/\\]/).findLast(Boolean) ?? "";

/** From the program on, which is given without its directory, and for git without the options before its command. */
function wordsOf({ words }: Step): string[] {
  const start = words.findIndex((word) => !LEAD.test(word));
  const [path = "", ...args] = start < 0 ? [] : words.slice(start);
  if (nameIn(path) !== "git") return [nameIn(path), ...args];
  const command = args.findIndex((word, at) => !word.startsWith("-") && !/^-[cC]$/.test(args[at - 1] ?? ""));
  return ["git", ...(command < 0 ? [] : args.slice(command))];
}

/** With those of a script that is given to a shell, as in `bash -c "…"`. */
function listSteps(command: string): Step[] {
  return splitSteps(command).flatMap((step) => {
    const words = wordsOf(step);
    const script = /^(ba|z)?sh -\w*c$/.test(words.slice(0, 2).join(" ")) ? words[2] : undefined;
    return script === undefined ? { ...step, words } : listSteps(script);
  });
}

function movesTree(words: readonly string[]): boolean {
  const [program, command = "", action] = words;
  if (program === "gh") return action === "checkout";
  return program === "git" && MOVES_TREE.test(command) && !NEW_BRANCH.test(words.join(" "));
}

/** The words that may be the paths which the program changes, if it changes only those. */
function findOperands(words: readonly string[]): string[] | undefined {
  const [program = "", ...args] = words;
  if (FILE_TOOLS.test(words.slice(0, 2).join(" ")))
    return args.slice(program === "git" ? 1 : 0).filter((word) => !word.startsWith("-"));
  if (!STREAM_EDITORS.test(program) || !args.some((word) => IN_PLACE.test(word))) return undefined;
  const isScript = (_: string, at: number): boolean => /^-\w*e$/.test(args[at - 1] ?? "");
  // On macOS an empty word follows `-i`.
  const rest = args.filter((word, at) => /^[^-]/.test(word) && !isScript(word, at));
  return args.some(isScript) ? rest : rest.slice(1);
}

function editsUnnamed(words: readonly string[]): boolean {
  const [program = "", command] = words;
  if (program === "git") return command === "apply";
  if (/^(echo|printf|cat|rg|grep|ls|cd|mkdir)$/.test(program)) return false;
  const isHandedOn = /^(xargs|find|fd)$/.test(program) && words.some((_, at) => findOperands(words.slice(at)));
  if (isHandedOn || words.some((word) => REWRITERS.test(word))) return true;
  const runsScript = words.slice(0, 3).some((word) => INTERPRETERS.test(word)) || SCRIPT.test(program);
  return runsScript && !words.some((word) => RUNS_CHECKS.test(word));
}

/** Undefined for a command whose changes, if it makes any, cannot be taken for the agent's own edits. */
export function readShellEdits(command: string): ShellEdits | undefined {
  const steps = listSteps(command.slice(0, MAX_COMMAND));
  if (steps.some(({ words }) => movesTree(words))) return undefined;
  const commits = steps.some(({ words }) => words[0] === "git" && words[1] === "commit");
  const names = new Set<string>();
  for (const { words, written } of steps) {
    const operands = findOperands(words);
    const paths = [...(operands ?? []), ...written];
    const isOpen = operands ? operands.length === 0 : editsUnnamed(words);
    if (isOpen || paths.some((path) => OPEN_PATH.test(path))) return { names: undefined, commits };
    for (const path of paths) names.add(nameIn(path));
  }
  // What follows the `<<` of a here-document is not read, and may hold the target or other steps.
  const rest = /<<.*/.exec(command)?.[0];
  const hasUnread = command.length > MAX_COMMAND || (rest !== undefined && (names.size > 0 || /[>|]/.test(rest)));
  if (hasUnread) return { names: undefined, commits };
  return names.size > 0 ? { names: [...names], commits } : undefined;
}
