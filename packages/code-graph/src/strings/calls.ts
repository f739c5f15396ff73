// What a call gives: the result of one of the repository's functions, an object, or what a string function makes.
import type { CallTerm } from "@project-map/source-facts";
import { type Site, valuesOf } from "../files/code-file.js";
import { bindArguments } from "./arguments.js";
import { anyOf, type Evaluator, type Frame, isSomething, type Knowns, through } from "./known.js";
import { evaluateStringFunction } from "./string-functions.js";

export async function evaluateCall(evaluator: Evaluator, call: Site<CallTerm>, frame: Frame): Promise<Knowns> {
  const callees = await evaluator.evaluate(call.file.site(call.term.callee), frame);
  const own = callees.filter(({ kind }) => kind === "function" || kind === "class");
  const results = await anyOf(own, async (callee) => {
    if (callee.kind === "class") return [{ kind: "instance", site: callee.site, call, frame }];
    if (callee.kind !== "function") return [];
    const inner = bindArguments(evaluator, callee.site, call, frame, callee.frame);
    return through(await anyOf(valuesOf(callee.site), (value) => evaluator.evaluate(value, inner)), callee.from);
  });
  if (results.some(isSomething)) return results;
  return (await evaluateStringFunction(evaluator, call, frame)) ?? [{ kind: "made", call, frame }];
}
