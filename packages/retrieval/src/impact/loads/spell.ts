// The text of a path or a name as the code spells it, where parts of it may be known only when the program runs.
import {
  argumentsOf,
  type CodeFile,
  calleeOf,
  callOf,
  GAP,
  isDeclared,
  parentOf,
  type Site,
  valuesOf,
} from "@project-map/code-graph";
import type { CallTerm, HoleTerm } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";

const OPENING = /^[A-Za-z@$]{0,2}("""|'''|["'`])/;
/** The functions that put a path together from their arguments. */
const JOINS = /^([Jj]oin|Combine|resolve|expand_path|URL|fileURLToPath)$/;
/** How many variables, lists and calls are opened. The limit also ends circular definitions. */
const MAX_DEPTH = 6;

export function openCode(graph: Graph, path: string): Promise<CodeFile> {
  return codeOf(graph).resolver.files.open(path);
}

export function isCall(site: Site | undefined): site is Site<CallTerm> {
  return site?.term.kind === "call";
}

export function nameOfCall(call: Site<CallTerm>): string {
  return calleeOf(call)?.term.name ?? "";
}

/** The calls and annotations of that name. */
export function callsNamed(file: CodeFile, name: string): Site<CallTerm>[] {
  return file.named(name).flatMap((site) => callOf(site) ?? []);
}

/** What a variable of the same file is given, if it is given one value. */
function assignedTo({ file, term }: Site): Site | undefined {
  const bound = term.kind === "name" && term.binding !== undefined ? file.site(term.binding) : undefined;
  const values = isDeclared(bound) && bound.term.form === "variable" ? valuesOf(bound) : [];
  return values.length === 1 ? values[0] : undefined;
}

/** `GAP` stands for each part that is not spelled out, such as a variable or the file's own directory. */
export function spell(graph: Graph, site: Site, depth = MAX_DEPTH): string {
  const { file, term } = site;
  if (depth === 0) return GAP;
  const spellPart = (part: Site): string => spell(graph, part, depth - 1);
  if (term.kind === "joined") return term.parts.map((id) => spellPart(file.site(id))).join("");
  if (isCall(site)) return JOINS.test(nameOfCall(site)) ? argumentsOf(site).map(spellPart).join("/") : GAP;
  if (term.kind !== "string" && term.kind !== "module") {
    const value = assignedTo(site);
    return value ? spellPart(value) : GAP;
  }
  const { text } = graph.text(file.path);
  const [opening, quote = ""] = OPENING.exec(text.slice(term.at, term.at + 5)) ?? [];
  if (opening === undefined) return GAP;
  const holes = (term.holes ?? []).map((id) => file.site(id).term as HoleTerm).sort((a, b) => a.at - b.at);
  const starts = [term.at + opening.length, ...holes.map(({ end }) => end)];
  return starts.map((start, at) => text.slice(start, holes[at]?.at ?? term.end - quote.length)).join(GAP);
}

/** The items of a list or the branches of a condition. Any other value is its own only item. */
function itemsOf(site: Site, depth = MAX_DEPTH): Site[] {
  const { file, term } = site;
  const isGroup = term.kind === "list" || term.kind === "tuple" || term.kind === "either";
  const parts = isGroup ? term.parts : term.kind === "spread" ? [term.of] : undefined;
  const inner = parts?.map((id) => file.site(id)) ?? [assignedTo(site) ?? []].flat();
  return depth > 0 && (parts || inner.length > 0) ? inner.flatMap((each) => itemsOf(each, depth - 1)) : [site];
}

export function spellAll(graph: Graph, sites: readonly Site[]): string[] {
  return sites.flatMap((site) => itemsOf(site)).map((site) => spell(graph, site));
}

/** The whole path that a string is a part of. */
export function wholePathOf(site: Site): Site {
  const parent = parentOf(site);
  const isPart = parent?.term.kind === "joined" || (isCall(parent) && JOINS.test(nameOfCall(parent)));
  return parent && isPart ? wholePathOf(parent) : site;
}
