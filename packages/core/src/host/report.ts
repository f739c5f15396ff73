// The wording of results, shared by the command line and the tools.

import { basename, dirname } from "node:path";
import { isWithin } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { formatFinding } from "@project-map/validator";
import type { DiagnosticCode } from "../base/diagnostic.js";
import type {
  Adjustment,
  CleanResult,
  EnrichmentResult,
  InitResult,
  InstallResult,
  PatchResult,
  Skipped,
  ValidateResult,
} from "../base/results.js";
import { count, namePaths, PATHS_NAMED } from "../base/wording.js";

const LINE_WIDTH = 100;
/** After these warnings, some maps may still be stale. */
const HELD_BACK: readonly DiagnosticCode[] = ["sparse-checkout", "repository-left-out"];

/** A result that an earlier release stored or printed has no `adjusted`. */
type Reportable<T extends InitResult | CleanResult> = Omit<T, "adjusted"> & Partial<Pick<T, "adjusted">>;

/** Names as many paths as fit on one line of a terminal. */
function reportSkipped({ kind, reason, paths }: Skipped): string {
  const lineWith = (limit: number): string =>
    `  ${kind === "directory" ? "no pair" : "not parsed"} (${reason}): ${namePaths(paths, limit)}`;
  let limit = PATHS_NAMED;
  while (limit > 1 && lineWith(limit).length > LINE_WIDTH) limit--;
  return lineWith(limit);
}

function reportEnrichment({
  dryRun,
  requests,
  tokens,
  enriched,
  upToDate,
  failures,
  abandoned,
}: EnrichmentResult): string {
  const cost = `${count(requests, "request")} with at most ${count(tokens, "input token")}`;
  const rest = [
    upToDate > 0 && `${upToDate} already had a current note`,
    failures.length > 0 && `${failures.length} failed`,
    abandoned > 0 && `${abandoned} not asked, as the run was stopped`,
  ].filter(Boolean);
  const tail = rest.map((part) => `; ${part}`).join("");
  if (dryRun) return `Dry run: enrichment would send ${cost}${tail}. Nothing was sent or written.`;
  if (requests === 0) return `Nothing to enrich${tail}.`;
  const remedy = failures.length > 0 ? " Enrich again to ask only for the rest." : "";
  return `Enriched ${count(enriched.length, "directory", "directories")} in ${cost}${tail}.${remedy}`;
}

/** Every changed file is named, since the user has not asked for any one of them. */
function reportAdjusted(adjusted: readonly Adjustment[] = []): string[] {
  const lineFor = (
    kind: Adjustment["kind"],
    action: Adjustment["action"],
    word: (files: string) => string,
  ): string[] => {
    const found = adjusted.filter((each) => each.kind === kind && each.action === action);
    const names = found.map(({ path, tool }, at) => {
      if (kind === "exclusion") return `${quotePath(path)} (${tool})`;
      return quotePath(at > 0 && dirname(path) === dirname(found[at - 1]?.path ?? "") ? basename(path) : path);
    });
    return names.length > 0 ? [word(names.join(", "))] : [];
  };
  return [
    ...lineFor("git-hook", "add", (files) => `Added a part that keeps the maps in step with git to ${files}.`),
    ...lineFor("git-hook", "remove", (files) => `Took our part out of ${files}.`),
    ...lineFor("exclusion", "add", (files) => `Excluded the maps from publishing in ${files}. Commit that change.`),
    ...(adjusted.some(({ tool, action }) => tool === "Flit" && action === "add")
      ? ["Flit has no exclusion for wheels: build them from the source archive, as `python -m build` does."]
      : []),
    ...lineFor("exclusion", "remove", (files) => `Took our exclusion out of ${files}.`),
  ];
}

