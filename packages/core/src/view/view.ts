import { byteLength } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { guardWrite } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { refuseUnmappable } from "../discovery/project.js";
import { artifactReader } from "../discovery/project-files.js";
import { writeAtomically } from "../disk/write-file.js";
import { remember } from "../queries/remember.js";
import { openForQuery, runQuery } from "../queries/run-query.js";
import type { ViewData } from "./data.js";
import { findDestination } from "./destination.js";
import { fitDetails, toPageJson } from "./fit-details.js";
import { gatherChanges } from "./gather-changes.js";
import { gatherDetails } from "./gather-details.js";
import { gatherLinked } from "./gather-linked.js";
import { gatherBlock, gatherStale } from "./gather-overlays.js";
import { addRoles } from "./gather-roles.js";
import { listEntries } from "./list-entries.js";

export interface ViewOptions extends CommonOptions {
  /** Absolute, or relative to `cwd`. Default: `view.html` in the state directory. */
  readonly out?: string | undefined;
  /** The HTML around the data. `opening` is the same in every version, and marks a file as a view. */
  readonly page: { readonly opening: string; readonly beforeData: string; readonly afterData: string };
}

export interface ViewResult extends BaseResult {
  /** Absolute. */
  readonly path: string;
  readonly bytes: number;
  /** The details that did not fit. */
  readonly leftOut: readonly string[];
}

/** Details are left out beyond this. Every file's name and size is always there. */
const MAX_DATA_BYTES = 16_000_000;
/** Several steps go through the facts of every file, which a query would parse again each time. */
const MAX_HELD_FACTS = 20_000;

/** Writes one HTML file that shows the working tree, and what an agent is told of it. It needs no `init`. */
export async function view({ out, page, ...options }: ViewOptions): Promise<ViewResult> {
  const project = await openForQuery(options);
  const { root } = project;
  refuseUnmappable(root);
  const path = findDestination(project, out, page.opening);
  const read = artifactReader(root);
  const since = Date.now();
  const { listed, ranked, base } = await runQuery(project, options, async (opened, base) => {
    const graph = { ...opened, facts: remember((path) => opened.facts(path), MAX_HELD_FACTS) };
    const listed = await listEntries(project, graph, since);
    const details = await gatherDetails(graph, listed, await gatherLinked(root, graph, listed), read);
    const ranked = { ...details, pairs: await addRoles(details.pairs, project, listed, options) };
    return { listed, ranked, base: base() };
  });
  const atRoot = { ...options, cwd: root };
  const essentials = {
    entries: listed.entries,
    unmapped: listed.unmapped,
    block: await gatherBlock(project, listed, read, atRoot),
    stale: await gatherStale(project, listed, atRoot),
    changes: await gatherChanges(project, listed, atRoot),
  };
  const data: ViewData = { ...essentials, ...fitDetails(ranked, MAX_DATA_BYTES - byteLength(toPageJson(essentials))) };
  const html = page.opening + page.beforeData + toPageJson(data) + page.afterData;
  options.signal?.throwIfAborted();
  guardWrite(quotePath(path), () => writeAtomically(path, html, root));
  return { ...base, path, bytes: byteLength(html), leftOut: data.leftOut };
}
