import { extensionOf, joinPath, nameOf, ROOT } from "../../paths.js";
import { isSchema } from "../briefing/landmarks.js";
import { wordFor } from "../directory-kind.js";
import { isProjectRecord } from "../group-files.js";
import { clip } from "../prose.js";
import { KIND_WEIGHT, LANDMARK_WEIGHT, MINOR_WEIGHT, type RankedFile } from "../rank-files.js";
import { wordsFor } from "../team-words.js";
import type { Atlas, AtlasFile, DirectoryInput, DirectoryKind, DirectorySummary } from "../types.js";
import { atlasOfFolded, withoutStyleLibrary } from "./folded-atlas.js";
import { demote, directoryOf, fileOf, keepBest } from "./prune-atlas.js";

/** More names than the root index has room for. */
const MAX_NAMES = 1000;
/** How many names a directory of another kind shows beside product code. The kinds not listed get a word alone. */
const GLIMPSE: Readonly<Partial<Record<DirectoryKind, number>>> = { tooling: 8, docs: 4, examples: 4 };
/** More config files than this in one directory are data. */
const FEW_SETTINGS = 24;
const ENGLISH = /(^|[/_])en([-_]US)?[./]/;
const SOURCE_LOCALE_NAMES = 16;
const BRIEF_ROLE = 70;
/** The team's words are never cut, so longer ones stay in the nearest two indexes. */
const MAX_WORDS = 160;
/** An index names its own files before those further down, which have indexes of their own. */
const OWN_FILE_BONUS = 3;
/** How many of its manifests, documents and the like an index names before most code. */
const MAIN_FILES = 10;

/** Whether indexes further up should name the file too. Those of other kinds stand in most directories. */
function isFarReaching(dir: string, file: RankedFile, kind: DirectoryKind, settings: number): boolean {
  if (file.bulk || file.facts.unparsed || file.name.startsWith(".")) return false;
  if (file.kind === "source") return file.weight > MINOR_WEIGHT || (file.isSettings && nameOf(dir) === "config");
  if (file.kind === "document") return kind === "docs";
  return file.kind === "markup" || (file.kind === "config" && settings <= FEW_SETTINGS);
}

function withoutExtension(name: string): string {
  return name.replace(/\.\w+$/, "");
}

/** A file of interfaces alone is large for its comments, and changes half as often as other code of its size. */
function farWeightOf({ weight, isCode, isTypes, facts }: RankedFile): number {
  const declared = facts.symbols.filter(({ owner, kind }) => !owner && kind !== "module");
  const isInterface = isCode && !isTypes && declared.length > 0 && declared.every(({ kind }) => kind === "type");
  return isInterface ? weight - 1 : weight;
}

/** A manifest, a README, a Dockerfile or the like. */
function isMainFile({ name, kind }: RankedFile): boolean {
  const isKnown = kind === "manifest" || (kind === "other" && !extensionOf(name)) || /^readme\b|compose\./i.test(name);
  return isKnown && !name.startsWith(".") && !isProjectRecord(name) && !/^[tj]sconfig\./.test(name);
}

/** A subdirectory as its parent passes it on. `isAside` is true beside product code, which it must not crowd out. */
function adopt(input: DirectoryInput, { dir, kind, atlas }: DirectorySummary, isAside: boolean): Atlas {
  const described = wordsFor(input, dir);
  const words = described && described.length <= MAX_WORDS ? described : undefined;
  if (!isAside) return words ? { ...atlas, says: words } : atlas;
  if (kind === "locales") return { ...atlas, says: words ?? wordFor(dir, kind) };
  const names = GLIMPSE[kind];
  const glimpse = names ? demote(keepBest(atlas, names), KIND_WEIGHT.source) : directoryOf(atlas.name, [], []);
  return { ...glimpse, weight: names ? KIND_WEIGHT.source : MINOR_WEIGHT, says: words ?? wordFor(dir, kind) };
}

