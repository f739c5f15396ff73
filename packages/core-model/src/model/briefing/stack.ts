import { extensionOf } from "../../paths.js";
import { addUp, type Counts, rankCoarsely, tally, totalOf } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { Basis, Stack } from "../types.js";

/** Far more than a briefing names, so that a package which many directories each use a little is still counted. */
const MAX_PACKAGES = 60;
const MANY_IMPORTERS = 4;
const MIN_LANGUAGE_SHARE = 0.05;
/** A server may import its framework in only a few files. One adapter among hundreds of files is less than that. */
const MIN_FRAMEWORK_SHARE = 0.01;

export function packagesUsedBy({ edges }: RankedFile): string[] {
  return edges.flatMap(({ relation, target }) =>
    relation === "import" && target.kind === "package" ? target.name : [],
  );
}

export function basisOf(files: readonly RankedFile[], below: readonly Basis[]): Basis {
  const code = files.filter(({ isProduct }) => isProduct);
  const languages = code.map(({ name, language }) => (language && language !== "other" ? language : extensionOf(name)));
  const declared = files.flatMap(({ facts }) => facts.manifest?.frameworks ?? []);
  const imported = code.flatMap(({ facts }) => facts.frameworks ?? []);
  return {
    languages: addUp([...tally(languages), ...below.flatMap((basis) => basis.languages)]),
    declared: [...new Set([...declared, ...below.flatMap((basis) => basis.declared)])].sort(),
    imported: addUp([...tally(imported), ...below.flatMap((basis) => basis.imported)]),
  };
}

export function stackOf(files: readonly RankedFile[], below: readonly Stack[]): Stack {
  const own = files.flatMap((file) => (file.isProduct ? [...new Set(packagesUsedBy(file))] : []));
  const packages = addUp([...tally(own), ...below.flatMap((stack) => stack.packages)]);
  return { ...basisOf(files, below), packages: packages.slice(0, MAX_PACKAGES) };
}

export function nameLanguages(languages: Counts): string[] {
  const least = totalOf(languages) * MIN_LANGUAGE_SHARE;
  return rankCoarsely(languages.filter(([, count]) => count >= least));
}

/** Those that a manifest declares, and then those that the code imports. "Spring Boot" stands for "Spring" too. */
export function nameFrameworks({ languages, declared, imported }: Basis): string[] {
  const used = rankCoarsely(imported.filter(([, count]) => count >= totalOf(languages) * MIN_FRAMEWORK_SHARE));
  const all = [...new Set([...declared, ...used])];
  return all.filter((name) => !all.some((other) => other.startsWith(`${name} `)));
}

/** The main languages, then the frameworks of the whole and of its applications. */
export function nameStack(stack: Stack, parts: readonly Basis[]): string[] {
  const frameworks = [...new Set([...parts, stack].flatMap(nameFrameworks))];
  const isSaid = (language: string): boolean => frameworks.some((name) => name.toLowerCase() === language);
  return [...nameLanguages(stack.languages).filter((language) => !isSaid(language)), ...frameworks];
}

/** The packages that many files import. One that a file or two import says little about the project. */
export function namePackages({ packages }: Stack): string[] {
  const least = Math.min(MANY_IMPORTERS, (packages[0]?.[1] ?? 0) / 4);
  return rankCoarsely(packages.filter(([, count]) => count >= least));
}
