// The files that load a file by a pattern. No edge records them, since a glob's files change without an edit to it.
import { ancestorsOf, isWithin, once, pathBelow, resolvePath } from "@project-map/core-model";
import { familyOf, matchesGlob, PATTERN_IMPORTS } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { lineAt } from "../../links/mentions.js";
import type { Loader } from "./loader.js";
import { type Pattern, readPatterns } from "./read-patterns.js";

interface Glob extends Pattern {
  readonly path: string;
  /** The directories before the first wildcard, and what follows them. */
  readonly fixed: string;
  readonly open: string;
  /** Where `fixed` leads. Undefined if it starts with an alias. */
  readonly dirs: readonly string[] | undefined;
}

const MAX_FILES = 200;

function split(glob: string): { fixed: string; open: string } {
  const cut = glob.lastIndexOf("/", glob.search(/(?<!\\)[*?[{(]|$/)) + 1;
  return { fixed: glob.slice(0, cut).replaceAll("\\", ""), open: glob.slice(cut) };
}

const listGlobs = once(async (graph: Graph): Promise<Glob[]> => {
  const globs: Glob[] = [];
  for (const path of graph.tree.providersOf(PATTERN_IMPORTS).slice(0, MAX_FILES)) {
    for (const pattern of await readPatterns(graph, path)) {
      const { fixed, open } = split(pattern.glob);
      const all = pattern.bases?.flatMap((base) => resolvePath(base, fixed) ?? []);
      // Of several directories that the path may start from, it is the nearest in which the path exists.
      const found = all && all.length > 1 && all.find((dir) => graph.paths.some((file) => isWithin(file, dir)));
      globs.push({ ...pattern, path, fixed, open, dirs: found ? [found] : all });
    }
  }
  return globs;
});

/** The ways in which an import may write a file. */
function spellingsOf(path: string): string[] {
  const bare = path.replace(/\.(\w?[jt]sx?|json|vue|py)$/, "");
  return [path, bare, bare.replace(/\/(index|__init__)$/, ""), path.replace(/\.([cm]?)tsx?$/, ".$1js")];
}

async function passes(filter: string | undefined, below: string): Promise<boolean> {
  if (filter === undefined) return true;
  const { RE2JS, RE2JSSyntaxException } = await import("re2js");
  try {
    return RE2JS.compile(filter).matcher(`./${below}`).find();
  } catch (error) {
    // The engine that runs in linear time knows no lookaround, so nothing can be said of such a filter.
    if (error instanceof RE2JSSyntaxException) return false;
    throw error;
  }
}

async function isLeftOut({ except = [], bases = [], fixed }: Glob, path: string, below: string): Promise<boolean> {
  for (const glob of except) {
    const whole = bases.flatMap((base) => resolvePath(base, glob) ?? []);
    if (await matchesGlob(glob.startsWith("**") ? path : fixed + below, glob)) return true;
    for (const each of whole) if (await matchesGlob(path, each)) return true;
  }
  return false;
}

async function loads(graph: Graph, glob: Glob, path: string): Promise<boolean> {
  if (familyOf(glob.path) === "python" && !path.endsWith(".py")) return false;
  for (const dir of glob.dirs?.filter((each) => isWithin(path, each)) ?? ancestorsOf(path)) {
    const below = pathBelow(path, dir);
    if (!glob.dirs) {
      // An alias is followed as an import of this very file would be, and that costs more than a look at the folder.
      const folder = glob.fixed.slice(glob.fixed.indexOf("/") + 1);
      if (!`/${dir}/`.endsWith(`/${folder}`)) continue;
      const targets = await graph.resolve(glob.path, { specifier: glob.fixed + below });
      if (!targets.some((target) => target.kind === "file" && target.path === path)) continue;
    }
    for (const spelling of new Set(glob.isFilledIn ? spellingsOf(below) : [below])) {
      if (await matchesGlob(spelling, glob.open))
        return (await passes(glob.filter, below)) && !(await isLeftOut(glob, path, below));
    }
  }
  return false;
}

export async function findGlobLoaders(graph: Graph, path: string): Promise<Loader[]> {
  const loaders: Loader[] = [];
  for (const glob of await listGlobs(graph)) {
    if (glob.path === path || !(await loads(graph, glob, path))) continue;
    loaders.push({
      path: glob.path,
      line: lineAt(graph, glob.path, glob.at),
      how: glob.isFilledIn ? "filled-in" : "glob",
    });
  }
  return loaders;
}
