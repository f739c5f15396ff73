import {
  type Atlas,
  type AtlasFile,
  byteLength,
  type DirectoryModel,
  dirOf,
  indexPathOf,
  joinPath,
  mapPathOf,
  pruneAtlas,
  ROOT,
} from "@project-map/core-model";
import { fitAtlas } from "./atlas/fit-atlas.js";
import { CUT, inBraces, isPlain, LEGEND, quoteName } from "./atlas/notation.js";
import { indent, joinLine, writeAtlas, writeContents, writeNames } from "./atlas/write-atlas.js";
import { limitOf, renderDocument, roleLine } from "./document.js";
import { listPaths, takeFitting, workflowLine } from "./lines.js";
import { PROTOCOL } from "./protocol.js";
import { JOINED_PATHS } from "./repositories.js";
import { quotePath } from "./text.js";

const WORKFLOW_BYTES = { root: 300, below: 480 };
/** Sentences about the children seldom route better than the names that their bytes would buy. */
const PROSE_SHARE = 0.08;
/** The links to very many children may exceed the limit, so that names still get this share of it. */
const MIN_ATLAS_SHARE = 0.25;
/** Some hosts cap a piece of injected text at 10,000 characters. */
const ROOT_INDEX_CHARACTERS = 9350;
/** Every session pays for the root index, so beyond this it gives only the names that earn their bytes. */
const SMALL_ROOT_CHARACTERS = 6000;
/** 1 kB. A smaller file is always cheap to read, and seldom worth a place in the injected block. */
const SMALLEST_SIZE_CLASS = 10;

function linksTo(dir: string): string {
  return ` | index: ${quotePath(indexPathOf(dir))} | map: ${quotePath(mapPathOf(dir))}`;
}

/** A direct child has its links under `## children`. The root links to the other repositories too. */
function repositoryLinks({ dir, summary: { repositories = [] } }: DirectoryModel): string[] {
  if (repositories.length === 0) return [];
  const names = repositories.map((each) => `${each.dir}/`);
  const far = dir === ROOT ? repositories.filter((each) => dirOf(each.dir) !== ROOT) : [];
  const guides = dir === ROOT ? repositories.flatMap((each) => each.guides.slice(0, 1)) : [];
  return [
    `- repositories: ${listPaths(names, names.length)}. ${JOINED_PATHS}`,
    ...far.map((each) => `- ${quotePath(`${each.dir}/`)}${linksTo(each.dir)}`),
    ...(guides.length > 0
      ? [`- guides: ${listPaths(guides, guides.length)} (a repository's own rules; they win there)`]
      : []),
  ];
}

/** The atlas with the team's words on the directories that they describe, and as much other prose as fits. */
function withProse({ atlas, described }: DirectoryModel, budget: number): Atlas {
  const words = new Map(described);
  let left = budget;
  const dirs = atlas.dirs.map((dir): Atlas => {
    if (words.has(`${dir.name}/`)) return { ...dir, says: words.get(`${dir.name}/`) };
    const cost = dir.says?.includes(" ") ? byteLength(dir.says) : 0;
    if (cost > left) return { ...dir, says: undefined };
    left -= cost;
    return dir;
  });
  return { ...atlas, dirs };
}

function describedLines({ described }: DirectoryModel, isWanted: (name: string) => boolean): string[] {
  return described.filter(([name]) => isWanted(name)).map(([name, words]) => joinLine(quoteName(name), words, []));
}

function childLines(model: DirectoryModel, kept: Atlas): string[] {
  const byName = new Map(kept.dirs.map((dir) => [dir.name, dir]));
  const linked = model.children.flatMap((name) => {
    const child = byName.get(name);
    byName.delete(name);
    const { words, lines } = child ? writeContents(child) : { words: [], lines: [] };
    return [joinLine(quoteName(`${name}/`), child?.says, words) + linksTo(joinPath(model.dir, name)), ...indent(lines)];
  });
  const isBare = ({ name, says, files, dirs }: Atlas): boolean =>
    !says && files.length + dirs.length === 0 && isPlain(name);
  const unlinked = [...byName.values()];
  const bare = unlinked.filter(isBare).map(({ name }) => name);
  const last = [
    ...(bare.length > 0 ? [`${inBraces(bare)}/`] : []),
    ...(kept.dirs.length < model.atlas.dirs.length ? [CUT] : []),
  ];
  return [
    ...linked,
    ...writeAtlas(unlinked.filter((dir) => !isBare(dir))),
    ...describedLines(model, (name) => name.slice(0, -1).includes("/")),
    ...(last.length > 0 ? [`- ${last.join(" ")}`] : []),
  ];
}

/** The directory's own files. Their sizes tell an agent which to read whole, but would often change the root. */
function fileLines(model: DirectoryModel, kept: Atlas): string[] {
  const classOf = ({ sizeClass = 0 }: AtlasFile): number =>
    model.dir === ROOT || sizeClass < SMALLEST_SIZE_CLASS ? 0 : sizeClass;
  const classes = [...new Set([...kept.files.map(classOf), 0])].sort((a, b) => b - a);
  const lines = classes.flatMap((sizeClass) => {
    const words = writeNames(kept.files.filter((file) => classOf(file) === sizeClass).map(({ name }) => name));
    if (sizeClass > 0) return `- ${words.join(" ")} | ${1 << (sizeClass - 10)}+ kB`;
    const last = kept.files.length < model.atlas.files.length ? [...words, CUT] : words;
    return last.length > 0 ? `- ${last.join(" ")}` : [];
  });
  return [...describedLines(model, (name) => !name.includes("/")), ...lines];
}

export function renderIndex(model: DirectoryModel): string {
  const { dir } = model;
  const limit = limitOf("index", model);
  const preface = dir === ROOT ? ["", PROTOCOL, LEGEND] : [];
  const guidePaths = model.guides.map(quotePath).join(", ");
  const guides = guidePaths ? [`- guide: ${guidePaths} (the project's own rules; they win)`] : [];
  const fixed = {
    role: [roleLine(model.role)],
    parent: dir === ROOT ? [] : [`- index: ${quotePath(indexPathOf(dirOf(dir)))}`],
    links: [`- map: ${quotePath(mapPathOf(dir))}`, ...guides, ...repositoryLinks(model)],
    workflows: [
      ...model.teamRoutes.map(workflowLine),
      ...takeFitting(model.routes.map(workflowLine), WORKFLOW_BYTES[dir === ROOT ? "root" : "below"]),
    ],
  };
  const atlas = withProse(model, limit * PROSE_SHARE);
  const always = new Set([...model.children, ...model.described.map(([name]) => name.slice(0, -1))]);
  const kept = atlas.dirs.filter(({ name }) => always.has(name));
  const write = (pruned: Atlas): string => {
    const listing = { children: childLines(model, pruned), files: fileLines(model, pruned) };
    return renderDocument("index", dir, preface, { ...fixed, ...listing });
  };
  const mandatory = byteLength(write(pruneAtlas(atlas, new Set(kept))));
  const excess = Math.max(0, mandatory - limit * (1 - MIN_ATLAS_SHARE));
  const fitsRoot = (text: string, isWorthwhile: boolean): boolean =>
    text.length <= (isWorthwhile ? ROOT_INDEX_CHARACTERS : SMALL_ROOT_CHARACTERS) + excess;
  const fits = (text: string, isWorthwhile: boolean): boolean =>
    byteLength(text) <= limit + excess && (dir !== ROOT || fitsRoot(text, isWorthwhile));
  return fitAtlas(atlas, kept, write, fits);
}
