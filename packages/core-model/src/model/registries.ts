// A registry is a file that a new member must join. A file that merely uses most members is none.
import type { TraitsOf } from "../file-traits.js";
import { baseNameOf, dirOf, isWithin, nameOf, stemOf } from "../paths.js";
import { splitWords } from "../words.js";
import { tally } from "./counts.js";
import type { Member } from "./types.js";

export const FAMILY_SIZE = 4;
const LARGE_FAMILY = 8;
/** A file that names this share of a family's members will have to name the next one. */
export const MOST = 0.7;
/** A member with no more users than this is there for them. */
const FEW_USERS = 2;
const REGISTRY_WORD =
  /^(registry|register|routes?|router|routing|urls|module|root|kernel|loader|factory|providers?|bootstrap)$/;
/** A page or a component is put together from its parts, and a new part need not join it. */
const VIEW_FILE =
  /\.([jt]sx|vue|svelte|astro)$|[._](component|page|screen)\.\w+$|(Screen|View|Page|Activity|Fragment)\.\w+$/;

export interface PlacedMember extends Member {
  readonly path: string;
}

function hasRegistryName(path: string): boolean {
  const words = splitWords(baseNameOf(path));
  if (VIEW_FILE.test(path)) return /^(routes?|router|registry)$/.test(words.at(-1) ?? "");
  return nameOf(dirOf(path)) === "routes" || [words[0], words.at(-1)].some((word = "") => REGISTRY_WORD.test(word));
}

/** It is the front file or the namesake of the family's folder, or of one above it. */
function standsAbove(dir: string, path: string, traitsOf: TraitsOf): boolean {
  const isNamesake = stemOf(path).toLowerCase() === nameOf(dirOf(path)).toLowerCase();
  return (traitsOf(path).isFront || isNamesake) && isWithin(dir, dirOf(path));
}

/** The files that name most of the members and are there to list them, those that name the most first. */
export function findRegistries(dir: string, members: readonly PlacedMember[], traitsOf: TraitsOf): string[] {
  const usersOf = ({ users }: Member): string[] => [...new Set(users.map(({ from }) => from))];
  const hasFewUsers = members.filter((member) => usersOf(member).length <= FEW_USERS).length >= members.length / 2;
  const isRegistry = ([path, count]: readonly [string, number]): boolean => {
    if (count < Math.max(FAMILY_SIZE, members.length * MOST)) return false;
    const isMember = members.some((member) => isWithin(path, member.path));
    if (count < LARGE_FAMILY && (isMember || !isWithin(dir, dirOf(path)))) return false;
    const listing = members.filter(({ users }) => users.some(({ from, inSeries }) => from === path && inSeries));
    if (listing.length >= count * MOST || hasRegistryName(path)) return true;
    return !isMember && !VIEW_FILE.test(path) && (hasFewUsers || standsAbove(dir, path, traitsOf));
  };
  return tally(members.flatMap(usersOf))
    .filter(isRegistry)
    .map(([path]) => path);
}
