import { ancestorsOf, isArtifactPath, isWithin, mapPathOf } from "@project-map/core-model";
import { loadArtifact, versionOf } from "./artifacts.js";
import type { Conversation, Injection } from "./conversation.js";
import { makesArchitecturalClaim } from "./intent.js";
import { pathFrom, type Situation } from "./situation.js";

export interface EditTarget {
  /** Relative to the root. */
  readonly path: string;
  readonly exists: boolean;
}

export type Verdict = { readonly action: "allow" } | { readonly action: "remind" | "block"; readonly text: string };

const ALLOW: Verdict = { action: "allow" };

const FOLLOW_UP =
  "project-map (strict): that answer describes the architecture, but no source file was read in this conversation. " +
  "The index routes, the map orients, the source decides: read the source behind your main claims, then confirm or " +
  "correct the answer. If that is not needed, call project_map_bypass with the reason.";

function isBypassed({ current }: Conversation, path?: string): boolean {
  return current.some(
    (entry) =>
      entry.kind === "bypass" &&
      (path === undefined || !entry.paths || entry.paths.some((scope) => isWithin(path, scope))),
  );
}

/** What the model has yet to read before it edits the target. */
function missingReads({ conversation, root, read, cwd }: Situation, target: EditTarget): string[] {
  const missing = new Set<string>();
  const name = (path: string): string => pathFrom(cwd, path);
  if (root.status === "ok" && conversation.rootHash === undefined) {
    for (const { path } of [root.index, root.map]) if (!conversation.known.has(path)) missing.add(name(path));
  }
  for (const dir of ancestorsOf(target.path)) {
    const map = loadArtifact(read, mapPathOf(dir));
    if (!map) continue;
    const known = conversation.known.get(map.path);
    if (known === undefined) missing.add(name(map.path));
    else if (known !== versionOf(map.text)) missing.add(`${name(map.path)} (changed since you saw it)`);
    break;
  }
  if (target.exists && !conversation.files.has(target.path)) missing.add(name(target.path));
  return [...missing];
}

/** One call may edit several files, and is allowed or refused whole. */
export function judgeEdit(situation: Situation, targets: readonly EditTarget[]): Verdict {
  const { mode, conversation, root, cwd } = situation;
  if (mode === "off") return ALLOW;
  const artifact = targets.find(({ path }) => isArtifactPath(path));
  if (artifact) {
    const text = `project-map: ${pathFrom(cwd, artifact.path)} is generated and must not be edited by hand. Change the source or its doc comments, then run project_map_patch.`;
    return { action: "block", text };
  }
  if (mode === "advisory" || root.status !== "ok") return ALLOW;
  if (mode === "strong" && conversation.current.some((entry) => entry.kind === "reminder")) return ALLOW;

  const gated = targets.filter(({ path }) => !isBypassed(conversation, path));
  const missing = [...new Set(gated.flatMap((target) => missingReads(situation, target)))].join(", ");
  if (missing === "") return ALLOW;
  if (mode === "strong") {
    const text = `project-map: this edit was made without reading ${missing}. Read the local map and the source before an edit.`;
    return { action: "remind", text };
  }
  const shown = targets.map(({ path }) => pathFrom(cwd, path)).join(", ");
  const text = `project-map (strict): ${shown} ${targets.length === 1 ? "was" : "were"} not changed. First read ${missing}, then repeat the edit. If that is not needed, call project_map_bypass with the reason.`;
  return { action: "block", text };
}

/** The one follow-up that `strict` sends when a final answer makes claims that no source was read for. */
export function judgeAnswer({ mode, conversation, root }: Situation, answer: string): Injection | undefined {
  const { request, current, sourceRead } = conversation;
  if (mode !== "strict" || root.status !== "ok" || request === undefined || sourceRead) return undefined;
  if (isBypassed(conversation) || current.some((entry) => entry.kind === "follow-up")) return undefined;
  return makesArchitecturalClaim(request, answer) ? { kind: "follow-up", text: FOLLOW_UP } : undefined;
}
