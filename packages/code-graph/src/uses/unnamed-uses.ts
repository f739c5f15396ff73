// Uses that do not write the method's name: a call of an object, brackets, and `new()`.
import type { CallTerm } from "@project-map/source-facts";
import type { Site } from "../files/code-file.js";
import { calledIn, operatorsOf } from "../resolver/calls/signatures.js";
import { isDeclarative, type Values } from "../resolver/values.js";
import type { Targets, Verdict } from "./targets.js";

/** Brackets have no offset of their own, so they take that of what stands before them. */
export function offsetOf({ file, term }: Site): number | undefined {
  let at = term;
  while ("of" in at) at = file.site(at.of).term;
  if (at !== term && at.kind === "call") return at.end - 1;
  return "at" in at ? at.at : undefined;
}

export async function judgeUnnamed(targets: Targets, site: Site): Promise<Verdict | undefined> {
  const { resolver } = targets;
  const { file, term } = site;
  const judge = async (name: string | undefined, read: () => Promise<Values>): Promise<Verdict | undefined> => {
    if (name === undefined || !targets.operators.some((each) => each.term.name === name)) return undefined;
    const operators = await operatorsOf(resolver, file, await read(), name);
    return targets.judge({ choices: operators.map((each) => [{ site: each, env: resolver.root }]) });
  };
  if (term.kind === "index") return judge(file.rules.indexOperator, () => resolver.valueOf(file.site(term.of)));
  if (term.kind !== "call") return undefined;
  if (!term.isNew) return judge(file.rules.callOperator, () => calledIn(resolver, site as Site<CallTerm>));
  const callee = file.site(term.callee);
  const types = callee.term.kind === "expected" ? (await resolver.valueOf(callee)).filter(isDeclarative) : [];
  const definition = await targets.constructs({ choices: [types] });
  return definition === undefined ? undefined : { is: "certain", definition };
}
