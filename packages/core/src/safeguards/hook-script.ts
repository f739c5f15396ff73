// The shell text of our part of a git hook. It removes emptied directories by itself, because git is often run where
// Node is not on the PATH, and because starting Node at each change of the index would be slow.
import { INDEX_NAME, MAP_NAME, quoteForShell } from "@project-map/core-model";
import { markersOf } from "../base/markers.js";
import { CACHE_DIR, IGNORE_ALL, KEEP_NOTES, LEDGER, NOTES_DIR, STATE_DIR, VIEW_FILE } from "../disk/state-dir.js";
import { blockFor } from "../pipeline/git-policy.js";

export const HOOK_NAMES = ["post-checkout", "post-merge", "post-rewrite", "post-index-change"] as const;
export type HookName = (typeof HOOK_NAMES)[number];

export interface HookSetup {
  /** The root, from the top of the worktree. Empty for the top itself. */
  readonly prefix: string;
  /** The shell words that start the command where it is not on the PATH. */
  readonly fallback: string | undefined;
  /** One of the other three hooks cannot take the part, so post-index-change stands in for it. */
  readonly standsIn: boolean;
}

const PATCH = '-C "$root" patch --git-hook';

/** The `fallback` that a part was written with. */
export function fallbackIn(part: string): string | undefined {
  return /patch --git-hook \|\| (.*) -C "\$root" patch --git-hook$/m.exec(part)?.[1];
}

const onOneLine = (text: string): string => quoteForShell(text.replaceAll("\n", "|"));

/** True during a rebase that has commits left to apply. */
const MIDWAY = `midway() {
  grep -Eq '^([prefs]|pick|reword|edit|fixup|squash) ' "$(git rev-parse --git-path rebase-merge/git-rebase-todo)"
}`;

/** True for a file that we wrote and can write again. Notes were paid for, and so are never among them. */
const DISPOSABLE = `disposable() {
  [ ! -L "$1" ] || return
  case $1 in
    */${MAP_NAME} | */${INDEX_NAME}) grep -q '^format: project-map/' "$1" ;;
    */${CACHE_DIR} | */${VIEW_FILE} | */${LEDGER}) ;;
    */${NOTES_DIR}) [ -r "$1" ] && [ -z "$(ls -A "$1")" ] ;;
    */${STATE_DIR}) [ -d "$1" ] && only_ours "$1" && ! midway ;;
    */${STATE_DIR}/.gitignore) case $(tr '\\n' '|' <"$1") in ${onOneLine(IGNORE_ALL)} | ${onOneLine(KEEP_NOTES)}) ;; *) false ;; esac ;;
    */.gitignore) [ "$(tr '\\n' '|' <"$1")" = ${onOneLine(`${blockFor("").join("\n")}\n`)} ] ;;
    *) false ;;
  esac
}
only_ours() {
  [ -r "$1" ] || return
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    [ ! -e "$entry" ] && [ ! -L "$entry" ] || disposable "$entry" || return
  done
}`;

/**
 * Git lists a directory as a whole only if it tracks nothing there. Like git, this removes emptied parents, and leaves the
 * directory that the user is in. A root outlasts the middle of a rebase, since nothing would map it again.
 */
const PRUNE = `${MIDWAY}
${DISPOSABLE}
drop() { case "./$GIT_PREFIX" in "$1"/*) false ;; *) rmdir "$1" ;; esac; }
prune() {
  [ -f "$1/${MAP_NAME}" ] || [ -d "$1/${STATE_DIR}" ] || return
  [ ! -L "$1" ] && [ ! -e "$1/.git" ] || return
  for entry in "$1"/* "$1"/.[!.]*; do prune "$entry"; done
  only_ours "$1" || return
  rm -rf "$1/${MAP_NAME}" "$1/${INDEX_NAME}" "$1/${STATE_DIR}" "$1/.gitignore"
  drop "$1"
}
git --literal-pathspecs ls-files -z -o --directory -- "$root" | LC_ALL=C tr '\\n\\0' '?\\n' | LC_ALL=C grep '/$' |
  while IFS= read -r dir; do prune "./\${dir%/}"; done
dir=$root
[ -e "$dir" ] || while dir=\${dir%/*} && [ "$dir" != . ] && { [ ! -e "$dir" ] || drop "$dir"; }; do :; done`;

const ONLY_IF_MAPPED = `[ -f "$root/${INDEX_NAME}" ] || [ -f "$root/${CACHE_DIR}/head" ] || exit`;

/**
 * The first argument is 1 after a change to the working tree, but 0 after `git rm` and `git apply`, as it is after
 * `git status`. Only the command line tells them apart. `git add` and `git mv` leave an emptied directory, and so must we.
 */
function onlyIfFilesWent(standsIn: boolean): string {
  // After a conflict, a rebase may end with nothing but a commit, whose message file gives it away.
  const resumed = standsIn ? ' | *" commit "*"/rebase-merge/"*' : "";
  return `[ -z "$GIT_INDEX_FILE" ] || exit
caller=" $(tr '\\0' ' ' <"/proc/$PPID/cmdline" || ps -o args= -p "$PPID") "
case $1$caller in 1* | *" rm "* | *" am "* | *" apply "*${resumed}) ;; *) exit ;; esac`;
}

/** A stash changes the index many times in a row, and so does a rebase, of which only the end counts. */
const ONLY_AFTER_A_SWITCH = `case $1$caller in
  *" --abort "* | *" am "*) ;;
  *" rebase "* | *"/rebase-merge/"*) ! midway || exit ;;
  0* | *" stash "* | *" commit "*) exit ;;
esac`;

/** The part runs in a subshell with no input, so that the rest of the hook finds all as git gave it. */
export function partFor(name: HookName, { prefix, fallback, standsIn }: HookSetup): string {
  const commands = ["project-map", ...(fallback ? [fallback] : [])].map((command) => `${command} ${PATCH}`);
  // The pruning may have taken the root itself.
  const refresh = `${ONLY_IF_MAPPED}\n${commands.join(" || ")}`;
  const steps: Record<HookName, string[]> = {
    "post-checkout": [PRUNE, refresh],
    "post-merge": [PRUNE, refresh],
    "post-rewrite": ['[ "$1" != amend ] || exit', PRUNE, refresh],
    "post-index-change": [onlyIfFilesWent(standsIn), PRUNE, ...(standsIn ? [ONLY_AFTER_A_SWITCH, refresh] : [])],
  };
  const [first, last] = markersOf(prefix);
  return [
    first,
    "# Removes directories that hold nothing but maps, and keeps the maps fresh. `project-map clean` takes this part out.",
    "(",
    "set +efu",
    `root=${quoteForShell(prefix ? `./${prefix}` : ".")}`,
    ONLY_IF_MAPPED,
    ...steps[name],
    ") </dev/null 2>/dev/null || :",
    `${last}\n`,
  ].join("\n");
}
