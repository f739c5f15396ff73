import { compareText, joinPath, ROOT } from "@project-map/core-model";
import { type Diagnostic, diagnosed } from "../base/diagnostic.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { Adjustment, InitResult, Skipped, Writes } from "../base/results.js";
import { warnOfAllFiles } from "../diagnostics/file-check.js";
import { warnOfNeighbours } from "../diagnostics/neighbour-check.js";
import { warnOfEnclosingProject, warnOfOnlyRepositories, warnOfTracking } from "../diagnostics/setup-check.js";
import { warnOfGonePaths } from "../diagnostics/team-words-check.js";
import { openProject, type Project, refuseUnmappable } from "../discovery/project.js";
import { refuseSparseCheckout } from "../discovery/sparse-checkout.js";
import { copyNotes } from "../disk/note-store.js";
import { initWithEnrichment } from "../enrichment/init-with-enrichment.js";
import type { EnrichOptions } from "../enrichment/model.js";
import { surveyToWrite } from "../pipeline/run.js";
import { type Survey, survey } from "../pipeline/survey.js";
import { applyWrites, writesOf } from "../pipeline/write.js";
import { setUpGitHooks } from "../safeguards/git-hooks.js";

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

function listSkipped({ cache }: Survey): Skipped[] {
  const groups = new Map<string, Skipped & { paths: string[] }>();
  const add = (kind: Skipped["kind"], reason: string, path: string): void => {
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

const NO_SAFEGUARDS: Safeguards = { adjusted: [], diagnostics: [] };

async function describe(found: Survey, writes: Writes, safeguards = NO_SAFEGUARDS): Promise<InitResult> {
  const { project, cache } = found;
  const shards = cache.subtree(ROOT);
  const { index, map } = found.renderer.render(ROOT);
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
      ...(await warnOfNeighbours(found)),
    ]),
  };
}

async function generate(project: Project, options: InitOptions): Promise<{ found: Survey; result: InitResult }> {
  await refuseSparseCheckout(project);
  if (options.enrich?.dryRun) {
    const found = await survey(project, { rebuild: true }, options);
    return { found, result: await describe(found, { written: [], removed: [], failures: [] }) };
  }
  return surveyToWrite(project, { rebuild: true }, options, async (found) => {
    const writes = await applyWrites(found, found.outdated.flatMap(writesOf), { force: options.force });
    return { found, result: await describe(found, writes, await setUpGitHooks(project, options.script)) };
  });
}

/** `init` for a new worktree, with the notes of its mapped sibling. Committed maps come with a checkout or not at all. */
export async function initWorktree(
  root: string,
  sibling: string,
  options: CommonOptions,
): Promise<InitResult | undefined> {
  const project = await openProject(root, ".");
  if (project.config.gitPolicy === "commit") return undefined;
  refuseUnmappable(root);
  copyNotes(sibling, root);
  await refuseSparseCheckout(project);
  return surveyToWrite(project, { rebuild: true }, options, async (found) =>
    describe(found, await applyWrites(found, found.outdated.flatMap(writesOf))),
  );
}

/** Gives every directory its index and its map. Running it again writes only what differs. */
export async function init(options: InitOptions = {}): Promise<InitResult> {
  requireOptions("init", options);
  const project = await openProject(options.cwd, options.dir);
  refuseUnmappable(project.root);
  if (!options.enrich) return (await generate(project, options)).result;
  return initWithEnrichment((signal) => generate(project, { ...options, signal }), { ...options, ...options.enrich });
}
