import { availableParallelism } from "node:os";
import type { FileFacts } from "@project-map/core-model";
import type { SourceFile } from "@project-map/source-facts";
import { findParserProgram, ParserProcess } from "./parser-process.js";

/** The parent reads and hashes for all of them and cannot feed more. Each takes over 100 MB. */
const MAX_PROCESSES = 3;
/** Enough that no process runs dry while the parent is busy. */
const FILES_PER_PROCESS = 8;

export interface ParserPool {
  /** How many files to keep under way. */
  readonly width: number;
  parse(file: SourceFile): Promise<FileFacts | undefined>;
  close(): Promise<void>;
}

/** Undefined where parsing in parallel is impossible. Processes start when they are first needed. */
export function openParserPool(): ParserPool | undefined {
  const program = findParserProgram();
  const size = Math.min(availableParallelism(), MAX_PROCESSES);
  if (program === undefined || size < 2) return undefined;
  const processes = Array.from({ length: size }, () => new ParserProcess(program));
  return {
    width: size * FILES_PER_PROCESS,
    parse: (file) => processes.reduce((best, other) => (other.load < best.load ? other : best)).parse("facts", file),
    async close() {
      await Promise.all(processes.map((parser) => parser.stop()));
    },
  };
}
