import { fromAbove } from "@project-map/core-model";
import { listPlaces } from "./joined.js";
import { openProject } from "./open-project.js";
import type { Project } from "./project.js";
import { type TreeWatcher, watchTree } from "./watch-tree.js";

export interface ProjectWatcher extends TreeWatcher {
  /** Starts again if a repository has joined or left. True if so, since changes may have been missed meanwhile. */
  followRepositories(): Promise<boolean>;
}

const placesOf = (project: Project): string => JSON.stringify(listPlaces(project).map(({ dir }) => dir));

/** Watches a project and each joined repository, by its own ignore rules. Paths are from the project's root. */
export async function watchProject(
  first: Project,
  onChange: (path: string) => void,
  onError: (error: unknown) => void,
): Promise<ProjectWatcher> {
  let watched = "";
  const watchers: TreeWatcher[] = [];
  const close = (): Promise<unknown> => Promise.all(watchers.splice(0).map((each) => each.close()));
  const start = async (project: Project): Promise<void> => {
    watched = placesOf(project);
    for (const { dir, project: each } of listPlaces(project)) {
      const started = watchTree(each, (path) => onChange(fromAbove(dir, path)), onError);
      // A repository that git cannot read must not end the watch of the others.
      const watcher = await (each === project ? started : started.catch(onError));
      if (watcher) watchers.push(watcher);
    }
  };
  await start(first);
  return {
    close,
    async followIgnoreRules() {
      for (const each of watchers) await each.followIgnoreRules();
    },
    async followRepositories() {
      // The patch has reported what keeps the project from being opened.
      const project = await openProject(first.root, ".").catch(() => undefined);
      if (!project || placesOf(project) === watched) return false;
      await close();
      await start(project);
      return true;
    },
  };
}
