import { hashOf } from "../base/hash.js";
import type { Project } from "../discovery/project.js";

/** Covers whether there is a repository, since one that appears later needs the git policy applied. */
export function hashOfSetup({ config, gitTop, joined }: Project): string {
  const { ignore, include, gitPolicy, workflowHintCap, tagCap, describe, workflows, testCommand } = config;
  const words = [describe, workflows, testCommand];
  const repositories = [gitTop !== undefined, joined.map(({ dir }) => dir)];
  return hashOf(JSON.stringify([ignore, include, gitPolicy, workflowHintCap, tagCap, words, repositories]));
}
