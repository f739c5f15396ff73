import {
  ancestorsOf,
  dirOf,
  groupBy,
  isWithin,
  joinPath,
  type ManifestFacts,
  nameOf,
  pathBelow,
  ROOT,
  shellWordOf,
} from "@project-map/core-model";
import { familyOf, kindOf, testRunOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";

/** An agent pastes the command into a shell, so a path that would need quoting is left out of it. */
const PLAIN_PATH = /^[\w.@+][\w./@+-]*$/;

function runIn(dir: string, command: string): string {
  return dir === ROOT ? command : `(cd ${shellWordOf(dir)} && ${command})`;
}

/**
 * A command for each package and runner that has some of the tests. `fallback` runs those that no manifest has a command
 * for, unless their repository has a command of its own. None leaves the shell in another directory, so they can be run one after another.
 */
export async function listTestCommands(graph: Graph, tests: readonly string[], fallback?: string): Promise<string[]> {
  const filesIn = groupBy(graph.paths, dirOf);
  const manifestsIn = async (dir: string): Promise<ManifestFacts[]> => {
    const paths = (filesIn.get(dir) ?? []).filter((path) => kindOf(path) === "manifest" && graph.isMapped(path));
    const facts = await Promise.all(paths.map(graph.facts));
    return facts.flatMap(({ manifest }) => manifest ?? []);
  };
  const groups = new Map<string, { files: string[]; commands(files: readonly string[]): Promise<string[]> }>();
  for (const test of tests) {
    const run = testRunOf(test);
    let whole: string | undefined;
    let isNarrowed = false;
    const { dir: top = ROOT, testCommand } = graph.repositoryOf?.(test) ?? {};
    for (const dir of ancestorsOf(test).filter(
      (each) => isWithin(each, top) && PLAIN_PATH.test(pathBelow(each, top)),
    )) {
      const manifests = await manifestsIn(dir);
      const home = {
        manifest: (ecosystem: string) => {
          const all = manifests.filter((manifest) => manifest.ecosystem === ecosystem);
          return all.find((manifest) => manifest.test) ?? all[0];
        },
        names: (filesIn.get(dir) ?? []).map(nameOf),
        has: (name: string) => graph.has(joinPath(dir, name)),
        text: (name: string) => graph.text(joinPath(dir, name)).text,
        textAbove: (name: string) => (dir === top ? "" : graph.text(joinPath(dirOf(dir), name)).text),
      };
      const inDir = (command: string): string => runIn(dir, command);
      const commands = async (files: readonly string[]) => [(await run?.(files, home)) ?? []].flat().map(inDir);
      const file = pathBelow(test, dir);
      if (PLAIN_PATH.test(file) && (await commands([file])).length > 0) {
        const key = `${dir}\0${familyOf(test)}`;
        groups.set(key, { files: [...(groups.get(key)?.files ?? []), file], commands });
        isNarrowed = true;
        break;
      }
      const ofPackage = manifests.find((manifest) => manifest.test)?.test?.command;
      whole ??= ofPackage && inDir(ofPackage);
    }
    const command = top === ROOT ? (fallback ?? whole) : testCommand ? runIn(top, testCommand) : (whole ?? fallback);
    if (!isNarrowed && command) groups.set(command, { files: [], commands: async () => [command] });
  }
  const lists = await Promise.all([...groups.values()].map(({ files, commands }) => commands(files)));
  return [...new Set(lists.flat())];
}
