import { areaOf } from "../area.js";
import { dirOf, isWithin, ROOT } from "../paths.js";
import { mainApplications, titleOf } from "./briefing/applications.js";
import { buildCommandOf } from "./briefing/commands.js";
import { groupLandmarks } from "./briefing/landmarks.js";
import { areasOf, directoriesUsedBy } from "./briefing/regions.js";
import { nameFrameworks, namePackages, nameStack, packagesUsedBy } from "./briefing/stack.js";
import { rankCoarsely, tally } from "./counts.js";
import type { RankedFile } from "./rank-files.js";
import type { Application, ArchModel, DirectoryInput, DirectorySummary } from "./types.js";

/** The scripts that an agent runs to check its work, in the order that it needs them. */
const CHECKS = [
  /^build$/,
  /^(lint|check)$/,
  /^(type-?check|tsc|test:type)/,
  /^(format|fmt|fix)$/,
  /^(dev|start)$/,
  /^test/,
];

function scriptsOf(files: readonly RankedFile[], said: readonly (string | undefined)[]): ArchModel["scripts"] {
  const rank = (name: string): number => CHECKS.findIndex((check) => check.test(name)) + 1 || CHECKS.length + 1;
  return files.flatMap(({ facts: { manifest } }) => {
    // The commands to build and to test have places of their own.
    const isSaid = (name: string): boolean =>
      said.includes(`${manifest?.runner} ${name}`) || (name === "test" && said.includes(manifest?.test?.command ?? ""));
    const names = (manifest?.scripts ?? []).filter((name) => !isSaid(name)).sort((a, b) => rank(a) - rank(b));
    return names.length > 0 ? [{ runner: manifest?.runner, names }] : [];
  });
}

/** For a directory of code: where to start reading it, what it imports and what imports it. */
function neighboursOf(
  { dir, incoming, traitsOf }: DirectoryInput,
  files: readonly RankedFile[],
  inTests: boolean,
): Pick<ArchModel, "landmarks" | "uses" | "packages" | "usedBy"> {
  const speaking = files.filter(({ isCode, kind }) => isCode || (inTests && kind === "source"));
  const users = incoming.filter(
    ({ relation, from }) => relation === "import" && (inTests || areaOf(from, traitsOf(from)) !== "test"),
  );
  const others = (dirs: readonly string[]): string[] => rankCoarsely(tally(dirs.filter((other) => other !== dir)));
  const entries = files.filter(
    ({ isProduct, isEntry, isShell, isFront, exported }) =>
      isProduct && ((isEntry && !isShell) || (isFront && exported.length > 0)),
  );
  return {
    landmarks: entries.length > 0 ? [["entry", entries.map(({ name }) => name)]] : [],
    uses: others(speaking.flatMap(directoriesUsedBy)),
    packages: rankCoarsely(tally(speaking.flatMap(packagesUsedBy))),
    usedBy: others(users.map(({ from }) => dirOf(from))),
  };
}

type Commands = Pick<ArchModel, "applications" | "buildCommand" | "testCommand">;

/** Several applications each get their own commands. The team's test command stands for them all. */
function rootCommands(input: DirectoryInput, files: readonly RankedFile[], main: readonly Application[]): Commands {
  const { config, testCommand } = input;
  const build = buildCommandOf(ROOT, files);
  const [only] = main;
  if (main.length < 2) {
    return {
      applications: [],
      buildCommand: only ? only.build : build,
      testCommand: config.testCommand ?? testCommand ?? only?.test,
    };
  }
  return {
    applications: main.map((one) => ({
      homes: one.homes,
      title: titleOf(one),
      entries: one.entries,
      build: one.build,
      test: config.testCommand ? undefined : one.test,
    })),
    buildCommand: main.some((one) => one.build === build) ? undefined : build,
    testCommand: config.testCommand ?? (main.some(({ test }) => test === testCommand) ? undefined : testCommand),
  };
}

/** The root and each package get a briefing on all that lies below them. */
export function archOf(input: DirectoryInput, files: readonly RankedFile[], summary: DirectorySummary): ArchModel {
  const { dir, testCommand } = input;
  const main = mainApplications(summary.applications, summary.region.files);
  const commands: Commands = dir === ROOT ? rootCommands(input, files, main) : { applications: [], testCommand };
  const { applications } = commands;
  const said = [
    commands.buildCommand,
    commands.testCommand,
    ...applications.flatMap(({ build, test }) => [build, test]),
  ];
  const scripts = scriptsOf(files, said);
  const neighbours = neighboursOf(input, files, summary.kind === "tests");
  const manifests = files.flatMap(({ facts }) => facts.manifest ?? []);
  const isPackage = summary.kind === "product" && manifests.some(({ name, build }) => name ?? build);
  // A joined repository has a briefing of its own.
  const isOwn = ({ dir: area }: ArchModel["areas"][number]): boolean =>
    !summary.repositories?.some((repository) => isWithin(repository.dir, area));
  const titles = applications.map(({ title }) => title);
  const findAreas = (): ArchModel["areas"] => areasOf(summary.region, titles).filter(isOwn);
  const hasCode = files.some(({ isProduct }) => isProduct);
  if (dir !== ROOT && !isPackage)
    return { ...commands, ...neighbours, scripts, stack: [], areas: hasCode ? [] : findAreas() };
  return {
    ...commands,
    scripts,
    stack: nameStack(
      summary.stack,
      main.map(({ stack }) => stack),
    ),
    landmarks: groupLandmarks(summary.landmarks).filter(([kind]) => kind !== "entry" || applications.length === 0),
    uses: hasCode && dir !== ROOT ? neighbours.uses : [],
    // Every session pays for the root map, and there the frameworks say more.
    packages:
      dir === ROOT && main.some(({ stack }) => nameFrameworks(stack).length > 0) ? [] : namePackages(summary.stack),
    // Nearly any new import anywhere could otherwise change the root pair.
    usedBy: dir === ROOT ? [] : neighbours.usedBy,
    areas: findAreas(),
  };
}
