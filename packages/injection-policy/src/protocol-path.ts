import { ancestorsOf, isArtifactPath, mapPathOf, ROOT } from "@project-map/core-model";
import { loadArtifact, type ReadArtifact, versionOf } from "./artifacts.js";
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

/** The files and directories for which the gate is lifted. */
function findBypassed({ current }: Conversation): Set<string> {
  return new Set(current.flatMap((entry) => (entry.kind === "bypass" ? (entry.paths ?? ROOT) : [])));
}

/** Returns a search for the map nearest to a file. It opens each map once, however many files lie below it. */
function searchMaps(read: ReadArtifact): (path: string) => { path: string; version: string } | undefined {
  const versions = new Map<string, string | undefined>();
  return (path) => {
    for (const dir of ancestorsOf(path)) {
      if (!versions.has(dir)) {
        const map = loadArtifact(read, mapPathOf(dir));
        versions.set(dir, map && versionOf(map.text));
      }
      const version = versions.get(dir);
      if (version !== undefined) return { path: mapPathOf(dir), version };
    }
    return undefined;
  };
}

/** What the model has yet to read before it edits the targets. */
function missingReads({ conversation, root, read, cwd }: Situation, targets: readonly EditTarget[]): string[] {
  const missing = new Set<string>();
  const name = (path: string): string => pathFrom(cwd, path);
  if (targets.length > 0 && root.status === "ok" && conversation.rootHash === undefined) {
    for (const { path } of [root.index, root.map]) if (!conversation.known.has(path)) missing.add(name(path));
  }
  const findMap = searchMaps(read);
  for (const target of targets) {
    const map = findMap(target.path);
    const known = map && conversation.known.get(map.path);
    if (map && known !== map.version) missing.add(name(map.path) + (known ? " (changed since you saw it)" : ""));
    if (target.exists && !conversation.files.has(target.path)) missing.add(name(target.path));
  }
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

  const bypassed = findBypassed(conversation);
  const gated = targets.filter(({ path }) => ![path, ...ancestorsOf(path)].some((scope) => bypassed.has(scope)));
  const missing = missingReads(situation, gated).join(", ");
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
  if (current.some(({ kind }) => kind === "bypass" || kind === "follow-up")) return undefined;
  return makesArchitecturalClaim(request, answer) ? { kind: "follow-up", text: FOLLOW_UP } : undefined;
}
