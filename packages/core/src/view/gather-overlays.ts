// What `inject` and `validate` say, in the page's terms.
import { ancestorsOf, byteLength, nameOf } from "@project-map/core-model";
import { findNamedPaths, loadArtifact, loadRootPair, type ReadArtifact } from "@project-map/injection-policy";
import { dropSecretSentences, elideSecrets } from "@project-map/secrets";
import { formatFinding } from "@project-map/validator";
import type { CommonOptions } from "../base/options.js";
import type { Project } from "../discovery/project.js";
import { inject } from "../verbs/inject.js";
import { validate } from "../verbs/validate.js";
import type { ViewData } from "./data.js";
import type { Id } from "./entry-data.js";
import { idsOf, type Listed } from "./list-entries.js";

const NO_MAPS = { reason: "There are no maps yet. Run `project-map init`, then `project-map view` again." };
/** Beyond this many findings, a stale pair is marked without its reasons. */
const MAX_FINDINGS = 2000;

export async function gatherBlock(
  project: Project,
  listed: Listed,
  read: ReadArtifact,
  options: CommonOptions,
): Promise<ViewData["block"]> {
  const pair = loadRootPair(read);
  if (pair.status !== "ok") return pair.status === "broken" ? { reason: pair.problem } : NO_MAPS;
  const { text, tokens, budget, artifacts } = await inject(options);
  const loaded = artifacts.flatMap((path) => loadArtifact(read, path) ?? []);
  const named = idsOf(listed, findNamedPaths(text, loaded));
  const isOff = project.config.promptInjectionMode === "off";
  return { text: dropSecretSentences(text), bytes: byteLength(text), tokens, budget, isOff, named };
}

export async function gatherStale(
  project: Project,
  listed: Listed,
  options: CommonOptions,
): Promise<ViewData["stale"]> {
  if (!project.initialized) return NO_MAPS;
  const found = (await validate(options)).findings.filter(({ kind }) => kind !== "structural");
  const findings: Record<Id, string[]> = {};
  for (const [at, finding] of found.entries()) {
    const dirs = ancestorsOf(finding.path);
    const dir = dirs.find((above) => listed.ids.has(above)) ?? "";
    const id = listed.ids.get(dir) ?? 0;
    const path = dir === dirs[0] ? nameOf(finding.path) : finding.path;
    findings[id] ??= [];
    if (at < MAX_FINDINGS) findings[id].push(elideSecrets(formatFinding({ ...finding, path })));
  }
  return { findings };
}
