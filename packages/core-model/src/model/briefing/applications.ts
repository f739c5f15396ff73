// The applications and packages of a repository: for each, its code, where it starts and its commands.

import type { ManifestFacts } from "../../facts.js";
import { typedPath } from "../../file-traits.js";
import { groupBy } from "../../lists.js";
import { compareText, isWithin, ROOT } from "../../paths.js";
import { joinWords } from "../../words.js";
import { magnitude } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import { spellLanguages } from "../roles/wording.js";
import type { Application, DirectoryInput, Landmark } from "../types.js";
import { buildCommandOf, testCommandsOf } from "./commands.js";
import { isProgram } from "./landmarks.js";
import { basisOf, nameFrameworks } from "./stack.js";

/** With less of its platform's code than this, a program is one of the tools of the package above it. */
const MIN_SHARE = 0.1;
/** A program that a briefing names has at least this share of all the code. */
const MIN_PROGRAM_SHARE = 0.04;
/** A directory with this share of the code is where that code is. */
const NEARLY_ALL = 0.8;
const MAX_HOMES = 3;
const MAX_APPLICATIONS = 24;
const NOUNS: Readonly<Record<string, string>> = {
  go: "module",
  maven: "module",
  gradle: "module",
  dotnet: "project",
  solution: "solution",
  cargo: "crate",
};

function bySize(a: Application, b: Application): number {
  return b.files - a.files || compareText(a.dir, b.dir) || compareText(a.platform, b.platform);
}

function filesIn(applications: readonly Application[]): number {
  return applications.reduce((sum, { files }) => sum + files, 0);
}

/** A tsconfig, say, is a manifest of no package. */
function isPackage({ name, build, test, scripts, frameworks, ecosystem }: ManifestFacts): boolean {
  return (name ?? build ?? test ?? scripts ?? frameworks ?? NOUNS[ecosystem]) !== undefined;
}

/** Code of one platform as one application, with no manifest of its own as yet. */
function gather(dir: string, platform: string, own: readonly RankedFile[], parts: readonly Application[]): Application {
  const files = filesIn(parts) + own.filter(({ isProduct }) => isProduct).length;
  const main = parts.toSorted(bySize).filter((part) => part.files >= files * MIN_SHARE);
  const [largest] = main;
  const isInOne = largest && largest.files >= files * NEARLY_ALL;
  // The root holds everything, so it is no answer to where the code is.
  const isSpread = dir === ROOT && filesIn(main.slice(0, MAX_HOMES)) >= files * NEARLY_ALL;
  const homes = isInOne ? largest.homes : isSpread ? main.flatMap((part) => part.homes).slice(0, MAX_HOMES) : [dir];
  const stack = basisOf(
    own,
    parts.map((part) => part.stack),
  );
  return { dir, platform, homes, files, stack, entries: [], isProgram: false };
}

interface Manifested {
  readonly manifests: readonly ManifestFacts[];
  readonly test: string | undefined;
  readonly build: string | undefined;
  readonly entries: readonly Landmark[];
}

/** The package of a directory's manifests takes in the packages below it, but for several programs side by side. */
function claim(
  dir: string,
  platform: string,
  own: readonly RankedFile[],
  below: readonly Application[],
  { manifests, test, build, entries }: Manifested,
): Application[] {
  const total = filesIn(below) + own.filter(({ isProduct }) => isProduct).length;
  const programs = below.filter((one) => one.isProgram && one.files >= total * MIN_SHARE);
  const packages = below.filter(({ ecosystem }) => ecosystem);
  const ownerOf = ({ path }: Landmark): Application | undefined => packages.find((one) => isWithin(path, one.dir));
  const startsItself = entries.some((entry) => isProgram(entry) && !ownerOf(entry));
  const apart = programs.length + Number(startsItself) > 1 ? programs : [];
  const parts = below.filter((one) => !apart.includes(one));
  const whole = gather(dir, platform, own, parts);
  const inner = parts.find((one) => one.ecosystem && one.files >= whole.files * NEARLY_ALL);
  // The entry of a larger package comes first.
  const mine = entries
    .filter(({ path }) => !apart.some((one) => isWithin(path, one.dir)))
    .sort((a, b) => magnitude(ownerOf(b)?.files ?? total) - magnitude(ownerOf(a)?.files ?? total));
  const started = mine.filter(isProgram);
  const claimed: Application = {
    ...whole,
    homes: dir === ROOT || inner ? whole.homes : [dir],
    ecosystem: manifests[0]?.ecosystem,
    entries: (started.length > 0 ? started : mine).map(({ path }) => path),
    isProgram: started.length > 0 || [...manifests, ...parts].some((one) => one.isProgram),
    test: test ?? inner?.test,
    build: build ?? inner?.build,
  };
  // A solution's commands cover all its members. A workspace's script may run only some of them.
  const covered =
    claimed.ecosystem === "npm"
      ? apart
      : apart.map((one) => ({ ...one, test: one.test ?? test, build: one.build ?? build }));
  return [claimed, ...covered];
}

