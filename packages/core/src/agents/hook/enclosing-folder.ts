// An agent that was started in a folder of repositories runs `cd server`, and some hosts then report that directory.
import { dirname } from "node:path";
import { INDEX_NAME, indexPathOf, ROOT } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { findGitTop, findRoot } from "../../discovery/project.js";
import { artifactReader } from "../../discovery/project-files.js";
import { pathInside } from "../../disk/real-path.js";
import type { HookEvent, SubagentEnd } from "../adapter.js";
import { Journal } from "./journal.js";

function findJournalAbove(dir: string, conversation: string): string | undefined {
  const above = dirname(dir);
  if (above === dir) return undefined;
  return new Journal(above, conversation).writtenAt() > 0 ? above : findJournalAbove(above, conversation);
}

/** The root index links to each joined repository. Asking it spares an idle hook the config and the search. */
function isJoinedTo(folder: string, top: string): boolean {
  const link = ` | index: ${quotePath(indexPathOf(pathInside(folder, top) ?? ROOT))} `;
  return artifactReader(folder)(INDEX_NAME)?.includes(link) === true;
}

/**
 * The root that an event is about. That is the mapped folder in which the conversation began, if the agent has since
 * gone into one of its joined repositories. One that began in the repository has no journal above it, and stays there.
 */
export function findRootOf({ cwd, conversation, parent }: HookEvent | SubagentEnd): string {
  const root = findRoot(cwd);
  const top = findGitTop(root);
  const folder = top && findJournalAbove(top, parent ?? conversation);
  return top && folder && isJoinedTo(folder, top) ? folder : root;
}
