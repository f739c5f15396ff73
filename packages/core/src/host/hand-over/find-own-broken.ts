import type { BrokenPlace } from "@project-map/injection-policy";
import type { CommonOptions } from "../../base/options.js";
import { readBlobs } from "../../discovery/git-history.js";
import type { Project } from "../../discovery/project.js";
import { findBrokenSince } from "../../queries/broken.js";
import { isReadAsItWas } from "../../queries/earlier-files.js";
import { queryBriefly } from "../query-briefly.js";
import { fromCopy } from "./copies.js";
import { type EditLog, listEdited, type Version } from "./edit-log.js";
import { ABSENT, lookAt, MAX_BYTES } from "./fingerprint.js";
import { groupByPlace } from "./repositories.js";

async function readCommitted(project: Project, versions: ReadonlyMap<string, Version>): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  for (const [placed, paths] of groupByPlace(project, [...versions.keys()].filter(isReadAsItWas))) {
    const ids = paths.flatMap((path) => {
      const version = versions.get(path);
      return version?.kind === "blob" ? version.id : [];
    });
    for (const [id, bytes] of await readBlobs(placed.project.root, "HEAD", ids, MAX_BYTES)) contents.set(id, bytes);
  }
  return contents;
}

/** What the files held before the agent's edits. One that someone else has changed since is no longer the agent's. */
async function readEarlier(project: Project, log: EditLog): Promise<Map<string, Buffer | undefined>> {
  const own = [...listEdited(log.read())]
    .map(([path, state]) => ({ path, ...state, now: lookAt(project.root, path) }))
    .filter(({ fingerprint, now }) => now.fingerprint === fingerprint);
  const committed = await readCommitted(project, new Map(own.map(({ path, earlier }) => [path, earlier])));
  const texts = own.flatMap(({ now }) => now.content?.text ?? []);
  const recall = (version: Version): Buffer | undefined => {
    if (version.kind === "blob") return committed.get(version.id);
    const copy = version.kind === "copy" ? log.readCopy(version.id) : undefined;
    const text = copy && fromCopy(copy, texts);
    return text === undefined ? undefined : Buffer.from(text);
  };
  const files = new Map<string, Buffer | undefined>();
  for (const { path, earlier, fingerprint } of own) {
    const isGone = fingerprint === ABSENT;
    if (earlier.kind === "absent") {
      if (!isGone) files.set(path, undefined);
      continue;
    }
    // Whatever a deleted file held, what imported it is broken.
    const bytes = recall(earlier) ?? (isGone ? Buffer.alloc(0) : undefined);
    if (bytes) files.set(path, bytes);
  }
  return files;
}

/** The places that the agent's own edits have left broken. Rejects after five seconds. */
export function findOwnBroken(root: string, log: EditLog, given: CommonOptions): Promise<BrokenPlace[]> {
  return queryBriefly(root, given, async (project, options) => {
    const earlier = await readEarlier(project, log);
    return earlier.size > 0 ? findBrokenSince(project, earlier, options) : [];
  });
}
