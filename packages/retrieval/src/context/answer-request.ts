import type { Graph } from "../graph.js";
import type { Answer, Question } from "./types.js";

/** The work loads on first use, because every command loads this package's face and few of them search. */
export async function answerRequest(graph: Graph, question: Question): Promise<Answer> {
  const { composeAnswer } = await import("./answer.js");
  return composeAnswer(graph, question);
}
