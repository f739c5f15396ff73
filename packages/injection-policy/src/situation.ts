import { type InjectionMode, ROOT } from "@project-map/core-model";
import type { ReadArtifact, RootState } from "./artifacts.js";
import type { BlockOptions } from "./block.js";
import type { Conversation } from "./conversation.js";

/** Everything that a decision depends on. */
export interface Situation extends BlockOptions {
  readonly mode: InjectionMode;
  readonly conversation: Conversation;
  readonly root: RootState;
  readonly read: ReadArtifact;
}

/** A root-relative path as the agent's tools want it: relative to its own directory. */
export function pathFrom(cwd: string, path: string): string {
  const from = cwd === ROOT ? [] : cwd.split("/");
  const to = path.split("/");
  const shared = from.findIndex((segment, level) => segment !== to[level]);
  const common = shared < 0 ? from.length : shared;
  return [...from.slice(common).map(() => ".."), ...to.slice(common)].join("/");
}
