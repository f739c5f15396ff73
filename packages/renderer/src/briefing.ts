// The lines of `## arch`.
import { type ArchModel, ancestorsOf, dirOf, isWithin, nameOf, pathBelow, ROOT } from "@project-map/core-model";
import { isPlain } from "./atlas/notation.js";
import { bytesOf, type Forms, listNames, listPaths, roughly } from "./lines.js";
import { inlineCode, inlineProse, quotePath } from "./text.js";

const ARCH_NAMES = 5;
const STACK_NAMES = 8;
const PACKAGE_NAMES = 6;
const SCRIPT_NAMES = 8;
const ENTRY_NAMES = 2;
/** From this length on, a directory is worth saying once for several paths. */
const LONG_WAY = 12;

function sharedDirectory(paths: readonly string[]): string {
  const holds = (dir: string): boolean => paths.every((path) => path.replace(/\/$/, "") !== dir && isWithin(path, dir));
  return ancestorsOf(paths[0] ?? ROOT).find(holds) ?? ROOT;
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
    const isShared = group.length > 1 && group.every((path) => isPlain(path) && path.length > way.length + 1);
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

export function placeLines(arch: ArchModel): string[] {
  const isBriefing = arch.stack.length > 0;
  const packages = isBriefing ? arch.packages.slice(0, PACKAGE_NAMES).sort() : [];
  const uses = [arch.uses, isBriefing ? [] : arch.packages].map((names) => listPaths(names, ARCH_NAMES));
  return toLines([
    ...arch.scripts.map(
      ({ runner, names }) => [runner ? `scripts (${runner})` : "scripts", listNames(names, SCRIPT_NAMES)] as const,
    ),
    ...arch.landmarks.map(([kind, paths]) => [kind, listPlaces(paths, ARCH_NAMES)] as const),
    ["most imported", listPaths(packages, PACKAGE_NAMES)],
    ["tested", arch.testPattern && `by ${quotePath(arch.testPattern)}, where * is the name of the file`],
    ["uses", uses.filter(Boolean).join("; ")],
    ["used by", listPaths(arch.usedBy, ARCH_NAMES)],
  ]);
}

/**
 * The largest areas, named from the directory that holds them all. As many as fit say what they are, and with the
 * room that is left the first of them also say what they use.
 */
export function areaLines(areas: ArchModel["areas"], budget: number): string[] {
  const home = sharedDirectory(areas.flatMap(({ dir, uses }) => [dir, ...uses]));
  const short = (path: string): string => quotePath(pathBelow(path, home));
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
  for (const [head] of forms) {
    if (bytesOf([...lines, head]) > budget) break;
    lines.push(head);
  }
  for (const [at, [head, full = head]] of forms.slice(0, lines.length - 1).entries()) {
    if (bytesOf([...lines, full]) - bytesOf([head]) > budget) break;
    lines[at + 1] = full;
  }
  return lines.length > 1 ? lines : [];
}
