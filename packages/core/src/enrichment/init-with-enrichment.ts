import { ROOT } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import type { Failure, InitResult } from "../base/results.js";
import { namePaths } from "../base/wording.js";
import { cachedFacts } from "../cache/shard.js";
import { routesOf } from "../pipeline/link-routes.js";
import type { Survey } from "../pipeline/survey.js";
import { enrich } from "./enrich.js";
import type { EnrichOptions } from "./model.js";
import type { DirectorySubject } from "./prompt.js";

function checkOptions({ model, dryRun, concurrency = 1 }: EnrichOptions): void {
  if (!model && !dryRun) {
    throw new ProjectMapError("usage", "Enrichment needs a model, and none is set. Choose one, or leave out enrich.");
  }
  if (model && typeof model.complete !== "function") {
    throw new ProjectMapError(
      "usage",
      "The model must have a complete method. Make one with openAiModel({ baseUrl, model }).",
    );
  }
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw new ProjectMapError("usage", `The concurrency must be a whole number above zero, not ${concurrency}.`);
  }
}

/** A directory that is asked about has no current note, so the role in its summary is the static one. */
function listSubjects({ cache, renderer }: Survey): DirectorySubject[] {
  return cache.subtree(ROOT).map((shard) => ({
    dir: shard.listing.dir,
    files: [...shard.files.values()].map((record) => ({
      name: record.name,
      facts: cachedFacts(record),
      routes: routesOf(shard, record.name),
    })),
    role: renderer.summaryOf(shard.listing.dir).role,
    children: shard.listing.children,
  }));
}

function groupByCause(failures: readonly Failure[]): Failure[] {
  return [...new Set(failures.map(({ message }) => message))].map((cause) => {
    const dirs = failures.filter(({ message }) => message === cause).map(({ path }) => path);
    return { path: dirs[0] ?? ROOT, message: `Could not enrich ${namePaths(dirs)}: ${cause}` };
  });
}

/**
 * Generates static maps, asks the model, and generates again. The lock is free while the model works, so that patches
 * go on; the note of a directory that changed meanwhile has the wrong key, and is not applied.
 */
export async function initWithEnrichment(
  generate: (signal: AbortSignal | undefined) => Promise<{ found: Survey; result: InitResult }>,
  options: EnrichOptions & CommonOptions,
): Promise<InitResult> {
  checkOptions(options);
  const { found, result: first } = await generate(options.signal);
  const { diagnostics, ...enrichment } = await enrich(found.project, listSubjects(found), options);
  // Stored notes make the maps stale until they are applied, so a cancellation waits for that.
  const last = enrichment.enriched.length > 0 ? (await generate(undefined)).result : first;
  options.signal?.throwIfAborted();
  return {
    ...last,
    written: [...new Set([...first.written, ...last.written])].sort(),
    removed: [...new Set([...first.removed, ...last.removed])].sort(),
    adjusted: last === first ? first.adjusted : [...first.adjusted, ...last.adjusted],
    failures: [...last.failures, ...groupByCause(enrichment.failures)],
    ...diagnosed([...last.diagnostics, ...diagnostics]),
    enrichment,
  };
}
