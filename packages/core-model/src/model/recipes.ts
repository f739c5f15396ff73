// A family is a set of siblings of one shape. A new member is written like the others, and named wherever they are.

import type { TraitsOf } from "../file-traits.js";
import { compareText, indexPathOf, isWithin, joinPath, nameOf, stemOf } from "../paths.js";
import { splitWords } from "../words.js";
import { tally } from "./counts.js";
import { isVague, nounOf } from "./family-names.js";
import type { RankedFile } from "./rank-files.js";
import { FAMILY_SIZE, findRegistries, MOST, type PlacedMember } from "./registries.js";
import { isProductSource } from "./series-edges.js";
import type { DirectoryInput, Incoming, Member, Recipe } from "./types.js";

const MAX_PLACES = 4;
const MAX_SHAPE = 40;
const MAX_USERS = 100;
const MAX_RECIPES = 20;
/** Marks the part of a shape that can name the family: the word that its members' names end with. */
const ENDING = "ending:";
const BASE = "extends:";

interface Sibling extends PlacedMember {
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
    ...(main?.bases ?? []).map((base) => BASE + base),
    ...exported.slice(0, MAX_PLACES).map((symbol) => `exports:${symbol.name}`),
  ];
}

function usersAmong(incoming: readonly Incoming[], traitsOf: TraitsOf): Member["users"] {
  const users = new Map<string, Member["users"][number]>();
  for (const { relation, from, table } of incoming) {
    const counts = (relation === "import" || relation === "series") && isProductSource(from, traitsOf);
    const known = users.get(from);
    if (counts)
      users.set(from, {
        from,
        table: known?.table ?? table,
        inSeries: known?.inSeries || relation === "series" || undefined,
      });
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

function recipeFor(dir: string, siblings: readonly Sibling[], traitsOf: TraitsOf): Recipe[] {
  const features = tally(siblings.flatMap(({ shape }) => [...new Set(shape)])).filter(
    ([feature, count]) =>
      count >= Math.max(FAMILY_SIZE, siblings.length / 2) &&
      (feature.startsWith(BASE) || !isVague(feature.replace(/^\w+:|\..*/g, ""))),
  );
  const [feature] = features[0] ?? [];
  if (feature === undefined) return [];
  const members = siblings.filter(({ shape }) => shape.includes(feature));
  const lastWords = (mark: string): string[] =>
    features.flatMap(([name, count]) =>
      name.startsWith(mark) && count >= members.length * MOST ? splitWords(name).slice(-1) : [],
    );
  const noun = nounOf(dir, lastWords(ENDING)[0], lastWords(BASE));
  const places = noun ? findRegistries(dir, members, traitsOf).slice(0, MAX_PLACES).sort() : [];
  if (!noun || places.length === 0) return [];
  const tableOf = (path: string): string | undefined =>
    members.flatMap((member) => member.users).find(({ from, table }) => from === path && table)?.table;

  // The most typical member: named in the most places, and with the most of what the others share. Their base is none.
  const bases = new Set(siblings.flatMap(({ shape }) => shape));
  const typicality = ({ users, shape, file }: Sibling): number =>
    bases.has(BASE + file?.exported[0]?.name)
      ? 0
      : MAX_SHAPE * places.filter((place) => users.some(({ from }) => from === place)).length +
        features.filter(([name]) => shape.includes(name)).length;
  const [example] = members.toSorted((a, b) => typicality(b) - typicality(a) || compareText(a.path, b.path));
  if (!example) return [];
  return [
    {
      task: `add ${/^([aeio]|u[^nst])/.test(noun) ? "an" : "a"} ${noun}`,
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
  const own = [subdirectories, ownFiles].flatMap((siblings) => recipeFor(dir, siblings, traitsOf));
  return [...own, ...below].slice(0, MAX_RECIPES);
}
