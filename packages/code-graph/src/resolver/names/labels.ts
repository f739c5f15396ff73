import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { parentOf, type Site } from "../../files/code-file.js";
import { parameterFor, parametersOf } from "../calls/signatures.js";
import { takersOf } from "../expected.js";
import { readMember } from "../members/containers.js";
import { memberOf } from "../members/members.js";
import { type Env, isKnown, OPEN, type Resolution, type Resolver } from "../values.js";
import { resolveBare } from "./bare-names.js";

/** A named argument is a parameter or, where the call makes an object, perhaps a field. */
export async function resolveLabel(resolver: Resolver, site: Site<NameTerm>, env: Env): Promise<Resolution> {
  const { file, term, id } = site;
  const call = parentOf(site) as Site<CallTerm> | undefined;
  // A label with a receiver, as one of a tuple has, is a name of nothing.
  if (term.receiver !== undefined && file.site(term.receiver).term.kind === "plain") return { choices: [] };
  if (call?.term.kind !== "call") return { choices: [], open: "member" };
  const { takers, made } = await takersOf(resolver, call);
  // A parameter such as `this.total` has its field in the place of a type.
  for (const taker of takers) {
    const parameter = parameterFor(taker, call, call.term.labels?.indexOf(id) ?? 0);
    const field = parameter?.term.type === undefined ? undefined : parameter.file.site(parameter.term.type);
    if (field?.term.kind === "name" && field.term.role === "write") return resolver.resolve(field as Site<NameTerm>);
  }
  const parameters = (term.role === "label" ? takers : []).flatMap((taker) => {
    const parameter = parameterFor(taker, call, call.term.labels?.indexOf(id) ?? 0);
    if (!parameter || parameter.term.isRest) return [];
    // A parameter that is a field too is declared twice at one place.
    const twins = [...parameter.file.declarationsOf(term.name).values()].flat();
    const field = twins.find((other) => other.term.isMember && other.term.line === parameter.term.line);
    return [{ site: field ?? parameter, env: taker.env }];
  });
  if (parameters.length > 0) return { choices: [parameters] };
  const isCopy = takers.some(({ site: taker }) => parametersOf(taker)[0]?.term.name === "__fields");
  const objects = isCopy ? await resolver.valueOf(call, env) : made;
  const found = await memberOf(resolver, objects, { name: term.name, role: term.role, from: file });
  if (found.choices.length > 0 || term.role === "label") return { ...found, open: found.open && "member" };
  // The key of a map is an expression.
  if (await readMember(resolver, file, made, "__element")) return resolveBare(resolver, site, env);
  // A type that is not known may be a map.
  if (isKnown(made)) return { choices: [], open: "member" };
  return found.open === "method" ? { ...(await resolveBare(resolver, site, env)), open: "top-level" } : OPEN;
}
