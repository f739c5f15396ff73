// The templates that code renders, for `context`, and the same ties read backwards, for `impact`.
import { dirOf, groupBy, nameOf, type SymbolFact, stemOf } from "@project-map/core-model";
import {
  findTemplates,
  isTemplate,
  kindOf,
  type TemplateTree,
  templateKeyOf,
  templateOfAction,
} from "@project-map/source-facts";
import { codeOf, type Graph } from "./graph.js";
import { findMentioning } from "./search/find-name.js";

/** A single word is most often no template's name. */
const PATH_LIKE = /\w[./]\w/;
/** A string literal that is one name. In a notebook its quotes may be escaped. */
const QUOTED_NAME = /^[a-z@]?(\\?["'`])([\w./~-]{1,200})\1$/i;
/** In markup a name may stand without quotes, as in Pug's `include head.pug`. */
const NAME_IN_MARKUP = /(?<![\w./~-])[\w./~-]{3,200}/g;

const trees = new WeakMap<Graph, Required<TemplateTree>>();

function treeOf(graph: Graph): Required<TemplateTree> {
  let tree = trees.get(graph);
  if (!tree) {
    const byKey = groupBy(graph.paths, templateKeyOf);
    const templatesWith = (key: string): string[] => byKey.get(key)?.filter(isTemplate) ?? [];
    tree = { holdsFile: graph.has, filesIn: graph.tree.filesIn, templatesWith };
    trees.set(graph, tree);
  }
  return tree;
}

/** A component's template has the stem of its code, and lies beside it. */
function isBeside(template: string, path: string): boolean {
  return dirOf(template) === dirOf(path) && stemOf(template) === stemOf(path) && kindOf(path) === "source";
}

/** The strings on these lines of code that may be a template's name. */
export async function findNames(graph: Graph, path: string, lines: { start: number; end: number }): Promise<string[]> {
  const literals = await codeOf(graph).findStrings(path, lines);
  return [...new Set(literals.flatMap((literal) => QUOTED_NAME.exec(literal)?.[2] ?? []))];
}

/** The templates of a part of a file: those that its strings name, those of its actions, and the one beside the file. */
export function findRendered(
  graph: Graph,
  path: string,
  strings: readonly string[],
  symbols: readonly SymbolFact[],
): string[] {
  const tree = treeOf(graph);
  const linked = new Set(graph.edgesFrom(path).flatMap(({ target }) => (target.kind === "file" ? target.path : [])));
  const actions = symbols.filter(({ kind, exported }) => exported && (kind === "method" || kind === "function"));
  const names = [...strings, ...actions.flatMap(({ name }) => templateOfAction(path, name) ?? [])];
  const found = [
    ...tree.templatesWith(templateKeyOf(path)).filter((template) => isBeside(template, path)),
    ...names.flatMap((name) =>
      findTemplates(name, path, tree).filter((template) => PATH_LIKE.test(name) || linked.has(template)),
    ),
  ];
  return [...new Set(found)].filter((template) => template !== path);
}

/** The files for which `findRendered` gives the template, or would if it still existed. At most `maxFiles` are read. */
export async function findRenderers(
  graph: Graph,
  template: string,
  maxFiles: number,
): Promise<{ paths: string[]; isCut: boolean }> {
  const seen = graph.has(template) ? graph : withFile(graph, template);
  const corpus = await graph.corpus();
  const stem = stemOf(template).replace(/^_/, "");
  const folder = nameOf(dirOf(template));
  const isController = (path: string): boolean => templateKeyOf(path) === `${templateKeyOf(folder)}controller`;
  const candidates = new Set([
    ...graph.paths.filter((path) => isController(path) || isBeside(template, path)),
    // A name has a folder or an extension. The maps' edges hold those that a language knows by one word.
    ...[`${folder}/${stem}`, nameOf(template)].flatMap((name) => findMentioning(corpus, name)),
  ]);
  const paths: string[] = [];
  let read = 0;
  for (const path of candidates) {
    if (path === template || kindOf(path) === "document") continue;
    if (++read > maxFiles) return { paths, isCut: true };
    const { text } = graph.text(path);
    const isCode = kindOf(path) === "source" && !isTemplate(path);
    const names = isCode
      ? await findNames(graph, path, { start: 1, end: text.split("\n").length })
      : (text.match(NAME_IN_MARKUP) ?? []);
    const strings = [...new Set(names)].filter((name) => name.toLowerCase().includes(stem.toLowerCase()));
    const symbols = isController(path) ? (await graph.facts(path)).symbols : [];
    if (findRendered(seen, path, strings, symbols).includes(template)) paths.push(path);
  }
  return { paths, isCut: false };
}

function withFile(graph: Graph, added: string): Graph {
  return { ...graph, paths: [...graph.paths, added], has: (path) => path === added || graph.has(path) };
}
