// Ignored maps outlive the files around them, and other tools trip over the directory that they keep alive.
import { join, relative, resolve, sep } from "node:path";
import { type Config, quoteForShell } from "@project-map/core-model";
import type { Diagnostic } from "../base/diagnostic.js";
import { guardWrite, messageOf } from "../base/errors.js";
import type { Adjustment, Failure } from "../base/results.js";
import { runGit } from "../discovery/git.js";
import type { Project } from "../discovery/project.js";
import { commonDirOf } from "../discovery/worktrees.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { isAbandoned, isNeededElsewhere } from "../pipeline/git-policy.js";
import { addPart, canTakePart, listParts, readPart, removePart } from "./hook-file.js";
import { adviseOnClosedHooks, findHookOwner, listLfsHooks } from "./hook-owners.js";
import { fallbackIn, HOOK_NAMES, partFor } from "./hook-script.js";

/** Committed maps come and go with their files, and a patch in the middle of a rebase would stop it. */
export function wantsHooks({ gitHooks, gitPolicy }: Config): boolean {
  return gitHooks && gitPolicy !== "commit";
}

function placeHooks({ root }: Project, gitTop: string) {
  const local = join(followLinks(commonDirOf(gitTop)).real, "hooks");
  const show = (name: string): string => pathInside(root, join(local, name)) ?? join(local, name);
  return { local, prefix: relative(gitTop, root).split(sep).join("/"), show };
}

/** Takes our part out of the hooks, unless another worktree, which shares them, still needs it. Those of abandoned roots go too. */
export async function removeGitHooks(project: Project): Promise<{ adjusted: Adjustment[]; failures: Failure[] }> {
  const { root, gitTop } = project;
  const result = { adjusted: [] as Adjustment[], failures: [] as Failure[] };
  if (!gitTop) return result;
  const { local, prefix, show } = placeHooks(project, gitTop);
  const isNeeded = await isNeededElsewhere(gitTop, prefix, wantsHooks);
  const isDue = (each: string): boolean => (each === prefix ? !isNeeded : isAbandoned(gitTop, each));
  for (const name of HOOK_NAMES) {
    const [file, path] = [join(local, name), show(name)];
    const due = listParts(file).filter(isDue);
    try {
      if (guardWrite(path, () => due.map((each) => removePart(root, file, each))).includes(true))
        result.adjusted.push({ kind: "git-hook", action: "remove", path, tool: "git" });
    } catch (error) {
      result.failures.push({ path, message: messageOf(error) });
    }
  }
  return result;
}

/** Makes the hooks agree with the config. `script` is the command's file, for where `project-map` is not on the PATH. */
export async function setUpGitHooks(
  project: Project,
  script: string | undefined,
): Promise<{ adjusted: Adjustment[]; diagnostics: Diagnostic[] }> {
  const { root, gitTop, config } = project;
  const warn = (message: string): Diagnostic => ({ code: "git-hooks-not-set", message });
  if (!wantsHooks(config)) {
    const { adjusted, failures } = await removeGitHooks(project);
    return { adjusted, diagnostics: failures.slice(0, 1).map(({ message }) => warn(message)) };
  }
  const named = gitTop && (await runGit(gitTop, ["rev-parse", "--git-path", "hooks"]))?.replace(/\n$/, "");
  if (!gitTop || !named) return { adjusted: [], diagnostics: [] };
  const { local, prefix, show } = placeHooks(project, gitTop);
  const hooks = followLinks(resolve(gitTop, named)).real;
  const risk = "A checkout can leave directories that hold only maps.";
  const owner = findHookOwner(gitTop, hooks, hooks === local, prefix);
  if (owner) return { adjusted: [], diagnostics: owner.advice ? [warn(`${risk} ${owner.advice}`)] : [] };

  const taken = listLfsHooks(gitTop, local);
  const closed = HOOK_NAMES.filter((name) => taken.includes(name) || !canTakePart(join(local, name)));
  const fallback = script
    ? [process.execPath, followLinks(resolve(script)).real].map(quoteForShell).join(" ")
    : fallbackIn(HOOK_NAMES.map((name) => readPart(join(local, name), prefix) ?? "").join(""));
  const adjusted: Adjustment[] = [];
  const advice = closed.includes("post-index-change") && adviseOnClosedHooks(local, closed, prefix);
  const problems = advice ? [advice] : [];
  for (const name of HOOK_NAMES.filter((each) => taken.includes(each) || !closed.includes(each))) {
    const [path, action] = [join(local, name), taken.includes(name) ? "remove" : "add"] as const;
    const part = partFor(name, { prefix, fallback, standsIn: closed.length > 0 });
    const write = (): boolean =>
      action === "add" ? addPart(root, path, prefix, part) : removePart(root, path, prefix);
    try {
      if (guardWrite(show(name), write)) adjusted.push({ kind: "git-hook", action, path: show(name), tool: "git" });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return { adjusted, diagnostics: problems.slice(0, 1).map((problem) => warn(`${risk} ${problem}`)) };
}
