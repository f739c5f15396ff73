import type { CallTerm } from "@project-map/source-facts";
import { argumentsOf, type Declared, type Site, valuesOf } from "../files/code-file.js";
import { parameterFor, parametersOf } from "../resolver/calls/signatures.js";
import { type Evaluator, type Frame, type Knowns, NOTHING } from "./known.js";

/** The frame in which a call runs a function. `outer` is the call's own, and `home` the one that the function was made in. */
export function bindArguments(
  evaluator: Evaluator,
  callee: Declared,
  call: Site<CallTerm>,
  outer: Frame,
  home: Frame,
): Frame {
  const given = new Map(home.given);
  const frame = { given, self: home.self };
  const written = argumentsOf(call);
  if (written.some(({ term }) => term.kind === "spread")) return frame;
  for (const parameter of parametersOf(callee)) {
    const [byDefault] = valuesOf(parameter);
    const fill = async (): Promise<Knowns> => (byDefault ? evaluator.evaluate(byDefault, frame) : NOTHING);
    if (!parameter.term.isRest) given.set(parameter, fill);
  }
  const bound = { site: callee, env: evaluator.resolver.root };
  for (const [position, argument] of written.entries()) {
    const parameter = parameterFor(bound, call, position);
    if (parameter && !parameter.term.isRest) given.set(parameter, () => evaluator.evaluate(argument, outer));
  }
  return frame;
}
