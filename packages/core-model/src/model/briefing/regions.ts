// Which areas of a project depend on which.
import { ancestorsOf, compareText, dirOf, isWithin, ROOT } from "../../paths.js";
import { addUp, type Counts, rankCoarsely, tally } from "../counts.js";
import { clip } from "../prose.js";
import type { RankedFile } from "../rank-files.js";
import type { ArchModel, Region } from "../types.js";

/** A part with less of the files than this is counted with the directory above it. */
const MIN_SHARE = 0.03;
/** An area with more of the files than this says too little, and is split into its parts. So is a large application among several, which has a line already. */
const MAX_SHARE = { alone: 0.5, amongApplications: 0.35 };
/** A split may leave this share of the files outside all of the new areas. Unsplit, `src` or `app` would say nothing. */
const MAX_LEFT_OVER = { atTop: 0.5, below: 0.2 };
/** A directory of several packages is not an area, whatever its size. */
const CONTAINER = /(^|\/)(packages|apps|crates|libs|services|src|main)$/;
const NEARLY_ALL = 0.9;
/** Fewer files are named in the index, and are no area. */
const MIN_FILES = 3;
const MAX_TARGETS = 80;
const MAX_AREAS = 8;
const MAX_USES = 3;
const ROLE_LENGTH = 110;
/** A few stray imports are no dependency that an agent should plan on. */
const MIN_USERS_SHARE = 0.04;

export function directoriesUsedBy({ edges }: RankedFile): string[] {
  const dirs = edges.flatMap(({ relation, target }) => {
    if (relation !== "import" || target.kind === "package") return [];
    return target.kind === "file" ? dirOf(target.path) : target.path;
  });
  return [...new Set(dirs)];
}

function allUses({ uses, parts }: Region): Counts {
  return [...uses, ...parts.flatMap(allUses)];
}

function withoutSmallParts(region: Region, least: number): Region {
  const merged = region.parts.filter(({ files }) => files < least).flatMap(allUses);
  return {
    ...region,
    uses: addUp([...region.uses, ...merged])
      .filter(([used]) => used !== region.dir)
      .slice(0, MAX_TARGETS),
    parts: region.parts.filter(({ files }) => files >= least).map((part) => withoutSmallParts(part, least)),
  };
}

export function regionOf(dir: string, files: readonly RankedFile[], parts: readonly Region[]): Region {
  const code = files.filter(({ isProduct }) => isProduct);
  const count = parts.reduce((sum, part) => sum + part.files, code.length);
  const region = { dir, files: count, uses: tally(code.flatMap(directoriesUsedBy)), parts };
  return withoutSmallParts(region, Math.max(1, count * MIN_SHARE));
}

function splitIntoAreas(region: Region, most: number): Region[] {
  return region.parts.flatMap((part) => {
    if (part.files <= most && !CONTAINER.test(part.dir)) return [part];
    const inner = splitIntoAreas(part, most);
    const rest = part.parts.reduce((left, { files }) => left - files, part.files);
    const allowed = dirOf(part.dir) === ROOT ? MAX_LEFT_OVER.atTop : MAX_LEFT_OVER.below;
    return inner.length < 2 || rest > part.files * allowed ? [part] : inner;
  });
}

/** The area that a directory lies in. Outside all areas, it is named at their level: a small one can be much used. */
function homeOf(target: string, areas: readonly Region[]): string {
  const isAboveAreas = (dir: string): boolean => areas.some((area) => area.dir !== dir && isWithin(area.dir, dir));
  return [target, ...ancestorsOf(target)].findLast((dir) => !isAboveAreas(dir)) ?? target;
}

/** The largest areas below a directory, each with the others that it imports from most. `titles` are those of the applications beside them. */
export function areasOf(region: Region, titles: readonly string[]): ArchModel["areas"] {
  const areas = splitIntoAreas(region, region.files * MAX_SHARE[titles.length > 0 ? "amongApplications" : "alone"]);
  const largest = areas
    .filter(({ files }) => files >= MIN_FILES)
    .sort((a, b) => b.files - a.files || compareText(a.dir, b.dir))
    .slice(0, MAX_AREAS);
  // One area would only be the directory again.
  return (largest.length > 1 ? largest : []).map((area) => {
    const used = allUses(area).flatMap(([target, count]): Counts => {
      const home = homeOf(target, areas);
      return isWithin(home, area.dir) || home === ROOT ? [] : [[home, count]];
    });
    const steady = addUp(used).filter(([, count]) => count >= area.files * MIN_USERS_SHARE);
    const uses = rankCoarsely(steady).slice(0, MAX_USES).sort();
    // What the line of an application has said, that of its area does not say again.
    const inner = area.parts.find(({ files }) => files >= area.files * NEARLY_ALL);
    const { role: said, examples } = titles.includes(area.role ?? "") ? (inner ?? {}) : area;
    const role = said && clip(said, ROLE_LENGTH);
    return {
      dir: area.dir,
      files: area.files,
      role,
      examples,
      uses,
      isCut: steady.length > uses.length,
    };
  });
}
