// A joined repository has maps of its own. The pairs above it take it for a subdirectory.
import { fromAbove, joinPath, nameOf } from "../paths.js";
import { commandIn } from "../shell.js";
import { wordsFor } from "./team-words.js";
import type { ArchModel, DirectoryInput, DirectorySummary, RepositoryBrief } from "./types.js";

const LEADING_CD = /^cd (\w[\w./@+-]*) && /;

function runIn(dir: string, command: string): string {
  const [start = "", below] = LEADING_CD.exec(command) ?? [];
  return commandIn(below ? joinPath(dir, below) : dir, command.slice(start.length));
}

/** What a root tells the folder that it may be joined to. */
export function briefOf(
  { dir, stated }: DirectorySummary,
  arch: ArchModel,
  guides: readonly string[],
): RepositoryBrief {
  const { stack, applications } = arch;
  const tests = [arch.testCommand, ...applications.map(({ test }) => test)].flatMap((command) => command ?? []);
  const entries = applications.flatMap((one) => one.entries.slice(0, 1));
  const landmarks = entries.length > 0 ? [["entry", entries] as const, ...arch.landmarks] : arch.landmarks;
  const buildCommand = arch.buildCommand ?? applications[0]?.build;
  return { dir, stated, stack, buildCommand, testCommands: [...new Set(tests)], landmarks, guides };
}

function moveBrief(dir: string, brief: RepositoryBrief): RepositoryBrief {
  const move = (path: string): string => fromAbove(dir, path);
  return {
    ...brief,
    dir: move(brief.dir),
    buildCommand: brief.buildCommand && runIn(dir, brief.buildCommand),
    testCommands: brief.testCommands.map((command) => runIn(dir, command)),
    landmarks: brief.landmarks.map(([kind, paths]) => [kind, paths.map(move)]),
    guides: brief.guides.map(move),
  };
}

/**
 * The summary of a repository's root, as seen from the folder in which it lies at `dir`. Its stack, commands and
 * landmarks go into its brief alone, so that they do not mix with those of the folder's own code.
 */
export function joinSummary(dir: string, summary: DirectorySummary, found: readonly string[]): DirectorySummary {
  const { role, stated, kind, atlas, region, recipes, brief, repositories = [] } = summary;
  return {
    dir,
    role,
    stated,
    kind,
    atlas: { ...atlas, name: nameOf(dir) },
    region: { dir, files: region.files, uses: [], parts: [] },
    stack: { languages: [], declared: [], imported: [], packages: [] },
    landmarks: [],
    makeup: { sorts: [], libraries: [], generated: 0, routeFiles: 0, routeSteps: [] },
    applications: [],
    member: { shape: [], users: [] },
    recipes: recipes.map((recipe) => ({
      ...recipe,
      task: `${recipe.task} in ${dir}`,
      read: recipe.read.map((path) => joinPath(dir, path)),
      test: recipe.test && joinPath(dir, recipe.test),
    })),
    found,
    repositories: [...(brief ? [brief] : []), ...repositories].map((each) => moveBrief(dir, each)),
  };
}

/** The joined repositories below a directory. The folder's words for one beat its own. */
export function repositoriesBelow(input: DirectoryInput): RepositoryBrief[] {
  return input.children
    .flatMap(({ repositories = [] }) => repositories)
    .map((brief) => ({ ...brief, stated: wordsFor(input, brief.dir) ?? brief.stated }));
}
