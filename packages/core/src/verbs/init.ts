import { compareText, joinPath, ROOT } from "@project-map/core-model";
import { type Diagnostic, diagnosed } from "../base/diagnostic.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { Adjustment, InitResult, Skipped, Writes } from "../base/results.js";
import { warnOfAllFiles } from "../diagnostics/file-check.js";
import { findLeaks, warnOfLeaks } from "../diagnostics/neighbour-check.js";
import { warnOfEnclosingProject, warnOfOnlyRepositories, warnOfTracking } from "../diagnostics/setup-check.js";
import { warnOfGonePaths } from "../diagnostics/team-words-check.js";
import { inEachJoined } from "../discovery/joined.js";
import { openProject } from "../discovery/open-project.js";
import { type Project, refuseUnmappable } from "../discovery/project.js";
import { refuseSparseCheckout } from "../discovery/sparse-checkout.js";
import { initWithEnrichment } from "../enrichment/init-with-enrichment.js";
import type { EnrichOptions } from "../enrichment/model.js";
import { surveyToWrite } from "../pipeline/run.js";
import { type Survey, survey } from "../pipeline/survey.js";
import { applyWrites, writesOf } from "../pipeline/write.js";
import { addExclusions } from "../safeguards/exclusions.js";
import { setUpGitHooks } from "../safeguards/git-hooks.js";
import { mergeInit } from "./merge-results.js";

export interface InitOptions extends CommonOptions {
  /** Map exactly this directory, instead of the root found from `cwd`. */
  readonly dir?: string | undefined;
  /** Replace files that have an artifact's name but are not ours. */
  readonly force?: boolean | undefined;
  /** Have a model refine the maps. Without this, nothing leaves the machine. */
  readonly enrich?: EnrichOptions | undefined;
  /** The file of the `project-map` command. The git hooks run it where that command is not on the PATH. */
  readonly script?: string | undefined;
}

/** For o200k on real root pairs. Budgets use `estimateTokens`, which must hold for any text and so errs high. */
const TYPICAL_BYTES_PER_TOKEN = 4;

function listSkipped({ project, cache }: Survey): Skipped[] {
  const groups = new Map<string, Skipped & { paths: string[] }>();
  const add = (kind: Skipped["kind"], reason: string, path: string): void => {
    if (project.joined.some(({ dir }) => dir === path)) return;
    if (!groups.has(reason)) groups.set(reason, { kind, reason, paths: [] });
    groups.get(reason)?.paths.push(path);
  };
  for (const { listing, files } of cache.subtree(ROOT)) {
    for (const { name, reason } of listing.folded) add("directory", reason, joinPath(listing.dir, name));
    for (const { name, unparsed } of files.values()) if (unparsed) add("file", unparsed, joinPath(listing.dir, name));
  }
  return [...groups.values()].sort((a, b) => compareText(a.kind, b.kind) || b.paths.length - a.paths.length);
}

interface Safeguards {
  readonly adjusted: readonly Adjustment[];
  readonly diagnostics: readonly Diagnostic[];
}

interface Generated {
  readonly found: Survey;
  readonly result: InitResult;
}

const NO_SAFEGUARDS: Safeguards = { adjusted: [], diagnostics: [] };

async function describe(found: Survey, writes: Writes, safeguards = NO_SAFEGUARDS): Promise<InitResult> {
  const { project, cache } = found;
  const shards = cache.subtree(ROOT);
  const { index, map } = await found.renderer.render(ROOT);
  return {
    root: project.root,
    directories: shards.length,
    files: shards.reduce((sum, { files }) => sum + files.size, 0),
    ...writes,
    adjusted: safeguards.adjusted,
    skipped: listSkipped(found),
    rootPairTokens: Math.round(Buffer.byteLength(index + map) / TYPICAL_BYTES_PER_TOKEN),
    ...diagnosed([
      ...project.diagnostics,
      ...warnOfGonePaths(found),
      ...warnOfAllFiles(found),
      ...warnOfEnclosingProject(project),
      ...warnOfOnlyRepositories(found),
      ...(await warnOfTracking(found)),
      ...safeguards.diagnostics,
    ]),
  };
}

async function writeAndSafeguard(first: Survey, options: InitOptions): Promise<Generated> {
  const { project } = first;
  const write = (from: Survey): Promise<Writes> =>
    applyWrites(from, from.outdated.flatMap(writesOf), { force: options.force });
  let [found, leaks] = [first, await findLeaks(first)];
  // This comes before the maps, so that an interrupted run leaves none to be published.
  const { adjusted, problems } = await addExclusions(project.root, project.config.excludeFromPackages ? leaks : []);
  let writes = await write(first);
  if (adjusted.length > 0) {
    // The maps describe the files that were just changed or made.
    found = await survey(project, {}, options);
    const { written, removed, failures } = await write(found);
    writes = {
      written: [...new Set([...writes.written, ...written])].sort(),
      removed: [...writes.removed, ...removed],
      failures,
    };
    leaks = await findLeaks(found);
  }
  const hooks = await setUpGitHooks(project, options.script);
  const left = warnOfLeaks(leaks, ({ exclusions }) => exclusions.map(({ file }) => problems.get(file)).find(Boolean));
  const safeguards = { adjusted: [...hooks.adjusted, ...adjusted], diagnostics: [...hooks.diagnostics, ...left] };
  return { found, result: await describe(found, writes, safeguards) };
}

async function generate(project: Project, options: InitOptions): Promise<Generated> {
  await refuseSparseCheckout(project);
  if (options.enrich?.dryRun) {
    const found = await survey(project, { rebuild: true }, options);
    return { found, result: await describe(found, { written: [], removed: [], failures: [] }) };
  }
  return surveyToWrite(project, { rebuild: true }, options, (found) => writeAndSafeguard(found, options));
}

function initAlone(project: Project, options: InitOptions): Promise<InitResult> {
  if (!options.enrich) return generate(project, options).then(({ result }) => result);
  return initWithEnrichment((signal) => generate(project, { ...options, signal }), { ...options, ...options.enrich });
}

/** The joined repositories come first, since the pairs above them are made from theirs. */
export async function initProject(project: Project, options: InitOptions): Promise<InitResult> {
  const joined = await inEachJoined(project, (inner) => initProject(inner, options));
  return mergeInit(await initAlone(project, options), joined);
}

/** Gives every directory its index and its map. Running it again writes only what differs. */
export async function init(options: InitOptions = {}): Promise<InitResult> {
  requireOptions("init", options);
  const project = await openProject(options.cwd, options.dir);
  refuseUnmappable(project.root);
  return initProject(project, options);
}
