// The templates that some lines render, and the same ties read backwards.
import { openValues } from "@project-map/code-graph";
import { dirOf, groupBy, nameOf, once, stemOf } from "@project-map/core-model";
import {
  findTemplates,
  isTemplate,
  kindOf,
  type TemplateTree,
  templateKeyOf,
  templateOfAction,
} from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { perGraph } from "../../per-graph.js";
import { ALL_LINES, type End, type LineRange } from "../link.js";
import { lineAt, linesOf, listStrings, type Written } from "../mentions.js";

interface Rendering {
  readonly template: string;
  readonly line: number;
  /** The line names the template, and no namesake is as near. */
  readonly certain: boolean;
}

/** A single word is most often no template's name. */
const PATH_LIKE = /\w[./]\w/;
const NAME = /^[\w./~-]+$/;
/** In markup a name may stand without quotes, as in Pug's `include head.pug`. */
const NAME_IN_MARKUP = /(?<![\w./~-])[\w./~-]{3,200}/g;

const treeOf = once((graph: Graph): Required<TemplateTree> => {
  const byKey = groupBy(graph.paths, templateKeyOf);
  return {
    holdsFile: graph.has,
    filesIn: graph.tree.filesIn,
    templatesWith: (key) => byKey.get(key)?.filter(isTemplate) ?? [],
  };
});

/** The tree with a template that has been deleted. */
function withFile(tree: Required<TemplateTree>, added: string): Required<TemplateTree> {
  return {
    ...tree,
    holdsFile: (path) => path === added || tree.holdsFile(path),
    templatesWith: (key) => [...tree.templatesWith(key), ...(key === templateKeyOf(added) ? [added] : [])],
  };
}

/** A component's template has the stem of its code, and lies beside it. */
function isBeside(template: string, path: string): boolean {
  return dirOf(template) === dirOf(path) && stemOf(template) === stemOf(path) && kindOf(path) === "source";
}

function listNames(graph: Graph, path: string, range: LineRange): Written[] {
  if (!isTemplate(path)) return kindOf(path) === "source" ? listStrings(graph, path, range) : [];
  const lines = linesOf(graph, path);
  const names = lines.slice(range.start, Math.min(range.end, lines.count)).matchAll(NAME_IN_MARKUP);
  return [...names].map(({ 0: text, index }) => ({ text, at: lines.offsetOf(range.start) + index }));
}

/** The templates that a name may stand for, wherever it is written. */
export function findNamedTemplates(graph: Graph, name: string): readonly string[] {
  if (graph.has(name)) return isTemplate(name) ? [name] : [];
  if (!PATH_LIKE.test(name) || !NAME.test(name)) return [];
  const tree = treeOf(graph);
  const namesakes = [name, name.replaceAll(".", "/")].flatMap((each) => tree.templatesWith(templateKeyOf(each)));
  return [...new Set(namesakes)].filter((path) => findTemplates(name, path, tree).includes(path));
}

/** The templates that a name stands for where this file renders it. */
export const resolveTemplate = (graph: Graph, name: string, from: string): readonly string[] =>
  findTemplates(name, from, treeOf(graph));

/** The templates of a part of a file: those that its strings name, those of its actions, and the one beside the file. */
export async function findRendered(
  graph: Graph,
  path: string,
  range: LineRange,
  tree = treeOf(graph),
): Promise<Rendering[]> {
  const linked = new Set(graph.edgesFrom(path).flatMap(({ target }) => (target.kind === "file" ? target.path : [])));
  const resolve = (name: string): readonly string[] =>
    NAME.test(name)
      ? findTemplates(name, path, tree).filter((template) => PATH_LIKE.test(name) || linked.has(template))
      : [];
  const found: Rendering[] = [];
  for (const { text, at } of listNames(graph, path, range)) {
    const templates = resolve(text);
    if (templates.length === 0 || (await openValues(codeOf(graph), path)).isInComment(at)) continue;
    const certain = new Set(templates.map(dirOf)).size === 1;
    found.push(...templates.map((template) => ({ template, line: lineAt(graph, path, at), certain })));
  }
  const { symbols } = await graph.facts(path);
  for (const { kind, exported, name, line } of symbols) {
    const isAction = exported && (kind === "method" || kind === "function") && range.start <= line && line <= range.end;
    // An action may render another template, or none.
    for (const template of isAction ? resolve(templateOfAction(path, name) ?? "") : [])
      found.push({ template, line, certain: false });
  }
  const beside = tree.templatesWith(templateKeyOf(path)).filter((template) => isBeside(template, path));
  found.push(...beside.map((template) => ({ template, line: symbols[0]?.line ?? 1, certain: false })));
  return found.filter(({ template }) => template !== path);
}

/** The lines for which `findRendered` gives the template, or would if it still existed. */
export const findRenderers = perGraph(async (graph, template): Promise<Omit<End, "role">[]> => {
  const tree = graph.has(template) ? treeOf(graph) : withFile(treeOf(graph), template);
  const folder = nameOf(dirOf(template));
  const isController = (path: string): boolean => templateKeyOf(path) === `${templateKeyOf(folder)}controller`;
  const candidates = new Set([
    ...graph.paths.filter((path) => isController(path) || isBeside(template, path)),
    ...graph.edgesTo(template).map(({ from }) => from),
    // A name has a folder or an extension. The maps' edges hold those that a language knows by one word.
    ...(await graph.holding(`${folder}/${stemOf(template).replace(/^_/, "")}`)),
    ...(await graph.holding(nameOf(template))),
  ]);
  const ends: Omit<End, "role">[] = [];
  for (const path of candidates) {
    const own = (await findRendered(graph, path, ALL_LINES, tree)).filter((each) => each.template === template);
    const named = own.filter(({ certain }) => certain);
    ends.push(...(named.length > 0 ? named : own).map(({ line, certain }) => ({ path, line, certain })));
  }
  return ends;
});
