import { byteLength, type ContextExpansion, estimateTokens, INDEX_NAME, nameOf, ROOT } from "@project-map/core-model";
import { type Loaded, type ReadArtifact, type RootPair, versionOf } from "./artifacts.js";
import { expandFully, type Take, takePairsDownTo } from "./expansion.js";
import { CLOSING_MARKER, openingMarker, UPDATE_LEAD } from "./marker.js";
import { listMoreNames } from "./more-names.js";

/** Versions of artifacts, by root-relative path. */
export type Versions = Readonly<Record<string, string>>;

export interface Block {
  readonly text: string;
  /** An estimate that errs high. */
  readonly tokens: number;
  /** The artifacts that the block holds, in its order. */
  readonly versions: Versions;
}

export interface BlockOptions {
  /** The agent's directory, relative to the root. */
  readonly cwd: string;
  readonly budget: number;
  readonly expansion: ContextExpansion;
}

/**
 * Names that the root index had to cut are added only while the block is smaller than this. Each further kB would name
 * only about one more in a hundred of the files that commits change.
 */
const LEAN_BYTES = 12_000;
const PRELOAD_LEAD = "This project's maps, preloaded: do not open these files again.";
const NAMES_LEAD = "More product files, cut from the root index:";

/** Artifacts can arrive with a clone, so their text is not trusted to leave our tags alone. */
function disarm(text: string): string {
  return text.replace(/<(?=\/?(project-map|artifact)\b)/gi, "&lt;");
}

function wrap({ path, text, base }: Loaded): string {
  const start = base === ROOT ? "" : ` paths-start-at=${JSON.stringify(`${base}/`)}`;
  return `<artifact ${disarm(`path=${JSON.stringify(path)}${start}>\n${text.trimEnd()}`)}\n</artifact>\n`;
}

function assemble(
  root: RootPair,
  cwd: string,
  lead: string,
  artifacts: readonly Loaded[],
  names: readonly string[] = [],
): string {
  const way = cwd === ROOT ? ROOT : cwd.replace(/[^/]+/g, "..");
  const paths =
    cwd === ROOT ? "" : ` Paths in the maps start at the project root, which is ${way}/ from your directory.`;
  const more = names.length > 0 ? `${NAMES_LEAD}\n${disarm(names.join("\n"))}\n` : "";
  return `${openingMarker(root.hash, way)}\n${lead}${paths}\n${artifacts.map(wrap).join("")}${more}${CLOSING_MARKER}`;
}

function toBlock(text: string, artifacts: readonly Loaded[]): Block {
  const versions = Object.fromEntries(artifacts.map(({ path, text }) => [path, versionOf(text)]));
  return { text, tokens: estimateTokens(text), versions };
}

/** The root pair, whole even over budget, and then the expansion. */
export function buildBlock(read: ReadArtifact, root: RootPair, { cwd, budget, expansion }: BlockOptions): Block {
  const taken = [root.index, root.map];
  const write = (names: readonly string[]): string => assemble(root, cwd, PRELOAD_LEAD, taken, names);
  let tokens = estimateTokens(write([]));
  if (tokens >= budget) return toBlock(write([]), taken);
  const take: Take = (loaded) => {
    if (taken.some(({ path }) => path === loaded.path)) return true;
    const cost = estimateTokens(wrap(loaded));
    if (tokens + cost > budget) return false;
    tokens += cost;
    taken.push(loaded);
    return true;
  };

  takePairsDownTo(read, cwd, take);
  const names = listMoreNames(
    read,
    taken.filter(({ path }) => nameOf(path) === INDEX_NAME),
    (lines) => byteLength(write(lines)) < LEAN_BYTES && estimateTokens(write(lines)) <= budget,
  );
  tokens = estimateTokens(write(names));
  if (expansion === "full") expandFully(read, root.index, take);
  return toBlock(write(names), taken);
}

/** The root pair alone, to follow an earlier block. */
export function buildUpdate(root: RootPair, cwd: string): Block {
  const pair = [root.index, root.map];
  return toBlock(assemble(root, cwd, UPDATE_LEAD, pair), pair);
}
