// The shell text of our part of a git hook. It removes emptied directories by itself, because git is often run where
// Node is not on the PATH, and because starting Node at each change of the index would be slow.
import { INDEX_NAME, MAP_NAME } from "@project-map/core-model";
import { CACHE_DIR } from "../disk/state-dir.js";

export const HOOK_NAMES = ["post-checkout", "post-merge", "post-rewrite", "post-index-change"] as const;
export type HookName = (typeof HOOK_NAMES)[number];

export interface HookSetup {
  /** The root, from the top of the worktree. Empty for the top itself. */
  readonly prefix: string;
  /** The shell words that start the command where it is not on the PATH. */
  readonly fallback: string | undefined;
  /** Another tool has post-checkout and post-merge, so post-index-change stands in for them. */
  readonly standsIn: boolean;
}

const PATCH = '-C "$root" patch --git-hook';

export function quoteForShell(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** The first and last line of the part for one root. */
export function markersOf(prefix: string): [string, string] {
  const label = prefix ? `project-map ${JSON.stringify(prefix)}` : "project-map";
  return [`# >>> ${label}`, `# <<< ${label}`];
}

/** The `fallback` that a part was written with. */
export function fallbackIn(part: string): string | undefined {
  return /patch --git-hook \|\| (.*) -C "\$root" patch --git-hook$/m.exec(part)?.[1];
}

/** Git lists a directory as a whole only if it tracks nothing there. Like git, this leaves the directory that the user is in. */
const PRUNE = `prune() {
  [ -f "$1/${MAP_NAME}" ] && [ ! -L "$1" ] && [ ! -e "$1/.git" ] || return
  for entry in "$1"/* "$1"/.[!.]*; do prune "$entry"; done
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    case \${entry##*/} in ${MAP_NAME} | ${INDEX_NAME}) continue ;; esac
    [ ! -e "$entry" ] && [ ! -L "$entry" ] || return
  done
  [ -z "$(grep -sL '^format: project-map/' "$1/${MAP_NAME}" "$1/${INDEX_NAME}")" ] || return
  rm -f "$1/${MAP_NAME}" "$1/${INDEX_NAME}"
  case "./$GIT_PREFIX" in "$1"/*) ;; *) rmdir "$1" ;; esac
}
git --literal-pathspecs ls-files -z -o --directory -- "$root" | LC_ALL=C tr '\\n\\0' '?\\n' | LC_ALL=C grep '/$' |
  while IFS= read -r dir; do prune "./\${dir%/}"; done`;

/**
 * The first argument is 1 after a change to the working tree, but 0 after `git rm` and `git apply`, as it is after
 * `git status`. Only the command line tells them apart. `git add` and `git mv` leave an emptied directory, and so must we.
 */
const ONLY_IF_FILES_WENT = `[ -z "$GIT_INDEX_FILE" ] || exit
caller=" $(tr '\\0' ' ' <"/proc/$PPID/cmdline" || ps -o args= -p "$PPID") "
case $1$caller in 1* | *" rm "* | *" am "* | *" apply "*) ;; *) exit ;; esac`;

/** These change the index many times in a row, or not the working tree. */
const ONLY_AFTER_A_SWITCH = `case $1$caller in 0* | *" rebase "* | *" stash "* | *" commit "*) exit ;; esac`;

/** The part runs in a subshell with no input, so that the rest of the hook finds all as git gave it. */
export function partFor(name: HookName, { prefix, fallback, standsIn }: HookSetup): string {
  const refresh = ["project-map", ...(fallback ? [fallback] : [])].map((command) => `${command} ${PATCH}`).join(" || ");
  const steps: Record<HookName, string[]> = {
    "post-checkout": [PRUNE, refresh],
    "post-merge": [PRUNE, refresh],
    "post-rewrite": ['[ "$1" != amend ] || exit', PRUNE, refresh],
    "post-index-change": [ONLY_IF_FILES_WENT, PRUNE, ...(standsIn ? [ONLY_AFTER_A_SWITCH, refresh] : [])],
  };
  const [first, last] = markersOf(prefix);
  return [
    first,
    "# Removes directories that hold nothing but maps, and keeps the maps fresh. `project-map clean` takes this part out.",
    "(",
    "set +efu",
    `root=${quoteForShell(prefix ? `./${prefix}` : ".")}`,
    `[ -f "$root/${INDEX_NAME}" ] || [ -f "$root/${CACHE_DIR}/head" ] || exit`,
    ...steps[name],
    ") </dev/null 2>/dev/null || :",
    `${last}\n`,
  ].join("\n");
}