/** Largest first. Code with no manifest at or above it so far has no `ecosystem`. */
export function applicationsOf(
  input: DirectoryInput,
  files: readonly RankedFile[],
  landmarks: readonly Landmark[],
): Application[] {
  const { dir, children, platformOf } = input;
  const speaking = files.filter(({ isProduct, facts }) => isProduct || (facts.manifest && isPackage(facts.manifest)));
  const own = groupBy(speaking, ({ name, facts }) => platformOf(typedPath(name, facts)));
  const below = groupBy(
    children.flatMap(({ kind, applications }) => (kind === "product" ? applications : [])),
    ({ platform }) => platform,
  );
  const manifestsOf = (platform: string): ManifestFacts[] =>
    (own.get(platform) ?? []).flatMap(({ facts }) => facts.manifest ?? []);
  const platforms = [...new Set([...own.keys(), ...below.keys()])].flatMap((platform) => platform ?? []);
  const packages = new Map(
    platforms.map((one) => [one, manifestsOf(one)] as const).filter(([, list]) => list.length > 0),
  );
  const tests = testCommandsOf(input, packages);
  // A Makefile builds the package beside it, if no other there has code of its own.
  const tools = files.filter(({ name, facts }) => facts.manifest && !platformOf(name));
  const hasCode = (platform: string): boolean =>
    [...(own.get(platform) ?? []).filter(({ isProduct }) => isProduct), ...(below.get(platform) ?? [])].length > 0;
  const built = [...packages.keys()].filter(hasCode);
  const found = platforms.flatMap((platform) => {
    const [code, parts, manifests] = [own.get(platform) ?? [], below.get(platform) ?? [], packages.get(platform)];
    if (!manifests) {
      const loose = parts.filter(({ ecosystem }) => !ecosystem);
      return [gather(dir, platform, code, loose), ...parts.filter(({ ecosystem }) => ecosystem)];
    }
    return claim(dir, platform, code, parts, {
      manifests,
      test: tests.get(platform),
      build: buildCommandOf(dir, built.every((one) => one === platform) ? [...code, ...tools] : code),
      entries: landmarks.filter(({ kind, path }) => kind === "entry" && (platformOf(path) ?? platform) === platform),
    });
  });
  const all = found.filter((one) => one.files > 0).sort(bySize);
  return all.slice(0, MAX_APPLICATIONS);
}

/** "Go module", "C# project". */
export function packageKindOf({ stack, ecosystem = "" }: Application): string {
  return `${spellLanguages(stack.languages)} ${NOUNS[ecosystem] ?? "package"}`;
}

/** "Angular application in TypeScript", "Go module with a program", "TypeScript package that uses Vue". */
export function titleOf(application: Application): string {
  const { stack, isProgram } = application;
  const frameworks = joinWords(nameFrameworks(stack).slice(0, 3));
  if (isProgram && frameworks) return `${frameworks} application in ${spellLanguages(stack.languages)}`;
  return packageKindOf(application) + (isProgram ? " with a program" : frameworks && ` that uses ${frameworks}`);
}

/** Those that a newcomer should be told of. */
export function mainApplications(applications: readonly Application[], total: number): Application[] {
  return applications.filter(
    ({ ecosystem, files, isProgram }) => ecosystem && files >= total * (isProgram ? MIN_PROGRAM_SHARE : MIN_SHARE),
  );
}
