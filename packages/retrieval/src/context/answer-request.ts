import type { Graph } from "../graph.js";
import type { Answer, Question } from "./types.js";

/** Loads the search on first use, because every command loads this package's `index.ts` and few of them search. */
export async function answerRequest(graph: Graph, question: Question): Promise<Answer> {
  const { composeAnswer } = await import("./answer.js");
  return composeAnswer(graph, question);
}
