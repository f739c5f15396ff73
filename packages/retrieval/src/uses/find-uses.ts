import { compareText } from "@project-map/core-model";
import { areaOfFile } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import type { Declaration } from "./declarations.js";
import { Meanings } from "./meanings.js";
import { readUses, type Use } from "./read-uses.js";
import { remember } from "./remember.js";
import { Targets } from "./targets.js";
import { DEFAULT, Worklist } from "./worklist.js";

export type { Use };

export interface FoundUses {
  /** Certain ones first, and product code before tests. At most one for each line. */
  readonly uses: readonly Use[];
  /** How many files were read. One that has the name hundreds of times counts as several. */
  readonly read: number;
  /** How many files that may hold a use were not read, because of `maxFiles`. */
  readonly unread: number;
}

export interface UseOptions {
  /** The likeliest files are read first. */
  readonly maxFiles?: number;
  /** A name to look for beside those of the definitions, of which there may be none. */
  readonly name?: string;
  /** Shares what has been worked out between several searches. */
  readonly meanings?: Meanings;
  /** Only these files are read for uses. */
  readonly isWanted?: (path: string) => boolean;
}

const MENTIONS_PER_READ = 500;

function sortUses(uses: Iterable<Use>): Use[] {
  const isProduct = new Map<string, boolean>();
  const rankOf = ({ certain, kind, path }: Use): number =>
    (certain ? 0 : 4) +
    (kind === "text" ? 2 : 0) +
    (remember(isProduct, path, () => areaOfFile(path) === "product") ? 0 : 1);
  return [...uses].sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path) || a.line - b.line);
}

/** The uses of any of the definitions, under their own name or an alias. */
export async function findUses(
  graph: Graph,
  definitions: readonly Declaration[],
  options: UseOptions = {},
): Promise<FoundUses> {
  const { maxFiles = Number.POSITIVE_INFINITY, meanings = new Meanings(graph) } = options;
  const targets = new Targets(meanings, definitions);
  const worklist = new Worklist(graph, definitions, options.isWanted);
  const asked = new Set([...definitions.map(({ symbol }) => symbol.name), ...(options.name ? [options.name] : [])]);
  for (const name of asked) await worklist.addMentioning(name);
  for (const { path, symbol } of await targets.addTwins()) {
    await worklist.addMentioning(symbol.name);
    if (symbol.default) await worklist.addImporters(path);
  }

  const byLine = new Map<string, Use>();
  let read = 0;
  for (const [path, names] of worklist.take(maxFiles)) {
    read++;
    for (const name of names) {
      const { uses, aliases, mentions } = await readUses(targets, path, name);
      read += Math.floor(mentions / MENTIONS_PER_READ);
      // An alias means nothing where it is not tied to a definition.
      for (const use of uses.filter(({ certain }) => certain || asked.has(name))) {
        const known = byLine.get(`${path}\0${use.line}`);
        if (!known || (use.certain && !known.certain)) byLine.set(`${path}\0${use.line}`, use);
      }
      for (const alias of aliases) {
        names.add(alias.name);
        if (alias.name === DEFAULT) await worklist.addImporters(path);
        else if (alias.isPassedOn) await worklist.addMentioning(alias.name);
      }
    }
  }
  return { uses: sortUses(byLine.values()), read, unread: worklist.size };
}
