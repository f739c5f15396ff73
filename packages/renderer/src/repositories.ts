// The lines about joined repositories, in the pairs above them.
import type { LandmarkKind, RepositoryBrief } from "@project-map/core-model";
import { type Forms, fit, listNames, listPaths } from "./lines.js";
import { inlineCode, inlineProse, quotePath } from "./text.js";

const STACK_NAMES = 6;
const LANDMARK_PATHS = 3;
/** Where a change that crosses repositories most often lands. */
const SHARED_KINDS: readonly LandmarkKind[] = ["routes", "schema"];

export const JOINED_PATHS =
  "Each has its own git. Paths and commands inside a repository's artifacts start at that repository, not at this root.";

function formsOf({ dir, stated, stack, buildCommand, testCommands, landmarks }: RepositoryBrief): Forms {
  const name = `- repository ${quotePath(`${dir}/`)}`;
  const stackField = stack.length > 0 ? ` | stack: ${listNames(stack, STACK_NAMES)}` : "";
  const head = `${name}${stated ? `: ${inlineProse(stated)}` : ""}${stackField}`;
  const tests = testCommands.map((command) => `test: ${inlineCode(command)}`);
  const build = buildCommand ? [`build: ${inlineCode(buildCommand)}`] : [];
  const places = (list: RepositoryBrief["landmarks"]): string[] =>
    list.map(([kind, paths]) => `${kind}: ${listPaths(paths, LANDMARK_PATHS, "…")}`);
  const shared = places(landmarks.filter(([kind]) => SHARED_KINDS.includes(kind)));
  const join = (...lines: string[]): string => lines.join("\n  - ");
  return [
    name + stackField,
    join(name + stackField, ...tests.slice(0, 1)),
    join(head, ...tests, ...shared),
    join(head, ...build, ...tests, ...places(landmarks)),
  ];
}

/** A briefing on each repository, as full as the budget allows. */
export function briefLines(repositories: readonly RepositoryBrief[], budget: number): string[] {
  return fit(repositories.map(formsOf), budget);
}
