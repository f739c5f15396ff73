// Templates that are rendered by name, and that the change removed or has not written.
import { describeFate, isDependency, openValues } from "@project-map/code-graph";
import { dirOf, extensionOf, joinPath, nameOf, resolvePath, stemOf } from "@project-map/core-model";
import { isTemplate, isTest, kindOf, templateKeyOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { ALL_LINES, type LineRange } from "../../links/link.js";
import { isCode, lineAt, listStrings, textBefore } from "../../links/mentions.js";
import { resolveTemplate } from "../../links/templates/renderers.js";
import type { Broken } from "./broken.js";
import { isQuoted, listWritten, type States, wasWritten } from "./states.js";

interface Rendered {
  readonly name: string;
  readonly line: number;
  /** What takes the name can take nothing but a template. */
  readonly isPlain: boolean;
}

const NAME = /^[\w./-]*\w$/;
const PLAIN = String.raw`\bres(?:ponse)?\.render\(|\brender_(?:template|to_string)\(|(?<![\w.>])view\(|View::make\(|@(?:include|extends)\(`;
const OTHERS = [
  String.raw`\brender(?:View|Template)?[( ]\s*(?:[\w.$]+,\s*)?(?::?(?:partial|template|layout)(?::|\s*=>))?`,
  String.raw`\bTemplateResponse\(\s*(?:[\w.=]+,\s*)?(?:name=)?`,
  String.raw`\b(?:get_template|ModelAndView|PartialView|View|->view)\(`,
  String.raw`\.HTML\(\s*[\w.]+,|\b(?:ParseFiles|(?:Render)?Partial(?:Async)?)\(|<partial\s+name=`,
  String.raw`\btemplate(?:_name|Url)\s*[=:]`,
  String.raw`\{%[-~]?\s*(?:include|extends|embed|import|from)`,
  String.raw`(?:\{\{|<%-)\s*include\(`,
];
const RENDERS = new RegExp(String.raw`(?:(${PLAIN})|${OTHERS.join("|")})\s*["'\x60]$`);
const ALONE =
  /^["'`](?![^\n]*ignore.missing)[ \t]*(?:[,);]|\/?>|[-~]?%[}>]|(?:with|only|as|import|if|unless|do)\b|\}|\n|$)/;
/** What stands between these is not run. */
const REMARKS = [
  ["{#", "#}"],
  ["{{--", "--}}"],
  ["<%#", "%>"],
  ["@*", "*@"],
  ...["raw", "verbatim", "comment"].map((tag) => [`{% ${tag}`, `{% end${tag}`] as const),
] as const;
/** A project's template in one of these folders may only have stood in front of a library's. */
const OF_LIBRARIES =
  /^(admin|registration|rest_framework|django\w*|account|socialaccount|wagtail\w*|oauth2_provider|security|bootstrap\d*|devise|kaminari|doorkeeper|active_storage|action_text|vendor|bundles)\//;

async function listRendered(graph: Graph, path: string, range: LineRange): Promise<Rendered[]> {
  const { text } = graph.text(path);
  const found: Rendered[] = [];
  for (const { text: name, at } of listStrings(graph, path, range)) {
    const before = textBefore(text, at);
    // Spring takes what a controller's method returns as the name of its view.
    const isView =
      /\breturn\s+"$/.test(before) &&
      name.includes("/") &&
      /@Controller\b/.test(text) &&
      !text.includes("@ResponseBody");
    const taker = NAME.test(name) ? (RENDERS.exec(before) ?? (isView && [])) : undefined;
    if (!taker || !ALONE.test(text.slice(at + name.length, at + name.length + 200))) continue;
    const isInRemark = REMARKS.some(([open, close]) => text.lastIndexOf(open, at) > text.lastIndexOf(close, at));
    if (!isInRemark && !(await openValues(codeOf(graph), path)).isInComment(at))
      found.push({ name, line: lineAt(graph, path, at), isPlain: taker[1] !== undefined });
  }
  return found;
}

const asPath = (name: string, from: string): string =>
  from.endsWith(".php") && !/\.(twig|html|php)$/.test(name) ? name.replaceAll(".", "/") : name;

/** Whether any file at all could be meant, in whatever folders the framework is told to look. */
function hasCandidate(graph: Graph, name: string, from: string): boolean {
  const path = asPath(name, from).replace(/^(\.*\/)+/, "");
  const [key, folder] = [templateKeyOf(path), dirOf(path) === "." ? "" : `/${dirOf(path)}`.toLowerCase()];
  const isNamed = (other: string): boolean =>
    templateKeyOf(other) === key && `/${dirOf(other)}`.toLowerCase().endsWith(folder);
  const isAlike = (other: string): boolean =>
    extensionOf(path) ? extensionOf(other) === extensionOf(path) : isTemplate(other) || other.endsWith(".blade.php");
  if (resolveTemplate(graph, name, from).length > 0) return true;
  return !name.startsWith(".") && graph.paths.some((other) => isNamed(other) && isAlike(other));
}

/** Where a template of that name would lie, if the project keeps others there. */
function homeOf(graph: Graph, { name, isPlain }: Rendered, from: string): string | undefined {
  if (name.startsWith(".")) return extensionOf(name) ? resolvePath(dirOf(from), name) : undefined;
  const path = asPath(name, from).replace(/^\//, "");
  const isBare = dirOf(path) === ".";
  if (isBare && !isPlain && !extensionOf(path)) return undefined;
  const inFolder = (other: string): boolean =>
    isBare
      ? /(^|\/)(views|templates)$/i.test(dirOf(other))
      : `/${dirOf(other)}`.endsWith(`/${dirOf(path)}`) && /(^|\/)(views|templates)\//i.test(other);
  const sibling = graph.paths.find(
    (other) => isTemplate(other) && inFolder(other) && (!extensionOf(path) || extensionOf(other) === extensionOf(path)),
  );
  return (
    sibling &&
    joinPath(dirOf(sibling), extensionOf(path) ? nameOf(path) : nameOf(path) + nameOf(sibling).replace(/^[^.]*/, ""))
  );
}

async function judge(states: States, path: string, rendered: Rendered): Promise<Broken | undefined> {
  const { now, earlier, edits } = states;
  const { name, line } = rendered;
  const isOwnAdmin = name.startsWith("admin/") && !/\.(py|html)$/.test(path);
  if ((OF_LIBRARIES.test(name) && !isOwnAdmin) || hasCandidate(now, name, path)) return undefined;
  const [folder = "", below] = name.split("/");
  const isOwnFolder = (other: string): boolean => kindOf(other) === "source" && `/${other}`.includes(`/${folder}/`);
  if (below && /\.(py|html)$/.test(path) && !now.paths.some(isOwnFolder) && (await isDependency(now, folder)))
    return undefined;
  const [old] = resolveTemplate(earlier, name, path);
  const home = old ?? homeOf(now, rendered, path);
  if (home === undefined || now.has(home) || (await now.mayExist([home]))) return undefined;

  if (old)
    return {
      path,
      line,
      kind: "template",
      message: `Renders ${name}, but ${old} ${describeFate(old, edits.keys(), earlier)}.`,
    };
  if (isTest(path) || (await wasWritten(states, name, isQuoted))) return undefined;
  return { path, line, kind: "template", message: `Renders ${name}, but no such template exists.` };
}

export async function checkTemplates(states: States): Promise<Broken[]> {
  const { now, edits } = states;
  const parts = listWritten(states).map(({ path, range }) => ({ path, range }));
  for (const template of [...edits.keys()].filter((path) => isTemplate(path) && !now.has(path))) {
    const stem = stemOf(template).replace(/^_/, "");
    for (const path of await now.holding(stem))
      if (isCode(now, path) && now.text(path).text.includes(stem)) parts.push({ path, range: ALL_LINES });
  }
  const broken: Broken[] = [];
  for (const { path, range } of parts) {
    await now.pause();
    for (const rendered of await listRendered(now, path, range)) {
      const found = await judge(states, path, rendered);
      if (found) broken.push(found);
    }
  }
  return broken;
}
