// One result for a project and its joined repositories, with every path from the project's root.
import { isAbsolute } from "node:path";
import { compareText, fromAbove, groupBy, ROOT } from "@project-map/core-model";
import { diagnosed } from "../base/diagnostic.js";
import type {
  Adjustment,
  BaseResult,
  CleanResult,
  EnrichmentResult,
  Failure,
  InitResult,
  PatchResult,
  Skipped,
  ValidateResult,
} from "../base/results.js";
import { noticeFrom, type Part, type Parts } from "../discovery/joined.js";
import { pathInside } from "../disk/real-path.js";

type Outcome = BaseResult & { readonly failures: readonly Failure[]; readonly adjusted?: readonly Adjustment[] };

function pathsOf<Result>(parts: readonly Part<Result>[], pick: (result: Result) => readonly string[]): string[] {
  return parts.flatMap(({ dir, result }) => pick(result).map((path) => fromAbove(dir, path))).sort(compareText);
}

function sumOf<Result>(parts: readonly Part<Result>[], pick: (result: Result) => number): number {
  return parts.reduce((sum, { result }) => sum + pick(result), 0);
}

/** A submodule's git hooks lie outside it, in the repository above. */
function adjustedIn(root: string, parts: readonly Part<Outcome>[]): Adjustment[] {
  return parts.flatMap(({ dir, result: { adjusted = [] } }) =>
    adjusted.map(({ path, ...rest }) => ({
      ...rest,
      path: isAbsolute(path) ? (pathInside(root, path) ?? path) : fromAbove(dir, path),
    })),
  );
}

/** `rest` gives the fields that only this kind of result has. Without joined repositories the result stays as it is. */
function merge<Result extends Outcome>(
  own: Result,
  joined: Parts<Result>,
  rest: (parts: readonly Part<Result>[]) => Partial<Result>,
): Result {
  if (joined.parts.length + joined.failures.length === 0) return own;
  const parts = [{ dir: ROOT, result: own }, ...joined.parts];
  const failures = parts.flatMap(({ dir, result }) => result.failures.map((each) => noticeFrom(dir, each)));
  return {
    ...own,
    ...diagnosed(parts.flatMap(({ dir, result }) => result.diagnostics.map((each) => noticeFrom(dir, each)))),
    failures: [...joined.failures, ...failures],
    ...rest(parts),
  };
}

function mergeSkipped(parts: readonly Part<InitResult>[]): Skipped[] {
  const all = parts.flatMap(({ dir, result }) => result.skipped.map((each) => ({ dir, result: each })));
  return [...groupBy(all, ({ result }) => result.reason).values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ result }) => ({ ...result, paths: pathsOf(group, ({ paths }) => paths) })),
    )
    .sort((a, b) => compareText(a.kind, b.kind) || b.paths.length - a.paths.length);
}

function mergeEnrichment(all: readonly Part<InitResult>[], dryRun: boolean): EnrichmentResult {
  const parts = all.flatMap(({ dir, result: { enrichment } }) => (enrichment ? { dir, result: enrichment } : []));
  return {
    dryRun,
    requests: sumOf(parts, ({ requests }) => requests),
    tokens: sumOf(parts, ({ tokens }) => tokens),
    enriched: pathsOf(parts, ({ enriched }) => enriched),
    upToDate: sumOf(parts, ({ upToDate }) => upToDate),
    failures: parts.flatMap(({ dir, result }) => result.failures.map((each) => noticeFrom(dir, each))),
    abandoned: sumOf(parts, ({ abandoned }) => abandoned),
  };
}

export function mergeInit(own: InitResult, joined: Parts<InitResult>): InitResult {
  return merge(own, joined, (parts) => ({
    repositories: pathsOf(joined.parts, ({ repositories = [] }) => [ROOT, ...repositories]),
    directories: sumOf(parts, ({ directories }) => directories),
    files: sumOf(parts, ({ files }) => files),
    written: pathsOf(parts, ({ written }) => written),
    removed: pathsOf(parts, ({ removed }) => removed),
    skipped: mergeSkipped(parts),
    adjusted: adjustedIn(own.root, parts),
    ...(own.enrichment && { enrichment: mergeEnrichment(parts, own.enrichment.dryRun) }),
  }));
}

export function mergePatch(own: PatchResult, joined: Parts<PatchResult>): PatchResult {
  return merge(own, joined, (parts) => ({
    patchMode: parts.some(({ result }) => result.patchMode === "structural") ? "structural" : "small",
    // What changed in a repository is the cause of what moved above it.
    reasons: [...new Set([...joined.parts.flatMap(({ result }) => result.reasons), ...own.reasons])],
    changed: [...new Set(pathsOf(parts, ({ changed }) => changed))],
    ignored: pathsOf(parts, ({ ignored }) => ignored),
    refreshed: pathsOf(parts, ({ refreshed }) => refreshed),
    dirty: pathsOf(parts, ({ dirty }) => dirty),
    written: pathsOf(parts, ({ written }) => written),
    removed: pathsOf(parts, ({ removed }) => removed),
    ...(parts.some(({ result }) => result.repositories) && {
      repositories: pathsOf(parts, ({ repositories = [] }) => repositories),
      adjusted: adjustedIn(own.root, parts),
    }),
  }));
}

export function mergeValidate(own: ValidateResult, joined: Parts<ValidateResult>): ValidateResult {
  return merge(own, joined, (parts) => {
    const findingsOf = (key: "findings" | "repaired") =>
      parts.flatMap(({ dir, result }) => result[key].map((each) => ({ ...each, path: fromAbove(dir, each.path) })));
    const modes = parts.flatMap(({ result }) => result.patchMode ?? []);
    return {
      ok: joined.failures.length === 0 && parts.every(({ result }) => result.ok),
      findings: findingsOf("findings"),
      repaired: findingsOf("repaired"),
      written: pathsOf(parts, ({ written }) => written),
      removed: pathsOf(parts, ({ removed }) => removed),
      ...(modes.length > 0 && { patchMode: modes.includes("structural") ? "structural" : "small" }),
      ...(parts.some(({ result }) => result.adjusted) && { adjusted: adjustedIn(own.root, parts) }),
    };
  });
}

export function mergeClean(own: CleanResult, joined: Parts<CleanResult>): CleanResult {
  return merge(own, joined, (parts) => ({
    removed: pathsOf(parts, ({ removed }) => removed),
    adjusted: adjustedIn(own.root, parts),
  }));
}
