import { dirOf, indexPathOf, joinPath, mapPathOf } from "../paths.js";
import type { DirectoryInput, DirectoryModel, Note, Recipe, Workflow } from "./types.js";

/** One wording, no repeated task or target, and nothing empty. */
function normalise(workflows: readonly Workflow[]): Workflow[] {
  const byTask = new Map<string, Workflow>();
  for (const { symbols, test, ...workflow } of workflows) {
    const task = workflow.task
      .replaceAll("->", "to")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/\.$/, "")
      .replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
    const read = [...new Set(workflow.read)];
    if (task && read.length > 0 && !byTask.has(task)) byTask.set(task, { task, read, symbols, test });
  }
  return [...byTask.values()];
}

/** A note's workflows, less any target that is not this directory's to vouch for. */
function notedWorkflows({ dir, files, children }: DirectoryInput, note: Note | undefined): Workflow[] {
  if (!note?.workflows) return [];
  const childArtifacts = children.flatMap((child) => [indexPathOf(child.dir), mapPathOf(child.dir)]);
  const targets = new Set([...files.map(({ name }) => joinPath(dir, name)), ...childArtifacts]);
  return note.workflows.map(({ task, read }) => ({ task, read: read.filter((path) => targets.has(path)) }));
}

/** Those that stay within the directory go to its map, and the others to its index. */
export function workflowsOf(
  input: DirectoryInput,
  note: Note | undefined,
  team: readonly Workflow[],
  recipes: readonly Recipe[],
): Pick<DirectoryModel, "teamRoutes" | "routes" | "workflows"> {
  const cap = input.config.workflowHintCap;
  const isLocal = ({ read }: Workflow): boolean => read.every((path) => dirOf(path) === input.dir);
  const teamRoutes = normalise(team);
  const others = normalise([...team, ...notedWorkflows(input, note), ...recipes]).slice(teamRoutes.length);
  return {
    teamRoutes,
    routes: others.filter((workflow) => !isLocal(workflow)).slice(0, Math.max(0, cap - teamRoutes.length)),
    workflows: others.filter(isLocal).slice(0, cap),
  };
}
