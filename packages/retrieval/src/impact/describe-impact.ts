// What is said of each file of an impact. The text and the view both take their words from here.
import { groupBy } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { isTest } from "@project-map/source-facts";
import { toLine } from "../plain-text.js";
import { describeUnsearched } from "../search/unsearched.js";
import { type AffectedFile, describeRole, describeTie } from "./affected-file.js";
import type { Impact } from "./find-impact.js";

export interface Remark {
  readonly path: string;
  readonly line?: number | undefined;
  /** Words that follow the path and the line. */
  readonly text: string;
}

export interface ImpactRemarks {
  /** Without the files that are known to be broken. */
  readonly companions: readonly Remark[];
  readonly changed: readonly Remark[];
  /** The files that use what changed, apart from the listed tests. */
  readonly near: readonly Remark[];
  /** The files that surely use those. */
  readonly far: readonly Remark[];
  /** How many more depend on a mere match of names. They are seldom affected. */
  readonly doubtful: number;
  /** Why more may be affected. */
  readonly limits: readonly string[];
}

const MAX_NAMES = 8;

function describeChanged({ changed, whole, declarations }: Impact): Remark[] {
  const byFile = groupBy(declarations, ({ path }) => path);
  const isWhole = new Set(whole);
  return changed.map((path) => {
    const listed = (byFile.get(path) ?? []).filter(({ removed }) => removed || !isWhole.has(path));
    const names = listed
      .sort((a, b) => Number(b.removed) - Number(a.removed))
      .map(({ name, removed }) => (removed ? `${name} (removed)` : name));
    const rest = names.length > MAX_NAMES ? [`${names.length - MAX_NAMES} more`] : [];
    const parts = [...(isWhole.has(path) ? ["the whole file"] : []), ...names.slice(0, MAX_NAMES), ...rest];
    return { path, text: toLine(parts.join(", ")) || "no declaration" };
  });
}

function describeAffected(file: AffectedFile): Remark {
  const { path, line, in: around, via, certain, link } = file;
  if (line === undefined) return { path, text: `${certain ? "imports" : "names"} ${quotePath(via)}` };
  const tie = link ? `${describeRole(link)} ${toLine(via)}${certain ? "" : " (a guess)"}` : toLine(describeTie(file));
  return { path, line, text: around ? `in ${toLine(around)} ${tie}` : tie };
}

export function describeImpact(impact: Impact): ImpactRemarks {
  const { affected, reasons, broken, cut, unsearched } = impact;
  const others = affected.filter(({ path }) => !Object.hasOwn(reasons, path) || !isTest(path));
  const near = others.filter(({ distance }) => distance === 1);
  const far = others.filter(({ distance, certain }) => distance > 1 && certain);
  return {
    companions: impact.companions
      .filter(({ path }) => !broken.some((each) => each.path === path))
      .map(({ path, line, reason }) => ({ path, line, text: toLine(reason) })),
    changed: describeChanged(impact),
    near: near.map(describeAffected),
    far: far.map(describeAffected),
    doubtful: others.length - near.length - far.length,
    limits: [
      ...(cut ? ["The search stopped at its limit, so files further from the change may be affected too."] : []),
      ...(unsearched > 0 ? [describeUnsearched(unsearched)] : []),
    ],
  };
}
