import { estimateTokens } from "@project-map/core-model";
import type { Answer, ContextFile } from "../types.js";
import { formatAnswer } from "./format.js";

/** This many matches are listed whenever they fit at all. */
export const CORE_FILES = 5;
/**
 * After the first `CORE_FILES`, one more file is listed for each this many tokens of budget, which keeps the list
 * short.
 */
const TOKENS_PER_FILE = 250;
const MAX_FILES = 40;

/** From the fullest entry to the barest. */
const DETAILS: readonly ((file: ContextFile) => ContextFile)[] = [
  (file) => file,
  ({ summary: _, ...file }) => ({
    ...file,
    symbols: file.symbols.slice(0, 2),
    tests: file.tests.slice(0, 1),
    indexes: file.indexes.slice(-1),
  }),
  ({ summary: _, ...file }) => ({
    ...file,
    reason: file.reason.split("; ")[0] ?? "",
    symbols: file.symbols.slice(0, 1),
    tests: [],
    indexes: [],
  }),
];

export function maxFilesFor(budget: number): number {
  return Math.min(MAX_FILES, Math.max(CORE_FILES, Math.floor(budget / TOKENS_PER_FILE)));
}

/** The larger of the text and the JSON. `envelope` is what the JSON holds besides the answer. */
export function countTokens(answer: Answer, envelope: object): number {
  const texts = [JSON.stringify({ ...envelope, ...answer }), formatAnswer(answer)];
  return Math.max(...texts.map((text) => estimateTokens(`${text}\n`)));
}

/**
 * Fits an answer without source to the budget. It first drops the files after `CORE_FILES`, then details, then more
 * files.
 */
export function fitAnswer(answer: Answer, budget: number, envelope: object): Answer {
  const matches = answer.files.length + answer.omitted;
  const core = Math.min(CORE_FILES, answer.files.length);
  for (const [level, reduce] of DETAILS.entries()) {
    const fewest = level === DETAILS.length - 1 ? 0 : core;
    for (let count = level === 0 ? answer.files.length : core; count >= fewest; count--) {
      const cut = { ...answer, files: answer.files.slice(0, count).map(reduce), omitted: matches - count };
      if (countTokens(cut, envelope) <= budget) return cut;
    }
  }
  return { files: [], omitted: matches, unmatched: [] };
}
