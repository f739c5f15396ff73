import { indexPathOf, mapPathOf, ROOT } from "@project-map/core-model";
import {
  type Artifact,
  inline,
  normaliseArtifact,
  type ParsedArtifact,
  parseArtifact,
  quotePath,
  SECTIONS,
  type View,
  withoutDirty,
} from "@project-map/renderer";
import type { Finding } from "./finding.js";

export interface Comparison {
  readonly expected: string;
  /** Undefined if there is no such file, and null if it is a symlink, a directory or unreadable. */
  readonly found: string | null | undefined;
}

export interface PairComparison extends Readonly<Record<View, Comparison>> {
  readonly dir: string;
}

const SECTION_NAMES: Readonly<Record<View, Readonly<Record<string, string>>>> = {
  index: { files: "likely files", parent: "parent link" },
  map: {},
};

export function isCurrent({ expected, found }: Comparison): boolean {
  return typeof found === "string" && normaliseArtifact(found) === expected;
}

function parseFound({ expected, found }: Comparison, view: View): ParsedArtifact | undefined {
  if (found === undefined) return undefined;
  if (found === null) return { status: "foreign" };
  const parsed = parseArtifact(found, view);
  // Cut within its first line, a file of ours has no mark left, but holds nothing that writing it again would lose.
  const isCut = parsed.status === "foreign" && expected.startsWith(normaliseArtifact(found));
  return isCut ? { status: "malformed", reason: "cut short" } : parsed;
}

/** Someone else's file is in the artifact's place. */
export function isForeign(comparison: Comparison, view: View): boolean {
  return parseFound(comparison, view)?.status === "foreign";
}

function artifactOf(parsed: ParsedArtifact | undefined): Artifact | undefined {
  return parsed?.status === "ok" ? parsed.artifact : undefined;
}

function staleSections(found: Artifact, expected: Artifact): string[] {
  const differs = (name: string): boolean => found.sections[name]?.join("\n") !== expected.sections[name]?.join("\n");
  return SECTIONS[found.view].filter((name) => name !== "dirty" && differs(name));
}

function checkArtifact(dir: string, view: View, comparison: Comparison, exists: (path: string) => boolean): Finding[] {
  if (isCurrent(comparison)) return [];
  const path = view === "index" ? indexPathOf(dir) : mapPathOf(dir);
  const parsed = parseFound(comparison, view);
  if (!parsed) return [{ kind: "missing", path, message: `no ${view} for this directory` }];
  if (parsed.status === "malformed") return [{ kind: "malformed", path, message: parsed.reason }];
  if (parsed.status === "foreign") {
    return [
      {
        kind: "malformed",
        path,
        message: "not a project-map file; move it away, or replace it with `project-map init --force`",
      },
    ];
  }

  const found = parsed.artifact;
  // An artifact from elsewhere is wrong in every other way too, which is not worth listing.
  if (found.dir !== dir)
    return [{ kind: "identity", path, message: `says dir: ${quotePath(found.dir)}, but is in ${quotePath(dir)}` }];
  const findings: Finding[] = [];
  if (found.dirty.length > 0) findings.push({ kind: "dirty", path, message: inline(found.dirty.join("; ")) });
  if (found.dirty.length > 0 && withoutDirty(comparison.found ?? "") === comparison.expected) return findings;

  const expected = artifactOf(parseArtifact(comparison.expected, view)) ?? found;
  for (const link of found.links.filter((target) => !expected.links.includes(target) && !exists(target))) {
    findings.push({ kind: "broken-link", path, message: `${quotePath(link)} is gone or no longer mapped` });
  }
  const sections = staleSections(found, expected).map((name) => SECTION_NAMES[view][name] ?? name);
  findings.push({ kind: `stale-${view}`, path, message: `${sections.join(", ") || "text"} out of date` });
  return findings;
}

/** The two views come from one model, so where they contradict each other only one of them was changed. */
function checkAgreement({ dir, index, map }: PairComparison): Finding[] {
  const [foundIndex, foundMap] = [artifactOf(parseFound(index, "index")), artifactOf(parseFound(map, "map"))];
  const [wantedIndex, wantedMap] = [
    artifactOf(parseArtifact(index.expected, "index")),
    artifactOf(parseArtifact(map.expected, "map")),
  ];
  if (foundIndex?.dir !== dir || foundMap?.dir !== dir || !wantedIndex || !wantedMap) return [];
  // A view may cut its list or fold a file into another line, so only a list that is whole can lack a file.
  const lacks = ({ view, dir, sections: { files = [] }, files: names }: Artifact, name: string): boolean =>
    !names.includes(name) &&
    (view === "index"
      ? !files.at(-1)?.endsWith("…")
      : dir !== ROOT && !files.some((line) => line.includes(quotePath(name)) || line.endsWith(" more")));
  const onlyIn = (one: Artifact, other: Artifact, wantedOne: Artifact, wantedOther: Artifact): boolean =>
    one.files.some((name) => lacks(other, name) && wantedOne.files.includes(name) === wantedOther.files.includes(name));
  const topics = [
    foundIndex.sections.role?.join() !== foundMap.sections.role?.join() && "the role",
    (onlyIn(foundIndex, foundMap, wantedIndex, wantedMap) || onlyIn(foundMap, foundIndex, wantedMap, wantedIndex)) &&
      "the files",
  ].filter(Boolean);
  if (topics.length === 0) return [];
  return [
    { kind: "pair-mismatch", path: mapPathOf(dir), message: `map and index disagree on ${topics.join(" and ")}` },
  ];
}

export function checkPair(pair: PairComparison, exists: (path: string) => boolean): Finding[] {
  if (isCurrent(pair.index) && isCurrent(pair.map)) return [];
  return [
    ...checkArtifact(pair.dir, "index", pair.index, exists),
    ...checkArtifact(pair.dir, "map", pair.map, exists),
    ...checkAgreement(pair),
  ];
}
