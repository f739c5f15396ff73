// Queries that nobody asked for, and that the agent has to wait for.
import { once } from "node:events";
import type { CommonOptions } from "../base/options.js";
import { openProject } from "../discovery/open-project.js";
import type { Project } from "../discovery/project.js";

/** The first search in a large repository builds the index of words. What it has built by then is kept. */
const MAX_QUERY_MS = 5000;

/** A search writes a cache, and a hook writes nothing where nobody ran `init`. */
function withMappedOnly(project: Project): Project {
  const joined = project.joined.map((each) => ({ ...each, project: withMappedOnly(each.project) }));
  return { ...project, joined: joined.filter((each) => each.project.initialized) };
}

/** Rejects after five seconds. */
export async function queryBriefly<T>(
  root: string,
  given: CommonOptions,
  query: (project: Project, options: CommonOptions) => Promise<T>,
): Promise<T> {
  const limit = AbortSignal.timeout(MAX_QUERY_MS);
  // Without a listener of its own, Node may collect a time-out that only `AbortSignal.any` refers to.
  const late = once(limit, "abort").then(() => Promise.reject(limit.reason));
  const signal = AbortSignal.any([limit, ...(given.signal ? [given.signal] : [])]);
  return Promise.race([
    late,
    openProject(root).then((project) => query(withMappedOnly(project), { ...given, signal })),
  ]);
}
