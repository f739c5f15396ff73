// Which instructions files get our lines. Hosts read some files only while another is missing, so a file that we make
// also has a bridge: lines that lead on to those that it would hide.
import { dirname, join, relative, sep } from "node:path";
import { findGitTop } from "../../discovery/project.js";
import { toShellCommand } from "./command.js";
import { findCli, findNamedFile, guideLines, INSTRUCTIONS, isBridge, isGuide } from "./instruction-lines.js";
import type { Files, Host, Part, Place, Setup } from "./setup.js";
import { ownLines, removeBlock, writeBlock } from "./text-parts.js";

/** A command made of two absolute paths, POSIX or Windows: Node and our script. */
const BY_PATHS = /^['"]?([A-Za-z]:)?[\\/].* ['"]?([A-Za-z]:)?[\\/]/;

const hasBlock = (files: Files, path: string): boolean =>
  !files.isOutside(path) && files.read(path)?.includes(INSTRUCTIONS.markers[0]) === true;

/** The file is missing, or holds nothing but our lines. */
export function isOursAlone(files: Files, path: string): boolean {
  if (!hasBlock(files, path)) return !files.exists(path);
  return files.inspect(path, (text = "") => removeBlock(text, INSTRUCTIONS) === undefined);
}

/** Those of the named files that are the user's, in the root or above it in the repository. They are given from the root. */
export function findUsersFiles({ root, files }: Place, names: readonly string[]): string[] {
  const top = findGitTop(root) ?? root;
  const dirsFrom = (dir: string): string[] => (dir === top ? [dir] : [dir, ...dirsFrom(dirname(dir))]);
  return dirsFrom(root)
    .flatMap((dir) => names.map((name) => join(dir, name)))
    .filter((path) => !isOursAlone(files, path))
    .map((path) => relative(root, path).replaceAll(sep, "/"));
}

/**
 * For a host that reads only the first of `names` that it finds: the user's files which a new one at `path` would hide.
 * `find` gives those of one name.
 */
export function findHidden(
  path: string,
  root: string,
  names: readonly string[],
  find: (name: string) => string[],
): string[] {
  const own = names.findIndex((name) => join(root, name) === path);
  const found = own < 0 ? [] : names.map(find);
  const first = found.findIndex((each) => each.length > 0);
  return first > own ? (found[first] ?? []) : [];
}

export const hasGuide = (files: Files, path: string): boolean =>
  hasBlock(files, path) && files.inspect(path, (text) => isGuide(ownLines(text, INSTRUCTIONS)));

/** The file with the host's guide, where it is now or else where it belongs, and then the file that imports it. */
function listFilesOf({ setup }: Host, place: Place): [string, ...string[]] {
  const { home, imported, local } = setup.instructions(place);
  const found = [imported, home, local].find((path) => path && hasGuide(place.files, path)) ?? home;
  return found === imported ? [found, home] : [found];
}

function instructionsPart(path: string, files: Files, toBody: (own: readonly string[]) => string[]): Part {
  return {
    path,
    label: "instructions",
    add: (text) => writeBlock(text, INSTRUCTIONS, toBody(ownLines(text, INSTRUCTIONS))),
    remove(text) {
      if (removeBlock(text, INSTRUCTIONS) === undefined) return undefined;
      // The user has written in the file, so it stays, and would hide the others without its bridge.
      const isNeeded = (line: string): boolean => {
        const name = findNamedFile(line);
        return name !== undefined && !isOursAlone(files, join(dirname(path), name));
      };
      return removeBlock(text, INSTRUCTIONS, ownLines(text, INSTRUCTIONS).filter(isNeeded));
    },
  };
}

/** The parts that give one host our instructions. `all` has every host, since a teammate may use any of them. */
export function planInstructions(host: Host, all: readonly Host[], place: Place): Part[] {
  const { files } = place;
  const [guideFile, ...importers] = listFilesOf(host, place);
  const paths = [guideFile, ...importers.filter((path) => !files.isSame(path, guideFile))];
  return paths.map((path) => {
    const isGuided =
      path === guideFile ||
      (hasGuide(files, path) && all.some((other) => files.isSame(listFilesOf(other, place)[0], path)));
    const bridge = isOursAlone(files, path) ? all.flatMap(({ setup }) => setup.bridge?.(path, place) ?? []) : undefined;
    return instructionsPart(path, files, (own) => {
      // A guide that suits the whole team never gets the paths of one machine.
      const found = findCli(own);
      const cli = found && !BY_PATHS.test(found) ? found : toShellCommand(host.target.command);
      const lines = [...new Set(bridge ?? own.filter(isBridge))].flatMap((line) => [line, ""]);
      return ["", ...lines, ...(isGuided ? [...guideLines(cli), ""] : [])];
    });
  });
}

/** Hosts share these files, so our lines stay in any that a remaining host reads. Each part goes to a host that reads it. */
export function planRemoval(
  leaving: readonly Host[],
  staying: readonly Host[],
  all: readonly Setup[],
  place: Place,
): [Host, Part][] {
  const { root, files } = place;
  const needed = staying.flatMap((host) => listFilesOf(host, place));
  const read = leaving.flatMap((host) => {
    const { home, local = home, former = [] } = host.setup.instructions(place);
    return [...listFilesOf(host, place), home, local, ...former].map((path) => ({ host, path }));
  });
  // A host's choice of file may have changed since `install`, so our lines may be in any of these.
  const names = [...new Set(all.flatMap(({ usualFiles }) => usualFiles))];
  const usual = leaving.slice(0, 1).flatMap((host) => names.map((name) => ({ host, path: join(root, name) })));
  return [...read, ...usual]
    .filter(({ path }) => hasBlock(files, path) && !needed.some((other) => files.isSame(path, other)))
    .map(({ host, path }) => [host, instructionsPart(path, files, () => [])]);
}
