import { join } from "node:path";
import { nameOf, ROOT } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { PatchResult } from "../base/results.js";
import { isGitTop } from "../discovery/git-top.js";
import { openProject } from "../discovery/open-project.js";
import { type Project, requireMaps } from "../discovery/project.js";
import { watchProject } from "../discovery/watch-project.js";
import { gitDirOf } from "../discovery/worktrees.js";
import { statOf } from "../disk/read-file.js";
import { patchBy } from "./patch.js";

export interface WatchOptions extends CommonOptions {
  /** Ends the watch, which then resolves. */
  readonly signal: AbortSignal;
  /** Called once at the start, when changes are being watched and earlier ones are patched, and after each patch. */
  readonly onPatch?: ((result: PatchResult) => void) | undefined;
  /** Called when a patch fails, as it does while the config is half written. The watch goes on. */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** As for `init`, should a new joined repository have to be mapped. */
  readonly script?: string | undefined;
}

const QUIET_MS = 150;
/** A stream of changes that never pauses is still patched this often. */
const LONGEST_WAIT_MS = 2000;

/** Collects changed paths, and hands them over in batches once they stop coming. */
function createBatcher(signal: AbortSignal): { add(path: string): void; next(): Promise<string[]> } {
  const pending = new Set<string>();
  let firstAt = 0;
  let timer: NodeJS.Timeout | undefined;
  let isDue = false;
  let wake = (): void => {};
  const release = (): void => {
    clearTimeout(timer);
    isDue = true;
    wake();
  };
  signal.addEventListener("abort", release, { once: true });
  return {
    add(path) {
      if (pending.size === 0) firstAt = Date.now();
      pending.add(path);
      clearTimeout(timer);
      if (!signal.aborted) timer = setTimeout(release, Date.now() - firstAt > LONGEST_WAIT_MS ? 0 : QUIET_MS);
    },
    async next() {
      if (!isDue && !signal.aborted)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      const batch = [...pending];
      pending.clear();
      clearTimeout(timer);
      isDue = false;
      return batch;
    },
  };
}

/** `git clone` writes the index last. Mapped before that, a repository would lack its config and its manifests. */
function isCheckedOut({ root }: Project): boolean {
  return statOf(join(gitDirOf(root), "index")) !== undefined;
}

/** Patches after every change until the signal aborts. */
export async function watch(options: WatchOptions): Promise<void> {
  requireOptions("watch", options);
  const { cwd, signal, onPatch, onError, onProgress, onWait, parseInProcess, script } = options;
  if (!signal) throw new ProjectMapError("usage", "watch needs a signal, which ends it: pass an AbortController's.");
  const project = await openProject(cwd);
  const { root } = project;
  requireMaps(project);
  const batcher = createBatcher(signal);
  const isTop = (path: string): boolean => path === ROOT || isGitTop(join(root, path));
  const watcher = await watchProject(project, batcher.add, (error) => onError?.(error));
  try {
    // After a failure, and at the start, it is not known what changed.
    let files: string[] | undefined;
    while (!signal.aborted) {
      const result = await patchBy(
        { mayMap: isCheckedOut },
        { cwd: root, files, signal, onProgress, onWait, parseInProcess, script },
      ).catch((error: unknown) => {
        if (!signal.aborted) onError?.(error);
      });
      // Files that came and went within one batch are no mistake of the user's.
      if (result)
        onPatch?.({ ...result, ...diagnosed(result.diagnostics.filter(({ code }) => code !== "path-not-found")) });
      if (await watcher.followRepositories()) batcher.add(ROOT);
      const batch = await batcher.next();
      files = result ? batch : undefined;
      // An ignored path that was reported is new, such as a build directory, and need not be watched further.
      if (result?.ignored.length || batch.some((path) => isTop(path) || nameOf(path) === ".gitignore"))
        await watcher.followIgnoreRules();
    }
  } finally {
    await watcher.close();
  }
}
