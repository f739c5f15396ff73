import { dirOf, INDEX_NAME, isArtifactPath } from "@project-map/core-model";
import { reasonOf } from "@project-map/patch-planner";
import { collectFindings, type Finding } from "@project-map/validator";
import { diagnosed } from "../base/diagnostic.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { ValidateResult } from "../base/results.js";
import { findLeaks, sendToInit } from "../diagnostics/neighbour-check.js";
import { warnOfTracking } from "../diagnostics/setup-check.js";
import { warnOfGonePaths } from "../diagnostics/team-words-check.js";
import { inEachJoined } from "../discovery/joined.js";
import { openProject } from "../discovery/open-project.js";
import type { Project } from "../discovery/project.js";
import { refuseSparseCheckout } from "../discovery/sparse-checkout.js";
import { takeLockIfWritable } from "../disk/lock.js";
import { statOf } from "../disk/read-file.js";
import { changesOf, repair } from "../pipeline/repair.js";
import { surveyToWrite } from "../pipeline/run.js";
import { hashOfSetup } from "../pipeline/setup-hash.js";
import { type Survey, survey } from "../pipeline/survey.js";
import { saveCache } from "../pipeline/write.js";
import { mergeValidate } from "./merge-results.js";

export interface ValidateOptions extends CommonOptions {
  /** Regenerate the affected pairs and the ancestors they need. */
  readonly fix?: boolean | undefined;
  /** As for `init`, should `fix` have to map a new joined repository. */
  readonly script?: string | undefined;
}

const NOTHING_WRITTEN = { repaired: [], written: [], removed: [], failures: [] } as const;

function findingsOf(found: Survey): Finding[] {
  const structural = changesOf(found).flatMap((change) => {
    const reason = reasonOf(change);
    return reason ? [{ path: change.path, reason }] : [];
  });
  const exists = (path: string): boolean =>
    found.cache.isMapped(dirOf(path)) && statOf(`${found.project.root}/${path}`) !== undefined;
  return collectFindings({ pairs: found.outdated, orphans: found.orphans, structural, exists });
}

async function report(found: Survey, findings: readonly Finding[]): Promise<ValidateResult> {
  const { project } = found;
  const diagnostics = [
    ...project.diagnostics,
    ...warnOfGonePaths(found),
    ...(await warnOfTracking(found)),
    ...sendToInit(project, await findLeaks(found)),
  ];
  return { root: project.root, ok: findings.length === 0, findings, ...NOTHING_WRITTEN, ...diagnosed(diagnostics) };
}

/** A changed config must stay visible to the next command that writes, which applies its git policy. */
function isPolicyDue({ cache, project }: Survey): boolean {
  return cache.head ? cache.head.setupHash !== hashOfSetup(project) : project.config.gitPolicy !== "commit";
}

async function check(project: Project, options: CommonOptions): Promise<ValidateResult> {
  const release = await takeLockIfWritable(project.root, options);
  try {
    const found = await survey(project, { checksJoined: true }, options);
    const findings = findingsOf(found);
    // Saving makes the next run quick, but forgets the earlier facts, which a patch needs while anything is wrong.
    if (release && findings.length === 0 && found.hiddenOrphans.length === 0 && !isPolicyDue(found))
      await saveCache(found, { kind: "none" });
    return await report(found, findings);
  } finally {
    release?.();
  }
}

function mend(project: Project, options: CommonOptions): Promise<ValidateResult> {
  return surveyToWrite(project, {}, options, async (found) => {
    const before = findingsOf(found);
    const { patchMode, written, removed, failures } = await repair(found, changesOf(found), undefined);
    const failed = new Set(failures.filter(({ path }) => isArtifactPath(path)).map(({ path }) => dirOf(path)));
    const done = new Set([...written, ...removed]);
    const remains = ({ kind, path }: Finding): boolean =>
      kind !== "structural" && failed.has(dirOf(path)) && !done.has(path);
    const repaired = before.filter((finding) => !remains(finding));
    const result = await report(found, before.filter(remains));
    return { ...result, repaired, written, removed, failures, ...(repaired.length > 0 && { patchMode }) };
  });
}

const NO_MAPS: Finding = {
  kind: "missing",
  path: INDEX_NAME,
  message: "there are no maps yet; run `project-map init`",
};

function reportNoMaps({ root, diagnostics }: Project): ValidateResult {
  return { root, ok: false, findings: [NO_MAPS], ...NOTHING_WRITTEN, ...diagnosed(diagnostics) };
}

async function mapNewRepository(project: Project, options: ValidateOptions): Promise<ValidateResult> {
  const { initProject } = await import("./init.js");
  const { root, written, removed, failures, adjusted, diagnostics } = await initProject(project, options);
  const repair = { repaired: [NO_MAPS], patchMode: "structural", written, removed, failures, adjusted } as const;
  return { root, ok: failures.length === 0, findings: [], ...repair, ...diagnosed(diagnostics) };
}

async function validateProject(project: Project, options: ValidateOptions): Promise<ValidateResult> {
  await refuseSparseCheckout(project);
  if (!project.initialized) return reportNoMaps(project);
  const joined = await inEachJoined(project, (inner) =>
    options.fix && !inner.initialized ? mapNewRepository(inner, options) : validateProject(inner, options),
  );
  return mergeValidate(await (options.fix ? mend(project, options) : check(project, options)), joined);
}

/** Checks that every artifact has the text that the source gives now. The verdict does not depend on the cache. */
export async function validate(options: ValidateOptions = {}): Promise<ValidateResult> {
  requireOptions("validate", options);
  return validateProject(await openProject(options.cwd), options);
}
