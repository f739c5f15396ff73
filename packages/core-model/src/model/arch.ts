import { areaOf } from "../area.js";
import { dirOf, ROOT } from "../paths.js";
import { groupLandmarks } from "./briefing/landmarks.js";
import { areasOf, directoriesUsedBy } from "./briefing/regions.js";
import { namePackages, nameStack, packagesUsedBy } from "./briefing/stack.js";
import { nameSuites } from "./briefing/suites.js";
import { rankCoarsely, tally } from "./counts.js";
import type { RankedFile } from "./rank-files.js";
import type { ArchModel, DirectoryInput, DirectorySummary } from "./types.js";

/** The scripts that an agent runs to check its work, in the order that it needs them. */
const CHECKS = [
  /^build$/,
  /^(lint|check)$/,
  /^(type-?check|tsc|test:type)/,
  /^(format|fmt|fix)$/,
  /^(dev|start)$/,
  /^test/,
];

function scriptsOf(files: readonly RankedFile[], testCommand: string | undefined): ArchModel["scripts"] {
  const rank = (name: string): number => CHECKS.findIndex((check) => check.test(name)) + 1 || CHECKS.length + 1;
  return files.flatMap(({ facts: { manifest } }) => {
    // The test command has a line of its own.
    const isSaid = (name: string): boolean => name === "test" && manifest?.test?.command === testCommand;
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

/** The root and each package get a briefing on all that lies below them. */
export function archOf(input: DirectoryInput, files: readonly RankedFile[], summary: DirectorySummary): ArchModel {
  const { dir, config } = input;
  const testCommand = (dir === ROOT ? config.testCommand : undefined) ?? input.testCommand;
  // The team's command stands for the whole project.
  const inner = dir === ROOT && !config.testCommand ? nameSuites(summary.suites, summary.region) : [];
  const testCommands = [...new Set([...(testCommand ? [testCommand] : []), ...inner])];
  const commands = { testCommands, scripts: scriptsOf(files, testCommand) };
  const neighbours = neighboursOf(input, files, summary.kind === "tests");
  const manifests = files.flatMap(({ facts }) => facts.manifest ?? []);
  const isPackage = summary.kind === "product" && manifests.some(({ name, build }) => name ?? build);
  const hasCode = files.some(({ isProduct }) => isProduct);
  if (dir !== ROOT && !isPackage)
    return { ...commands, ...neighbours, stack: [], areas: hasCode ? [] : areasOf(summary.region) };
  return {
    ...commands,
    stack: nameStack(summary.stack),
    buildCommand: dir === ROOT ? manifests.find(({ build }) => build)?.build : undefined,
    landmarks: groupLandmarks(summary.landmarks),
    uses: hasCode && dir !== ROOT ? neighbours.uses : [],
    packages: namePackages(summary.stack),
    // Nearly any new import anywhere could otherwise change the root pair.
    usedBy: dir === ROOT ? [] : neighbours.usedBy,
    areas: areasOf(summary.region),
  };
}
