import { extensionOf } from "../../paths.js";
import { addUp, rankCoarsely, tally, totalOf } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { Stack } from "../types.js";

/** Far more than a briefing names, so that a package which many directories each use a little is still counted. */
const MAX_PACKAGES = 60;
const MANY_IMPORTERS = 4;
const MIN_LANGUAGE_SHARE = 0.05;

export function packagesUsedBy({ edges }: RankedFile): string[] {
  return edges.flatMap(({ relation, target }) =>
    relation === "import" && target.kind === "package" ? target.name : [],
  );
}

export function stackOf(files: readonly RankedFile[], below: readonly Stack[]): Stack {
  const code = files.filter(({ isProduct }) => isProduct);
  const languages = code.map(({ name, language }) => (language && language !== "other" ? language : extensionOf(name)));
  const frameworks = files.flatMap(({ facts }) => facts.manifest?.frameworks ?? []);
  const packages = addUp([...tally(code.flatMap(packagesUsedBy)), ...below.flatMap((stack) => stack.packages)]);
  return {
    languages: addUp([...tally(languages), ...below.flatMap((stack) => stack.languages)]),
    frameworks: [...new Set([...frameworks, ...below.flatMap((stack) => stack.frameworks)])].sort(),
    packages: packages.slice(0, MAX_PACKAGES),
  };
}

/** The main languages, then the frameworks. */
export function nameStack({ languages, frameworks }: Stack): string[] {
  const least = totalOf(languages) * MIN_LANGUAGE_SHARE;
  return [...rankCoarsely(languages.filter(([, count]) => count >= least)), ...frameworks];
}

/** The packages that many files import. One that a file or two import says little about the project. */
export function namePackages({ packages }: Stack): string[] {
  const least = Math.min(MANY_IMPORTERS, (packages[0]?.[1] ?? 0) / 4);
  return rankCoarsely(packages.filter(([, count]) => count >= least));
}
