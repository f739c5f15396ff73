// The lines of `## arch`.
import {
  type ArchModel,
  ancestorsOf,
  dirOf,
  isWithin,
  type LandmarkKind,
  nameOf,
  pathBelow,
  ROOT,
} from "@project-map/core-model";
import { bytesOf, type Forms, fit, listNames, listPaths, roughly } from "./lines.js";
import { inlineCode, inlineProse, quotePath } from "./text.js";

const ARCH_NAMES = 5;
const STACK_NAMES = 8;
const PACKAGE_NAMES = 6;
const SCRIPT_NAMES = 5;
const ENTRY_NAMES = 2;
const FIRST_AREAS = 4;
/** A search finds tests and config as easily. */
const PLACES: Readonly<Partial<Record<LandmarkKind, number>>> = { tests: 3, config: 2, migrations: 2, models: 3 };
/** From this length on, a directory is worth saying once for several paths. */
const LONG_WAY = 12;

function sharedDirectory(paths: readonly string[]): string {
  const holds = (dir: string): boolean => paths.every((path) => path.replace(/\/$/, "") !== dir && isWithin(path, dir));
  return ancestorsOf(paths[0] ?? ROOT).find(holds) ?? ROOT;
}

function isBare(path: string): boolean {
  return quotePath(path) === path && !/[{}]/.test(path);
}

/** As `listPaths`, with a long directory that several share said once: `src/main/java/shop/{api/,Routes.java}`. */
function listPlaces(paths: readonly string[], limit: number): string {
  const shown = paths.slice(0, limit);
  const wayOf = (path: string): string =>
    ancestorsOf(path.replace(/\/$/, "")).find(
      (dir) =>
        dir.length >= LONG_WAY && !dir.includes("*") && shown.filter((one) => one.startsWith(`${dir}/`)).length > 1,
    ) ?? path;
  // The outermost of the shared directories takes in the others.
  const ways = shown.map(wayOf).map((way, _, all) => all.filter((one) => isWithin(way, one)).sort()[0] ?? way);
  const words = [...new Set(ways)].flatMap((way) => {
    const group = shown.filter((_, at) => ways[at] === way);
    const isShared = group.length > 1 && group.every((path) => isBare(path) && path.length > way.length + 1);
    return isShared ? `${way}/{${group.map((path) => pathBelow(path, way)).join(",")}}` : group.map(quotePath);
  });
  return words.join(", ") + (paths.length > limit ? " …" : "");
}

function applicationLine({ homes, title, entries, build, test }: ArchModel["applications"][number]): string {
  const folders = homes.map((home) => (home === ROOT ? "./" : `${home}/`));
  return [
    `  - ${listPlaces(folders, folders.length)}: ${inlineProse(title)}`,
    entries.length > 0 && `entry: ${listPlaces(entries, ENTRY_NAMES)}`,
    build && `build: ${inlineCode(build)}`,
    test && `test: ${inlineCode(test)}`,
  ]
    .filter(Boolean)
    .join(" | ");
}

function toLines(fields: readonly (readonly [string, string | undefined])[]): string[] {
  return fields.flatMap(([name, value]) => (value ? [`- ${name}: ${value}`] : []));
}

/** What the code is built with, and its commands. */
export function commandLines(arch: ArchModel): string[] {
  const applications = arch.applications.map(applicationLine);
  return [
    ...toLines([["stack", listNames(arch.stack, STACK_NAMES)]]),
    ...(applications.length > 0 ? ["- applications, largest first:", ...applications] : []),
    ...toLines([
      ["build", arch.buildCommand && inlineCode(arch.buildCommand)],
      ["test", arch.testCommand && inlineCode(arch.testCommand)],
    ]),
  ];
}

/** Where things are. Short of room, each line names fewer before any is left out. */
export function placeLines(arch: ArchModel, budget: number): string[] {
  const isBriefing = arch.stack.length > 0;
  const packages = isBriefing ? arch.packages.slice(0, PACKAGE_NAMES).sort() : [];
  const formsOf = (name: string, most: number, write: (limit: number) => string): Forms[] => {
    const line = (limit: number): string => `- ${name}: ${write(Math.min(limit, most))}`;
    return write(most) ? [[line(1), line(2), line(most)]] : [];
  };
  const uses = (limit: number): string[] =>
    [arch.uses, isBriefing ? [] : arch.packages].map((names) => listPaths(names, limit));
  const { testPattern } = arch;
  return fit(
    [
      ...arch.scripts.flatMap(({ runner, names }) =>
        formsOf(runner ? `scripts (${runner})` : "scripts", SCRIPT_NAMES, (limit) => listNames(names, limit)),
      ),
      ...arch.landmarks.flatMap(([kind, paths]) =>
        formsOf(kind, PLACES[kind] ?? ARCH_NAMES, (limit) => listPlaces(paths, limit)),
      ),
      ...formsOf("most imported", PACKAGE_NAMES, (limit) => listPaths(packages, limit, "…")),
      ...formsOf("tested", 1, () =>
        testPattern ? `by ${quotePath(testPattern)}, where * is the name of the file` : "",
      ),
      ...formsOf("uses", ARCH_NAMES, (limit) => uses(limit).filter(Boolean).join("; ")),
      ...formsOf("used by", ARCH_NAMES, (limit) => listPaths(arch.usedBy, limit)),
    ],
    budget,
  );
}

/** The largest areas, named from the directory that holds them all. What the first few are comes before what they use. */
export function areaLines(areas: ArchModel["areas"], budget: number): string[] {
  const around = sharedDirectory(areas.map(({ dir }) => dir));
  const home = sharedDirectory(areas.flatMap(({ dir, uses }) => [dir, ...uses.filter((used) => used !== around)]));
  const short = (path: string): string => (path === home ? "./" : quotePath(pathBelow(path, home)));
  const heading = `- main areas${home === ROOT ? "" : ` in ${quotePath(`${home}/`)}`}, largest first:`;
  const forms = areas.map(({ dir, files, role, examples, uses, isCut }): Forms => {
    const isFarDown = short(dirOf(dir)).length >= LONG_WAY;
    const named = uses.map((used) =>
      isFarDown && dirOf(used) === dirOf(dir) ? quotePath(`../${nameOf(used)}`) : short(used),
    );
    const size = files < 10 ? "" : ` (${roughly(files)} files)`;
    const says = role ? `: ${inlineProse(role)}` : examples ? ` | includes: ${inlineProse(examples)}` : "";
    const head = `  - ${short(`${dir}/`)}${size}${says}`;
    return [head, named.length > 0 ? `${head} | uses: ${named.join(", ")}${isCut ? " …" : ""}` : head];
  });
  const lines = [heading];
  const put = (at: number, line: string): boolean => {
    const isRoom = bytesOf(lines.toSpliced(at + 1, 1, line)) <= budget;
    if (isRoom) lines[at + 1] = line;
    return isRoom;
  };
  const isWhole =
    forms.slice(0, FIRST_AREAS).every(([head], at) => put(at, head)) &&
    forms.slice(0, FIRST_AREAS).every(([head, full = head], at) => put(at, full));
  for (const [at, [head, full = head]] of [...forms.entries()].slice(FIRST_AREAS)) {
    if (at + 1 > lines.length || !((isWhole && put(at, full)) || put(at, head))) break;
  }
  return lines.length > 1 ? lines : [];
}
