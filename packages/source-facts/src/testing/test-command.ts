import { ancestorsOf, dirOf, type ManifestFacts, pathBelow, ROOT } from "@project-map/core-model";
import type { Contents } from "../language.js";
import { findLanguage, LANGUAGES } from "../registry.js";
import { hasTestName } from "../traits/file-traits.js";

function runIn(dir: string, command: string): string {
  return dir === ROOT ? command : `cd ${dir} && ${command}`;
}

/** Corrects the manifest's commands by the files beside it, as when a lock file shows the package manager. */
export function settleManifest(manifest: ManifestFacts, names: readonly string[]): ManifestFacts {
  return LANGUAGES.reduce((settled, language) => language.settleManifest?.(settled, names) ?? settled, manifest);
}

/**
 * A framework's command wins over a manifest's: the `package.json` of a Rails or Django app tests only its JavaScript.
 */
function ownCommand(home: Contents): string | undefined {
  if (home.manifests.length === 0) return undefined;
  const [joint] = LANGUAGES.flatMap(({ tests }) => tests?.runAll?.(home) ?? []);
  return joint ?? home.manifests.find(({ test }) => test)?.test?.command;
}

/** A package's own test command or, for a directory that holds tests, its package's command narrowed to it. */
export function testCommandOf(
  dir: string,
  names: readonly string[],
  manifestsIn: (dir: string) => readonly ManifestFacts[],
  directories: readonly string[] = [],
): string | undefined {
  // An agent may paste the command into a shell, so a directory whose name would need quoting gets none.
  if (!/^[\w./@+-]+$/.test(dir) || dir.startsWith("-")) return undefined;
  const own = ownCommand({
    files: names,
    directories,
    manifests: manifestsIn(dir).map((one) => settleManifest(one, names)),
    manifestsAbove: () => (dir === ROOT ? [] : manifestsIn(dirOf(dir))),
  });
  if (own) return runIn(dir, own);
  const firstTest = names.find((name) => hasTestName(name) && findLanguage(name));
  const ecosystem = firstTest && findLanguage(firstTest)?.descriptor.tests?.runner;
  if (!ecosystem) return undefined;
  for (const home of ancestorsOf(dir)) {
    const test = manifestsIn(home).find((manifest) => manifest.ecosystem === ecosystem && manifest.test)?.test;
    if (test) return test.scoped && runIn(home, test.scoped.replace("{dir}", pathBelow(dir, home)));
  }
  return undefined;
}
