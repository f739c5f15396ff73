// Which of a directory's commands build and test which of its packages.
import type { ManifestFacts } from "../../facts.js";
import { commandIn } from "../../shell.js";
import type { DirectoryFile, DirectoryInput } from "../types.js";

const TASK_RUNNER = /(^|&& )(make|just|task|mage) /;

/** Mage's targets are exported functions, and the methods of a namespace. */
function mageBuildOf(files: readonly DirectoryFile[]): string | undefined {
  const symbols = files.find(({ name }) => name === "magefile.go")?.facts.symbols ?? [];
  const target = symbols.find(
    ({ name, kind, owner = name }) => name === "Build" && owner === name && /function|method/.test(kind),
  );
  return target && (target.owner ? "mage build:build" : "mage build");
}

/** The project's own `build` target or script wins over its ecosystem's command, and a package's over a Makefile's, which may build an image. */
export function buildCommandOf(dir: string, files: readonly DirectoryFile[]): string | undefined {
  const manifests = files.flatMap(({ facts }) => facts.manifest ?? []);
  const scripted = manifests.filter(({ runner, scripts }) => runner && scripts?.includes("build"));
  const own = scripted.find(({ ecosystem }) => ecosystem !== "make") ?? scripted[0];
  const command = own ? `${own.runner} build` : (mageBuildOf(files) ?? manifests.find(({ build }) => build)?.build);
  return command && commandIn(dir, command);
}

/** By platform. A directory has one command of its own, and its other packages keep the one that their manifest states. */
export function testCommandsOf(
  { dir, testCommand }: DirectoryInput,
  packages: ReadonlyMap<string, readonly ManifestFacts[]>,
): Map<string, string | undefined> {
  const stated = new Map(
    [...packages].map(([platform, list]) => [platform, list.find(({ test }) => test)?.test?.command]),
  );
  const having = (isOwner: (command: string | undefined, platform: string) => boolean): string[] =>
    [...stated].filter(([platform, command]) => isOwner(command, platform)).map(([platform]) => platform);
  const owners = [
    having((command) => command !== undefined && testCommand?.endsWith(command) === true),
    having(() => packages.size === 1),
    // A target may run the tests of any of them. A framework's command is not that of the `package.json` beside it.
    having((_, platform) => !TASK_RUNNER.test(testCommand ?? "") && packages.get(platform)?.[0]?.ecosystem !== "npm"),
  ].find(({ length }) => length === 1);
  return new Map(
    [...stated].map(([platform, command]) => [
      platform,
      (owners?.includes(platform) ? testCommand : undefined) ?? (command && commandIn(dir, command)),
    ]),
  );
}
