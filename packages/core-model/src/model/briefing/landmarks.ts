// Where a project starts, and where it keeps its routes, schema, config and tests.
import { areaOf } from "../../area.js";
import type { FileKind, TraitsOf } from "../../file-traits.js";
import { compareText, dirOf, joinPath, nameOf, ROOT, stemOf } from "../../paths.js";
import { bulkOf, isPlaceForMigrations } from "../bulk.js";
import { magnitude } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import { testPatternOf } from "../test-pattern.js";
import type { ArchModel, DirectoryInput, DirectoryKind, Landmark, LandmarkKind, Region } from "../types.js";
import { directoriesUsedBy } from "./regions.js";

/** In the order of the briefing. */
const KINDS: readonly LandmarkKind[] = ["entry", "routes", "schema", "models", "migrations", "config", "tests"];
/** This many landmarks of one directory or one name are said once. */
const MANY = 3;
const MAX_OF_A_KIND = 24;
/** A file with less of the routes than this, such as one that serves metrics, is not where they are. */
const MIN_ROUTES_SHARE = 0.03;
/**
 * An installed command comes before a program that is only started by hand, and that before a library's front file.
 * A script uses nothing of the project, so it is named only where there is no other entry.
 */
const ENTRY_COUNT = { command: 16, program: 4, library: 1, script: 0 } as const;

const FOR_ROUTES = /^(routes|routers|controllers|handlers|endpoints|api)$/i;
const BY_PATH: readonly (readonly [LandmarkKind, RegExp])[] = [
  ["schema", /\.(prisma|proto|graphqls?)$|(^|\/)(db\/)?(schema|structure)\.sql$|(^|\/)(db|database)\/schema\.\w+$/],
  ["schema", /(^|\/)(openapi|swagger)([-_.][\w.-]*)?\.(json|ya?ml)$/i],
  ["models", /(^|\/)(models|entities)(\/__init__)?\.\w+$/],
  [
    "config",
    /(^|\/)(settings(\/(__init__|base))?\.py|application\.(ya?ml|properties)|appsettings\.json|\.env\.(example|sample))$/,
  ],
];
/** A directory's name counts only with files to match: `views/entities` holds no models. */
const BY_DIRECTORY: readonly (readonly [LandmarkKind, RegExp, (file: RankedFile) => boolean])[] = [
  [
    "models",
    /(^|\/)(models?|entity|entities)$/i,
    (file) => file.isProduct && file.exported.length > 0 && file.facts.sorts?.[0]?.name !== "components",
  ],
  ["migrations", /./, (file) => file.bulk === "migrations"],
  ["config", /^([^/]+\/)?config$/i, (file) => file.isProduct || file.isSettings || file.kind === "config"],
];

function byPath(path: string, fileKind: FileKind): Landmark[] {
  const isText = ["source", "config", "secret", "other"].includes(fileKind);
  const kind = isText && !bulkOf(path) && BY_PATH.find(([, pattern]) => pattern.test(path))?.[0];
  return kind ? [{ kind, path, count: 1 }] : [];
}

export function isSchema(path: string, fileKind: FileKind): boolean {
  return byPath(path, fileKind)[0]?.kind === "schema";
}

/** An entry that is run, and not imported. */
export function isProgram({ count }: Landmark): boolean {
  return count >= ENTRY_COUNT.program;
}

function entriesOf(dir: string, file: RankedFile, traitsOf: TraitsOf): Landmark[] {
  const declared = file.edges.flatMap(({ relation, target, bin }): Landmark[] =>
    relation === "entry" && target.kind === "file" && areaOf(target.path, traitsOf(target.path)) === "product"
      ? [{ kind: "entry", path: target.path, count: bin ? ENTRY_COUNT.command : ENTRY_COUNT.library }]
      : [],
  );
  const { entry, script, manifest, frameworks } = file.facts;
  // Outside npm, where any file can be a package's `main`, a file of that name is run.
  const isRun = (path: string): boolean =>
    manifest?.isProgram ?? (manifest?.ecosystem !== "npm" && stemOf(path) === "main");
  // A package's first entry stands for its other subpaths.
  const named = declared
    .filter(({ count }, at) => at === 0 || count === ENTRY_COUNT.command)
    .map((one) => (isRun(one.path) ? { ...one, count: Math.max(one.count, ENTRY_COUNT.program) } : one));
  if (!file.isProduct || !entry || script || file.language === "other" || file.isShell) return named;
  const isWired = dir === ROOT || (manifest ?? frameworks) !== undefined || directoriesUsedBy(file).length > 0;
  return [{ kind: "entry", path: joinPath(dir, file.name), count: isWired ? ENTRY_COUNT.program : ENTRY_COUNT.script }];
}

/** 1, 4, 16, 64: one more route seldom changes it. */
function roughCount(count = 0): number {
  return 4 ** Math.max(0, magnitude(count) - 1);
}

function landmarksOfFile(dir: string, file: RankedFile, traitsOf: TraitsOf): Landmark[] {
  if (file.area !== "product") return [];
  const path = joinPath(dir, file.name);
  const hasRoutes = file.isCode && !file.bulk && (file.facts.routing?.isRouteFile || file.routes?.length);
  const pattern = testPatternOf(dir, file);
  const isBeside = file.isProduct && pattern !== undefined && dirOf(file.tests[0] ?? "") === dir;
  return [
    ...entriesOf(dir, file, traitsOf),
    ...(hasRoutes
      ? [{ kind: "routes", path, count: 1, routes: roughCount(file.routes?.length) } as const]
      : byPath(path, file.kind)),
    ...(isBeside ? [{ kind: "tests", path: joinPath(dir, pattern), count: 1 } as const] : []),
  ];
}

