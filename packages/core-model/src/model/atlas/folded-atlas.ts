import type { TraitsOf } from "../../file-traits.js";
import type { FoldReason } from "../../layout/fold-rules.js";
import type { FoldedDirectory } from "../../layout/lay-out.js";
import { dirOf, nameOf, ROOT } from "../../paths.js";
import { bulkOf } from "../bulk.js";
import { tally } from "../counts.js";
import { wordFor } from "../directory-kind.js";
import { KIND_WEIGHT, LANDMARK_WEIGHT, MINOR_WEIGHT } from "../rank-files.js";
import type { Atlas, AtlasFile } from "../types.js";
import { demote, directoryOf, fileOf, keepBest } from "./prune-atlas.js";

/** More than an index has room for. */
const MAX_PATHS = 2000;
const MAIN_NAMES = 8;
const CI_NAMES = 20;
const STYLE = /\.(css|less|s[ac]ss|styl)$/;
const USED_AS_THEY_ARE: readonly FoldReason[] = ["served files", "templates", "embedded"];
const FEW_STYLES = 12;
const THIRD_PARTY = /[.-](min|bundle)\.|[-.]v?\d+\.\d+|(^|\/)(vendor|libs?|node_modules)\//;
/** A bundler's name for its output: `index.1cf73b05.js`, `Card-CZ8OEr5k.css`. Some have no digit, so two mark their directory. */
const HASHED = /[.-](?=[a-z_]*\d)(?=\d*[a-z_])\w{8}\.(js|css)$/i;

function treeOf(name: string, paths: readonly string[], traitsOf: TraitsOf): Atlas {
  const files: AtlasFile[] = [];
  const below = new Map<string, string[]>();
  for (const path of paths) {
    const [first = "", ...rest] = path.split("/");
    if (rest.length === 0) files.push(fileOf(first, KIND_WEIGHT[traitsOf(first).kind]));
    else if (!below.get(first)?.push(rest.join("/"))) below.set(first, [rest.join("/")]);
  }
  const dirs = [...below].map(([child, inner]) => treeOf(child, inner, traitsOf));
  return directoryOf(name, files, dirs);
}

/** More style sheets than a few are a library of them, and without sizes the main ones cannot be told. */
export function withoutStyleLibrary(paths: readonly string[]): string[] {
  const others = paths.filter((path) => !STYLE.test(path));
  return paths.length - others.length > FEW_STYLES ? others : [...paths];
}

/** Pages, scripts and styles that are served or rendered as they are, and so are part of the product. */
function productFilesIn({ name, reason, files }: FoldedDirectory, traitsOf: TraitsOf): string[] {
  if (!USED_AS_THEY_ARE.includes(reason) && !(reason === "assets" && name === "resources")) return [];
  if (reason !== "embedded" && files.some((path) => traitsOf(path).kind === "manifest")) return [];
  const kinds = reason === "assets" ? ["source", "markup", "config"] : ["source", "markup"];
  const hashed = tally(files.filter((path) => HASHED.test(path)).map(dirOf));
  const built = new Set(hashed.flatMap(([dir, count]) => (count > 1 ? [dir] : [])));
  const own = files.filter(
    (path) =>
      kinds.includes(traitsOf(path).kind) && !THIRD_PARTY.test(path) && !bulkOf(path) && !built.has(dirOf(path)),
  );
  return withoutStyleLibrary(own);
}

/** The names directly in it. */
function mainNamesOf({ name, reason, files }: FoldedDirectory, traitsOf: TraitsOf): Atlas {
  // Pending release notes come and go with nearly every commit.
  if (name === ".changeset" || reason === "example") return directoryOf(name, [], []);
  const direct = files.filter((path) => dirOf(path) === ROOT).slice(0, MAX_PATHS);
  const below = [...new Set(files.flatMap((path) => (dirOf(path) === ROOT ? [] : path.split("/", 1))))];
  const dirs = below.map((child): Atlas => ({ name: child, weight: MINOR_WEIGHT, files: [], dirs: [], isCut: true }));
  return keepBest(directoryOf(name, treeOf(name, direct, traitsOf).files, dirs), MAIN_NAMES);
}

/** A forge's directory is known by its CI workflows. */
function workflowsIn({ name, reason, files }: FoldedDirectory): Atlas | undefined {
  const paths = reason === "dot-directory" ? files.filter((path) => dirOf(path) === "workflows") : [];
  if (paths.length === 0) return undefined;
  const named = paths.map((path) => ({ name: nameOf(path), weight: KIND_WEIGHT.config }));
  const workflows = keepBest({ name: "workflows", weight: LANDMARK_WEIGHT, files: named, dirs: [] }, CI_NAMES);
  return { name, weight: LANDMARK_WEIGHT, files: [], dirs: [workflows] };
}

/** A directory without a pair: as the nearest index names it, and as indexes further up do, if at all. */
export function atlasOfFolded(folded: FoldedDirectory, traitsOf: TraitsOf): { near: Atlas; far?: Atlas } {
  const { name, reason } = folded;
  const product = productFilesIn(folded, traitsOf);
  if (product.length > 0) {
    const atlas = treeOf(name, product.slice(0, MAX_PATHS), traitsOf);
    return { near: atlas, far: atlas };
  }
  const says = reason === "dot-directory" || reason === "example" ? undefined : wordFor(name, reason);
  return {
    near: workflowsIn(folded) ?? {
      ...demote(mainNamesOf(folded, traitsOf), MINOR_WEIGHT + 1),
      says,
      weight: LANDMARK_WEIGHT,
    },
  };
}