/** New strings are written in English, and translated from there. */
function sourceLocaleOf(dir: string, files: readonly RankedFile[], below: readonly Atlas[]): Atlas {
  const english = files.filter(({ name }) => ENGLISH.test(joinPath(dir, name)));
  const dirs = below.filter((child) => child.files.length + child.dirs.length > 0);
  const names = english.map(({ name, facts }) => fileOf(name, facts.sizeClass ?? KIND_WEIGHT.source));
  const isCut = english.length + dirs.length < files.length + below.length;
  const atlas = {
    ...directoryOf(nameOf(dir), names, dirs),
    ...(isCut && english.length + dirs.length > 0 && { isCut }),
  };
  return keepBest(atlas, SOURCE_LOCALE_NAMES);
}

/** The names for the directory's own index, and those that it passes on to the indexes above. */
export function buildAtlas(
  input: DirectoryInput,
  files: readonly RankedFile[],
  kind: DirectoryKind,
  role: string,
): { near: Atlas; far: Atlas } {
  const { dir, children } = input;
  const isDescribed = ({ name }: RankedFile): boolean => wordsFor(input, joinPath(dir, name)) !== undefined;
  const isLandmark = (file: RankedFile): boolean => isDescribed(file) || isSchema(joinPath(dir, file.name), file.kind);
  const hasProduct = files.some(({ isProduct }) => isProduct) || children.some(({ region }) => region.files > 0);
  const isAside = (child: DirectorySummary): boolean =>
    child.kind !== kind && (hasProduct || child.kind === "migrations" || child.kind === "locales");
  const below = children.map((child) => adopt(input, child, isAside(child)));
  const folded = input.folded.map((one) => atlasOfFolded(one, input.traitsOf));

  const settings = files.filter((file) => file.kind === "config").length;
  const shown = new Set(withoutStyleLibrary(files.map(({ name }) => name)));
  const sources = new Set(files.filter(({ isCode }) => isCode).map(({ name }) => withoutExtension(name)));
  // `tag.component.html` goes without saying beside `tag.component.ts`.
  const isImplied = (file: RankedFile): boolean =>
    file.kind === "markup" && !isLandmark(file) && sources.has(withoutExtension(file.name));
  const reaching = files
    .filter((file) => isLandmark(file) || (shown.has(file.name) && isFarReaching(dir, file, kind, settings)))
    .filter((file) => !isImplied(file))
    .map((file): AtlasFile => {
      const { name, weight } = fileOf(file.name, isLandmark(file) ? LANDMARK_WEIGHT : farWeightOf(file));
      return { name, weight, sizeClass: file.isCode ? file.facts.sizeClass : undefined };
    });
  // The briefing says where tests are, once for all the directories that have some.
  const passed = below.filter(
    (child, at) => children[at]?.kind !== "tests" || child.files.length + child.dirs.length > 0,
  );
  const far: Atlas = {
    ...directoryOf(nameOf(dir), reaching, [...passed, ...folded.flatMap((one) => one.far ?? [])]),
    ...((settings > FEW_SETTINGS || files.some(isImplied)) && { isCut: true }),
  };

  const linked = below.map((child, at): Atlas => {
    const stated = children[at]?.stated;
    return stated && stated !== role ? { ...child, says: clip(stated, BRIEF_ROLE) } : child;
  });
  const main = new Set(files.filter(isMainFile).slice(0, MAIN_FILES));
  const own = files
    .filter((file) => !isDescribed(file))
    .map((file): AtlasFile => {
      const weight = main.has(file)
        ? LANDMARK_WEIGHT
        : file.weight + (dir === ROOT && !file.isProduct ? 0 : OWN_FILE_BONUS);
      return { name: file.name, weight, sizeClass: file.isCode ? file.facts.sizeClass : undefined };
    });
  const near = directoryOf(nameOf(dir), own, [...linked, ...folded.map((one) => one.near)]);
  return { near, far: keepBest(kind === "locales" ? sourceLocaleOf(dir, files, below) : far, MAX_NAMES) };
}
