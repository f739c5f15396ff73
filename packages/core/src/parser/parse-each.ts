// Shares many files between this process and its children.
import { availableParallelism } from "node:os";
import { groupBy } from "@project-map/core-model";
import { familyOf, hasTestName } from "@project-map/source-facts";
import type { Pace } from "../base/pacer.js";
import type { FileEntry } from "../discovery/list-files.js";
import type { ParseOptions } from "./parse-file.js";
import { findParserProgram, ParserProcess } from "./parser-process.js";
import { maxBytesOf } from "./read-facts.js";

/** A child spends about a third of a second on starting and warming up, which less source than this does not repay. */
const BYTES_PER_CHILD = 3 * 1024 * 1024;
/** The parent reads and hashes for all of them and cannot feed more. Each takes about 100 MB. */
const MAX_CHILDREN = 3;
/** Enough that no child runs dry while the parent parses. */
const FILES_PER_CHILD = 32;
/** Among very large files, fewer are kept waiting. */
const MAX_BYTES_UNDER_WAY = 32 * 1024 * 1024;

type Sized = Pick<FileEntry, "path" | "size">;

function weigh(files: readonly Sized[], { headOnly }: ParseOptions): number {
  const parsed = files.filter(({ path, size }) => size <= maxBytesOf(path) && !(headOnly && hasTestName(path)));
  return parsed.reduce((sum, { size }) => sum + size, 0);
}

/** Calls `parse` for each file, in no set order. It must hand the options that it gets to the parser. */
export async function parseEach<File extends Sized>(
  files: readonly File[],
  options: ParseOptions,
  pace: Pace,
  parse: (file: File, options: ParseOptions) => Promise<void>,
): Promise<void> {
  const families = [...groupBy(files, ({ path }) => familyOf(path))]
    .map(([family, members]) => ({ members, bytes: family ? weigh(members, options) : 0 }))
    .sort((a, b) => a.bytes - b.bytes);
  const wanted = Math.floor(families.reduce((sum, { bytes }) => sum + bytes, 0) / BYTES_PER_CHILD);
  const program = wanted > 0 ? findParserProgram() : undefined;
  const length = program ? Math.min(wanted, availableParallelism() - 1, MAX_CHILDREN) : 0;
  const children = Array.from({ length }, () => new ParserProcess(program as string));

  // The parent works from the front and the children from the back, so that few parsers are warmed up twice.
  const queue = families.flatMap(({ members }) => members);
  let [front, back, done, underWay] = [0, queue.length, 0, 0];
  const drain = async (child?: ParserProcess): Promise<void> => {
    try {
      while (front < back && (!child || underWay < MAX_BYTES_UNDER_WAY)) {
        const file = queue[child ? --back : front++] as File;
        const size = Math.min(file.size, maxBytesOf(file.path));
        underWay += size;
        await pace({ phase: "parse", done, total: queue.length });
        await parse(file, { ...options, child });
        underWay -= size;
        done++;
      }
    } catch (error) {
      // A loop that fails stops the others.
      back = front;
      throw error;
    }
  };
  const lanes = children.flatMap((child) => Array.from({ length: FILES_PER_CHILD }, () => child));
  const stopChildren = (): Promise<unknown> => Promise.all(children.map((child) => child.stop()));
  options.signal?.addEventListener("abort", stopChildren);
  const outcomes = await Promise.allSettled([...lanes, undefined].map(drain));
  options.signal?.removeEventListener("abort", stopChildren);
  await stopChildren();
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
