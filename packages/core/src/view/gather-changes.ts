// What `impact` says of the uncommitted changes, in the page's terms.
import { describeCheck, describeImpact, type ImpactRemarks, type Remark } from "@project-map/retrieval";
import { elideSecrets } from "@project-map/secrets";
import type { CommonOptions } from "../base/options.js";
import type { Project } from "../discovery/project.js";
import { type ImpactResult, impact } from "../queries/impact.js";
import { findChanges } from "../queries/project-changes.js";
import type { ViewData } from "./data.js";
import { findRenames } from "./find-renames.js";
import { idsOf, type Listed } from "./list-entries.js";
import type { ViewImpact, ViewRemark } from "./overlay-data.js";

/** Following more changed files than this takes long, and would mark nearly everything. */
const MAX_FOLLOWED = 500;

function toViewRemarks(listed: Listed, remarks: readonly Remark[]): ViewRemark[] {
  return remarks.flatMap(({ path, line, text }) =>
    idsOf(listed, [path]).map((id): ViewRemark => (line ? [id, elideSecrets(text), line] : [id, elideSecrets(text)])),
  );
}

function toViewImpact(listed: Listed, found: ImpactResult, remarks: ImpactRemarks): ViewImpact {
  const { broken, tests, reasons, withoutCommand, furtherTests, commands, diagnostics } = found;
  const { companions, near, far, doubtful, limits } = remarks;
  const show = (some: readonly Remark[]): ViewRemark[] => toViewRemarks(listed, some);
  const withReason = (path: string): Remark => ({ path, text: reasons[path] ?? "" });
  const unrun = new Set([...withoutCommand.map(({ path }) => path), ...furtherTests]);
  const unknown = diagnostics.filter(({ code }) => code === "changes-not-known");
  return {
    broken: show(broken.map(({ path, line, message }) => ({ path, line, text: message }))),
    check: describeCheck(found),
    companions: show(companions),
    commanded: show(tests.filter((path) => !unrun.has(path)).map(withReason)),
    withoutCommand: show(
      withoutCommand.map(({ path, reason }) => ({ path, text: `${reasons[path]}. No command: ${reason}` })),
    ),
    furtherTests: show(furtherTests.map(withReason)),
    commands: commands.map(elideSecrets),
    near: show(near),
    far: show(far),
    doubtful,
    // A warning's own message may hold an absolute path.
    limits: [
      ...limits,
      ...(unknown.length > 0 ? ["Some changes are not known. `project-map impact` says which."] : []),
    ],
  };
}

export async function gatherChanges(
  project: Project,
  listed: Listed,
  options: CommonOptions,
): Promise<ViewData["changes"]> {
  if (project.gitTop === undefined && project.joined.length === 0)
    return { reason: "This is no git repository, so its changes are not known." };
  const { paths, deleted, readOld } = await findChanges(project, undefined, false);
  const known = paths.filter((path) => listed.ids.has(path) || deleted.has(path));
  // A file that git no longer tracks counts as deleted, though it may still be there.
  const isGone = (path: string): boolean => deleted.has(path) && !listed.ids.has(path);
  if (known.length === 0 || known.length > MAX_FOLLOWED) {
    return {
      changed: idsOf(listed, known).map((id) => [id, ""]),
      deleted: known.filter(isGone).map((path) => [path, ""]),
    };
  }
  const found = await impact(options);
  const remarks = describeImpact(found);
  const { changed } = remarks;
  const { earlier } = await readOld(known);
  const added = new Set(known.filter((path) => earlier.has(path) && !earlier.get(path) && listed.ids.has(path)));
  const gone = known.filter(isGone);
  const oldNames = findRenames(project.root, new Map(gone.map((path) => [path, earlier.get(path)])), [...added]);
  const renamed = new Set(oldNames.values());
  const describe = ({ path, text }: Remark): Remark => {
    const old = oldNames.get(path);
    return { path, text: old ? `renamed from ${old}` : added.has(path) ? "a new file" : text };
  };
  return {
    changed: toViewRemarks(listed, changed.map(describe)),
    deleted: changed.flatMap(({ path, text }) =>
      isGone(path) && !renamed.has(path) ? [[path, elideSecrets(text)] as const] : [],
    ),
    impact: toViewImpact(listed, found, remarks),
  };
}
