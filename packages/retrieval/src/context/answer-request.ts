// The search loads on first use, because every command loads this package's `index.ts` and few of them search.
import type { Graph } from "../graph.js";
import type { Answer, Pattern, Question } from "./types.js";

export async function answerRequest(graph: Graph, question: Question): Promise<Answer> {
  const { composeAnswer } = await import("./answer.js");
  return composeAnswer(graph, question);
}

/** Throws a `PatternError` for one that is invalid. */
export async function compilePatterns(written: readonly string[]): Promise<Pattern[]> {
  if (written.length === 0) return [];
  const { compilePattern } = await import("./places/pattern.js");
  return [...new Set(written)].map(compilePattern);
}
