// The test commands of a project in several languages, where no one command runs them all.
import { compareText } from "../../paths.js";
import { magnitude } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { DirectoryInput, Region, Suite } from "../types.js";

/** A package with less of the code than this is a side matter. */
const MIN_SHARE = 0.1;

export function suitesOf(input: DirectoryInput, files: readonly RankedFile[], region: Region): Suite[] {
  const { testCommand: command, children } = input;
  const manifests = files.flatMap(({ facts }) => facts.manifest ?? []);
  // A command that no one manifest states, such as Django's, comes from those that state none.
  const stating = manifests.filter(({ test }) => test && command?.endsWith(test.command));
  const silent = manifests.filter(({ test }) => !test);
  // A test target, such as a justfile's, stands for the manifests beside it.
  const sources = [stating, silent].find(({ length }) => length > 0) ?? manifests;
  const own = command ? sources.map(({ ecosystem }) => ({ ecosystem, command, files: region.files })) : [];
  const below = children
    .flatMap(({ kind, suites }) => (kind === "product" ? suites : []))
    .sort((a, b) => magnitude(b.files) - magnitude(a.files) || compareText(a.command, b.command));
  const all = [...own, ...below];
  return all.filter((suite) => suite === all.find(({ ecosystem }) => ecosystem === suite.ecosystem));
}

export function nameSuites(suites: readonly Suite[], region: Region): string[] {
  return suites.filter(({ files }) => files >= region.files * MIN_SHARE).map(({ command }) => command);
}
