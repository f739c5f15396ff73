// Calls whose labels are part of the function's name, and keep the order of its parameters.
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { callOf, type Declared, isBodiless, type Site } from "../../files/code-file.js";
import { isBound, type Referent, type Resolution, type Resolver } from "../values.js";

/** A call with more arguments is not compared. */
const MAX_ARGUMENTS = 64;
const MAX_OVERLOADS = 64;

/** The parameter of each argument. Undefined if the function cannot take the call. */
export function matchLabels(callee: Declared, { file, term }: Site<CallTerm>): Declared[] | undefined {
  if (term.arguments.length > MAX_ARGUMENTS) return undefined;
  let left = callee.term.parameters?.map((id) => callee.file.declared(id)) ?? [];
  const isNeeded = (each: Declared): boolean => !each.term.isOptional && !each.term.isRest;
  const takesClosure = ({ term: { type } }: Declared): boolean =>
    type !== undefined && callee.file.site(type).term.kind === "declaration";
  const matched: Declared[] = [];
  for (const [position, id] of term.arguments.entries()) {
    const written = term.labels?.[position] ?? undefined;
    const label = written === undefined ? undefined : (file.site(written).term as { name: string }).name;
    const argument = file.site(id).term;
    const isClosure = label === undefined && argument.kind === "declaration";
    const last = matched.at(-1);
    if (label === undefined && !isClosure && last?.term.isRest) {
      matched.push(last);
      continue;
    }
    let at = left.findIndex((each) => each.term.label === label || isNeeded(each));
    if (isClosure && argument.end === term.end && at >= 0 && !isNeeded(left[at] as Declared))
      at = left.findIndex(isNeeded);
    // A trailing closure has no label, whatever its parameter has.
    if (isClosure && at < 0) at = left.some(takesClosure) ? left.findIndex(takesClosure) : left.length - 1;
    const parameter = left[at];
    if (!parameter || (!isClosure && parameter.term.label !== label)) return undefined;
    matched.push(parameter);
    left = left.slice(at + 1);
  }
  return left.some(isNeeded) ? undefined : matched;
}

/** Whether a name may mean the declaration: only a call means a function, and it must have that function's labels. */
export function fitsLabels(member: Declared, call: Site<CallTerm> | undefined): boolean {
  if (member.term.form !== "function" || isBodiless(member)) return true;
  return call !== undefined && matchLabels(member, call) !== undefined;
}

/** Of the top-level functions of a name, those with the call's labels. The file's own may hide those of its module. */
export async function pickByLabels(resolver: Resolver, site: Site<NameTerm>, found: Resolution): Promise<Resolution> {
  const call = callOf(site);
  const fitting = found.choices.flat().filter((each) => !isBound(each) || fitsLabels(each.site, call));
  if (fitting.length > 0 || !call) return fitting.length > 0 ? { choices: [fitting] } : found;
  const others: Referent[] = [];
  for (const declaration of (await resolver.scopes.declaredNear(site.file.path, site.term.name)).slice(
    0,
    MAX_OVERLOADS,
  )) {
    const other = declaration.symbol.owner ? undefined : await resolver.files.siteOf(declaration);
    if (other?.term.form === "function" && declaration.symbol.exported && fitsLabels(other, call))
      others.push({ site: other, env: resolver.root });
  }
  return others.length > 0 ? { choices: [others] } : found;
}
