import { git } from "./git.js";
import { type Cost, projectMap, type Runner } from "./measure.js";

export const REQUEST = "the error message for a missing config file is wrong";

/** One call of each query. `impact` answers for whatever has been edited. */
export function listQueries(run: Runner, root: string, file: string, name: string): Record<string, () => Cost> {
  // Until its index is refreshed, git reads every file that was checked out in the same second at each comparison.
  git(root, "status", "--short");
  return {
    context: () => run(root, projectMap("context", REQUEST)),
    outline: () => run(root, projectMap("outline", file)),
    refs: () => run(root, projectMap("refs", name)),
    impact: () => run(root, projectMap("impact")),
  };
}
