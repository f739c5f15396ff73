// A family is a set of siblings of one shape. A new member is written like the others, and named wherever they are.

import type { TraitsOf } from "../file-traits.js";
import { singularOf } from "../inflect.js";
import { compareText, dirOf, indexPathOf, isWithin, joinPath, nameOf, ROOT, stemOf } from "../paths.js";
import { splitWords } from "../words.js";
import { tally } from "./counts.js";
import type { RankedFile } from "./rank-files.js";
import { isProductSource } from "./series-edges.js";
import type { DirectoryInput, Incoming, Member, Recipe } from "./types.js";

const FAMILY_SIZE = 4;
const LARGE_FAMILY = 8;
/** A file that names this share of a family's members will have to name the next one. */
const MOST = 0.7;
const SHORT_PATH = 24;
const MAX_PLACES = 4;
const MAX_SHAPE = 40;
const MAX_USERS = 100;
const MAX_RECIPES = 20;
/** Marks the part of a shape that can name the family: the word that its members' names end with. */
const ENDING = "ending:";
/** Siblings that share only such a word have nothing else in common. */
const VAGUE = /^(util|helper|lib|type|constant|component|hook|module|package|file|src|app|shared|common|tool)$/;

interface Sibling extends Member {
  readonly path: string;
  /** What to open to see this member. */
  readonly read: string;
  readonly file?: RankedFile;
}

function shapeOfFile({ name, exported, facts }: RankedFile): string[] {
  const [main] = exported;
  const endings = [main?.name ?? "", stemOf(name)].map(splitWords).filter((words) => words.length > 1);
  return [
    ...(facts.labels.some(({ kind }) => kind === "command") ? [`${ENDING}command`] : []),
    ...endings.map((words) => ENDING + words.at(-1)),
    ...(main?.bases ?? []).map((base) => `extends:${base}`),
    ...exported.slice(0, MAX_PLACES).map((symbol) => `exports:${symbol.name}`),
  ];
}

function usersAmong(incoming: readonly Incoming[], traitsOf: TraitsOf): Member["users"] {
  const users = new Map<string, Member["users"][number]>();
  for (const { relation, from, table } of incoming) {
    const counts = (relation === "import" || relation === "series") && isProductSource(from, traitsOf);
    if (counts && !users.get(from)?.table) users.set(from, { from, table });
  }
  return [...users.values()];
}

/** The directory as one of its parent's members. One that is only the way to its code is known by that code. */
export function memberOf({ dir, incoming, children, traitsOf }: DirectoryInput, files: readonly RankedFile[]): Member {
  const code = files.filter(({ isProduct }) => isProduct).sort((a, b) => compareText(a.name, b.name));
  const inner = code.length === 0 ? children.map(({ member }) => member) : [];
  const shape = code.flatMap((file) => {
    if (file.isFront) return shapeOfFile(file);
    return stemOf(file.name) === nameOf(dir) ? ["namesake", ...shapeOfFile(file)] : [`file:${file.name}`];
  });
  const users = [...usersAmong(incoming, traitsOf), ...inner.flatMap((member) => member.users)];
  return {
    shape: [...new Set(shape)].slice(0, MAX_SHAPE),
    users: users.filter(({ from }) => !isWithin(from, dir)).slice(0, MAX_USERS),
  };
}

/** `data`, `media` and `meta` name a whole, and nobody adds a `datum`. */
function isPlural(word: string): boolean {
  return singularOf(word) !== word && !word.endsWith("a");
}

/** What one member is called: after a directory with a plural name, else by the word that the members end with. */
function nounOf(dir: string, feature: string): string | undefined {
  const words = dir === ROOT ? [] : splitWords(nameOf(dir));
  const last = words.at(-1) ?? "";
  if (isPlural(last)) return [...words.slice(0, -1), singularOf(last)].join(" ");
  const ending = feature.startsWith(ENDING) ? feature.slice(ENDING.length) : "";
  if (!ending || isPlural(ending)) return undefined;
  return dir === ROOT || last.startsWith(ending)
    ? ending
    : `${ending} to ${dir.length <= SHORT_PATH ? dir : nameOf(dir)}`;
}