/** The last segment, with a directory's closing slash. */
function tailOf(path: string): string {
  return path.endsWith("/") ? `${nameOf(path.slice(0, -1))}/` : nameOf(path);
}

function countOf(landmarks: readonly Landmark[]): number {
  return landmarks.reduce((sum, { count }) => sum + count, 0);
}

function routesOf(landmarks: readonly Landmark[]): number {
  return landmarks.reduce((sum, { routes = 0 }) => sum + routes, 0);
}

/** One landmark that stands for several. */
function sumUp(kind: LandmarkKind, path: string, landmarks: readonly Landmark[]): Landmark {
  return { kind, path, count: countOf(landmarks), ...(kind === "routes" && { routes: routesOf(landmarks) }) };
}

/** `*.controller.ts` for `cart.controller.ts`, and `*Controller.kt` for `CartController.kt`. */
function endingOf(path: string): string {
  return path.endsWith("/") ? path : nameOf(path).replace(/^.+?(?=([._-][a-z]+|[A-Z][a-z]+)\.\w+$)/, "*");
}

/** Puts one pattern in the place of the landmarks that share a `keyOf`, where they are many. */
function mergeAlike(dir: string, landmarks: readonly Landmark[], keyOf: (path: string) => string): Landmark[] {
  const groups = new Map<string, [Landmark, ...Landmark[]]>();
  for (const landmark of landmarks) {
    if (!groups.get(keyOf(landmark.path))?.push(landmark)) groups.set(keyOf(landmark.path), [landmark]);
  }
  return [...groups].flatMap(([key, group]): Landmark[] => {
    const [{ kind, path }] = group;
    if (group.every((landmark) => landmark.path === path)) return [sumUp(kind, path, group)];
    // A pattern stands for several places already, and a directory of many files is still one.
    const isMany = group.length >= MANY || group.some((landmark) => landmark.path.includes("*"));
    return isMany && countOf(group) >= MANY ? [sumUp(kind, joinPath(dir, `**/${key}`), group)] : group;
  });
}

/** Says once what several landmarks of one kind share: their name, or else their directory, or else their ending. */
function merge(dir: string, kind: LandmarkKind, landmarks: readonly Landmark[]): Landmark[] {
  if (kind === "entry") return mergeAlike(dir, landmarks, (path) => path);
  const merged = mergeAlike(dir, landmarks, tailOf);
  const direct = merged.filter(({ path }) => dirOf(path) === dir && !path.includes("*"));
  if (dir === ROOT || direct.length < MANY) return mergeAlike(dir, merged, endingOf);
  return [sumUp(kind, `${dir}/`, direct), ...merged.filter((one) => !direct.includes(one))];
}

/** It declares routes in several places, and is named for that or does little else, as a tree of pages does. */
function isHomeOfRoutes({ dir, files }: Region, routes: readonly Landmark[]): boolean {
  return dir !== ROOT && routes.length >= MANY && (countOf(routes) >= files / 2 || FOR_ROUTES.test(nameOf(dir)));
}

function byStanding(a: Landmark, b: Landmark): number {
  const depthOf = ({ path }: Landmark): number => path.split("/").length;
  return (
    magnitude(b.routes ?? b.count) - magnitude(a.routes ?? a.count) ||
    depthOf(a) - depthOf(b) ||
    compareText(a.path, b.path)
  );
}

/** The landmarks at and below a directory. One that is not product code is a landmark itself, or holds none. */
export function landmarksOf(
  input: DirectoryInput,
  files: readonly RankedFile[],
  kind: DirectoryKind,
  region: Region,
): Landmark[] {
  const { dir, children, folded, traitsOf } = input;
  if (kind === "tests" || kind === "migrations") return [{ kind, path: `${dir}/`, count: 1 }];
  if (kind !== "product") return [];
  const resources = folded.filter(({ reason }) => reason === "assets");
  const found = [
    ...files.flatMap((file) => landmarksOfFile(dir, file, traitsOf)),
    ...resources.flatMap(({ name, files }) =>
      files.flatMap((path) => byPath(joinPath(dir, `${name}/${path}`), traitsOf(path).kind)),
    ),
    ...children.flatMap(({ landmarks }) => landmarks),
  ];
  const whole = BY_DIRECTORY.find(([, name, isMember]) => name.test(dir) && files.filter(isMember).length >= MANY)?.[0];
  return KINDS.flatMap((kind) => {
    if (kind === whole) return [{ kind, path: `${dir}/`, count: 1 }];
    const own = found.filter((landmark) => landmark.kind === kind);
    const merged = merge(dir, kind, own);
    const isHome =
      kind === "migrations"
        ? own.length > 0 && isPlaceForMigrations(dir)
        : kind === "routes" && isHomeOfRoutes(region, merged);
    if (isHome) return [sumUp(kind, `${dir}/`, own)];
    return merged.sort(byStanding).slice(0, MAX_OF_A_KIND);
  });
}

export function groupLandmarks(landmarks: readonly Landmark[]): ArchModel["landmarks"] {
  const pathsOf = (kind: LandmarkKind): string[] => {
    const all = landmarks.filter((landmark) => landmark.kind === kind);
    const least = routesOf(all) * MIN_ROUTES_SHARE;
    const main = all.filter(({ routes = 0 }) => routes >= least);
    return main.filter(({ count }) => count > ENTRY_COUNT.script || countOf(all) === 0).map(({ path }) => path);
  };
  return KINDS.map((kind) => [kind, pathsOf(kind)] as const).filter(([, paths]) => paths.length > 0);
}