export function reportInit({
  root,
  repositories = [],
  directories,
  files,
  written,
  removed,
  skipped,
  adjusted,
  failures,
  rootPairTokens,
  enrichment,
}: Reportable<InitResult>): string[] {
  if (enrichment?.dryRun) return [reportEnrichment(enrichment)];
  const changes = [
    written.length > 0 && `wrote ${count(written.length, "artifact")}`,
    removed.length > 0 && `removed ${count(removed.length, "orphan")}`,
    failures.length > 0 && count(failures.length, "failure"),
  ];
  return [
    `Mapped ${count(directories, "directory", "directories")} and ${count(files, "file")} in ${root}: ${changes.filter(Boolean).join(", ") || "nothing to write"}.`,
    ...(repositories.length > 0
      ? [`  repositories, each with its own maps: ${namePaths(repositories, repositories.length)}`]
      : []),
    ...skipped.map(reportSkipped),
    ...reportAdjusted(adjusted),
    ...(enrichment ? [reportEnrichment(enrichment)] : []),
    `The root pair is about ${count(Math.round(rootPairTokens / 100) * 100, "token")}.`,
  ];
}

export function reportPatch({
  patchMode,
  reasons,
  changed,
  ignored,
  refreshed,
  written,
  removed,
  dirty,
  failures,
  diagnostics,
  repositories = [],
  adjusted,
}: PatchResult): string[] {
  const isHeldBack = failures.length > 0 || diagnostics.some(({ code }) => HELD_BACK.includes(code));
  if (isHeldBack && refreshed.length + removed.length === 0) return ["Nothing was patched."];
  const notes = ignored.map(
    (path) => `${quotePath(path)} is ignored or not there: no map describes it, so there is nothing to patch.`,
  );
  if (refreshed.length + removed.length === 0)
    return notes.length > 0 ? notes : ["Nothing changed: the maps are up to date."];
  const what = changed.length > 0 ? namePaths(changed) : "the maps";
  const why = reasons.length > 0 ? `, ${reasons[0]}` : "";
  return [
    `${failures.length > 0 ? "Could not fully patch" : "Patched"} ${what} (patchMode: ${patchMode}${why}): ${count(refreshed.length, "artifact")} refreshed, ${written.length} rewritten.`,
    ...(dirty.length > 0
      ? [`${count(dirty.length, "pair")} left stale and marked under ## dirty. Patch again without forcing small.`]
      : []),
    ...notes,
    ...repositories.map((dir) => `  mapped the new repository ${quotePath(dir)}`),
    ...written
      .filter((path) => !repositories.some((dir) => isWithin(path, dir)))
      .map((path) => `  wrote ${quotePath(path)}`),
    ...removed.map((path) => `  removed ${quotePath(path)}`),
    ...reportAdjusted(adjusted),
  ];
}

export function reportValidate({ ok, findings, repaired, patchMode, adjusted }: ValidateResult): string[] {
  const repair = patchMode ? [...repaired.map(formatFinding), `repaired affected chain (patchMode: ${patchMode})`] : [];
  return [
    ...repair,
    ...reportAdjusted(adjusted),
    ...findings.map(formatFinding),
    ...(ok && !patchMode ? ["Every artifact matches the source."] : []),
  ];
}

export function reportClean({ root, removed, adjusted }: Reportable<CleanResult>): string[] {
  return [`Removed ${count(removed.length, "artifact")} from ${root}.`, ...reportAdjusted(adjusted)];
}

const CHANGES = { create: "created", update: "updated", delete: "deleted" } as const;

function reportHost({ title, changes }: InstallResult["hosts"][number], dryRun: boolean): string[] {
  const describe = ({ path, action, parts }: (typeof changes)[number]): string =>
    `  ${dryRun ? `would ${action}` : CHANGES[action]} ${quotePath(path)}: ${parts.join(", ")}`;
  return changes.length > 0 ? [title, ...changes.map(describe)] : [];
}

export function reportInstall({ hosts, dryRun, nextSteps }: InstallResult): string[] {
  const lines = hosts.flatMap((host) =>
    host.changes.length > 0 ? reportHost(host, dryRun) : `${host.title} is already set up.`,
  );
  if (dryRun) return [...lines, "Dry run: nothing was written."];
  return [...lines, "", "Left for you to do:", ...nextSteps.map((step) => `- ${step}`)];
}

export function reportUninstall({ root, scope, hosts, dryRun, nextSteps }: InstallResult): string[] {
  const lines = hosts.flatMap((host) => reportHost(host, dryRun));
  if (lines.length > 0) return [...lines, ...(dryRun ? ["Dry run: nothing was written."] : nextSteps)];
  if (scope === "user") return ["Nothing is installed in your own settings. Without --user, a project's are searched."];
  return [`Nothing is installed in ${root}. With --user, your own settings are searched.`];
}