function taskOf(dir: string, feature: string, example: Sibling): string {
  const noun = nounOf(dir, feature) ?? `${example.file ? "file" : "directory"} like ${nameOf(example.path)}`;
  return `add ${/^([aeio]|u[^nst])/.test(noun) ? "an" : "a"} ${noun}`;
}

/** A file that merely uses most members of a small family is no registry. One beside or above them is. */
function isRegistry(dir: string, members: readonly Sibling[], path: string, count: number): boolean {
  if (count < Math.max(FAMILY_SIZE, members.length * MOST)) return false;
  const isMember = members.some((member) => isWithin(path, member.path));
  return count >= LARGE_FAMILY || (!isMember && isWithin(dir, dirOf(path)));
}

function recipeFor(dir: string, siblings: readonly Sibling[]): Recipe[] {
  const features = tally(siblings.flatMap(({ shape }) => [...new Set(shape)])).filter(
    ([feature, count]) =>
      count >= Math.max(FAMILY_SIZE, siblings.length / 2) &&
      !VAGUE.test(singularOf(feature.replace(/^\w+:|\..*/g, ""))),
  );
  const [feature] = features.find(([name]) => name.startsWith(ENDING)) ?? features[0] ?? [];
  if (feature === undefined) return [];
  const members = siblings.filter(({ shape }) => shape.includes(features[0]?.[0] ?? feature));
  const users = members.flatMap((member) => [...new Set(member.users.map(({ from }) => from))]);
  const tableOf = (path: string): string | undefined =>
    members.flatMap((member) => member.users).find(({ from, table }) => from === path && table)?.table;
  const places = tally(users)
    .filter(([path, count]) => isRegistry(dir, members, path, count))
    .slice(0, MAX_PLACES)
    .map(([path]) => path)
    .sort();
  if (places.length === 0) return [];

  // The most typical member: named in the most places, and with the most of what the others share.
  const typicality = ({ users, shape }: Sibling): number =>
    MAX_SHAPE * places.filter((place) => users.some(({ from }) => from === place)).length +
    features.filter(([name]) => shape.includes(name)).length;
  const [example] = members.toSorted((a, b) => typicality(b) - typicality(a) || compareText(a.path, b.path));
  if (!example) return [];
  return [
    {
      task: taskOf(dir, feature, example),
      read: [example.read, ...places],
      symbols: [...new Set(places.flatMap((place) => tableOf(place) ?? []))],
      test: example.file?.tests[0],
      weight: 31 - Math.clz32(members.length) + places.length,
    },
  ];
}

/** The recipes for the directory's own families, and then the best from below. */
export function recipesOf(
  { dir, incoming, children, traitsOf }: DirectoryInput,
  files: readonly RankedFile[],
): Recipe[] {
  const arriving = new Map<string, Incoming[]>(files.map(({ name }) => [name, []]));
  for (const edge of incoming) arriving.get(edge.name)?.push(edge);
  const ownFiles = files
    .filter(({ isProduct, isFront }) => isProduct && !isFront)
    .map((file): Sibling => {
      const path = joinPath(dir, file.name);
      return {
        path,
        read: path,
        file,
        shape: shapeOfFile(file),
        users: usersAmong(arriving.get(file.name) ?? [], traitsOf),
      };
    });
  const subdirectories = children
    .filter(({ region }) => region.files > 0)
    .map((child): Sibling => ({ ...child.member, path: child.dir, read: indexPathOf(child.dir) }));
  const below = children
    .flatMap(({ recipes }) => recipes)
    .sort((a, b) => b.weight - a.weight || compareText(a.read[0] ?? "", b.read[0] ?? ""));
  return [...recipeFor(dir, subdirectories), ...recipeFor(dir, ownFiles), ...below].slice(0, MAX_RECIPES);
}
