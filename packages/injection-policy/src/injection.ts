import { dirOf, ROOT } from "@project-map/core-model";
import { versionOf } from "./artifacts.js";
import { buildBlock, buildUpdate } from "./block.js";
import type { Conversation, Injection } from "./conversation.js";
import { classifyRequest } from "./intent.js";
import { pathFrom, type Situation } from "./situation.js";

export const HINT =
  "This project has no maps yet. Run project_map_init (or /project-map init) to index it before exploring the code.";

const MAX_NAMED = 12;

/** A user request is about to be sent, or a tool has just run. */
export type Moment = "request" | "tool";

/** Whether the maps could matter to what the model does next. If not, nothing is checked and nothing is added. */
export function isRelevantTurn(conversation: Conversation): boolean {
  const { request, isFirstRequest, summarised, rootHash, everInjected } = conversation;
  if (rootHash === undefined && (isFirstRequest || summarised || everInjected)) return true;
  return request === undefined || classifyRequest(request) !== "trivial";
}

function findOutdated({ conversation, read, cwd }: Situation): Injection | undefined {
  const paths = [...conversation.injected]
    .filter(([path, version]) => dirOf(path) !== ROOT && versionOf(read(path) ?? "") !== version)
    .map(([path]) => path);
  if (paths.length === 0) return undefined;
  const named = paths.slice(0, MAX_NAMED).map((path) => JSON.stringify(pathFrom(cwd, path)));
  const rest = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const text = `project-map: these preloaded copies are out of date; open them again before relying on them${cwd === ROOT ? "" : " (from your directory)"}: ${named.join(", ")}${rest}.`;
  return { kind: "outdated", text, paths };
}

/** The messages to append to the conversation now. Earlier messages are never changed. */
export function decideInjections(situation: Situation, moment: Moment): Injection[] {
  const { mode, conversation, root, read, cwd } = situation;
  if (mode === "off") return [];
  if (root.status === "broken") {
    const text = `project-map is paused. ${root.problem}`;
    return conversation.told.has(text) ? [] : [{ kind: "notice", text }];
  }
  // A bare "yes" can set off any amount of work, so a tool call makes a turn relevant whatever was asked.
  if (moment === "request" && !isRelevantTurn(conversation)) return [];
  if (root.status === "absent") {
    return moment === "request" && !conversation.everHinted ? [{ kind: "hint", text: HINT }] : [];
  }
  if (mode === "advisory" && conversation.everInjected) return [];
  if (conversation.rootHash === undefined) return [{ kind: "block", ...buildBlock(read, root, situation) }];

  const injections: Injection[] = [];
  if (conversation.rootHash !== root.hash && !conversation.updated) {
    injections.push({ kind: "block", ...buildUpdate(root, cwd) });
  }
  // Between tool calls it is the agent's own edits that outdate a map, and it knows about those.
  const outdated = moment === "request" ? findOutdated(situation) : undefined;
  return outdated ? [...injections, outdated] : injections;
}
