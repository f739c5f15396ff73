// The patterns by which one file loads others, each as a glob.
import { argumentsOf, type CodeFile, GAP, isDeclared, type Site, valuesOf } from "@project-map/code-graph";
import { ancestorsOf, dirOf, resolvePath } from "@project-map/core-model";
import { type CallTerm, familyOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { linesOf } from "../../links/mentions.js";
import { callsNamed, isCall, nameOfCall, openCode, spell, spellAll, wholePathOf } from "./spell.js";

export interface Pattern {
  readonly at: number;
  readonly glob: string;
  /** The directories that the glob may start from. Without them, it starts with an alias of the file's imports. */
  readonly bases?: readonly string[] | undefined;
  /** Globs from the same directories, for the files that it leaves out. */
  readonly except?: readonly string[];
  /** A regular expression that the path below the glob's fixed part must match too, written from `./`. */
  readonly filter?: string | undefined;
  /** The program fills in a name, and so loads only some of the files. The name need not have an extension. */
  readonly isFilledIn?: true;
}

/** How many lines after a glob may load what it found. */
const LOADING_LINES = 3;
/** The arguments of `require.context` after the first. The terms hold neither a boolean nor a regular expression. */
const CONTEXT_OPTIONS = /^\s*,\s*(true|false)(?:\s*,\s*\/((?:\\.|\[[^\]\n]*\]|[^/\\\n[])+)\/(i?))?/;

function toGlob(text: string): string {
  return text.replace(/[*?()[\]{}!]/g, "\\$&").replace(new RegExp(`${GAP}+`, "g"), "*");
}

/** A leading `/` is the bundler's root, which is the file's directory or one above it. */
function basesOf(path: string, glob: string, base = "."): readonly string[] | undefined {
  if (/^\.\.?(\/|$)/.test(glob) && base[0] !== "/") return [resolvePath(dirOf(path), base) ?? []].flat();
  if (glob[0] === ".") return ancestorsOf(path).flatMap((dir) => resolvePath(dir, base) ?? []);
  return glob[0] === "/" || glob.startsWith("**") ? ancestorsOf(path) : undefined;
}

function readViteGlob(graph: Graph, call: Site<CallTerm>): Pattern[] {
  const { file, term } = call;
  const [first, options] = argumentsOf(call);
  const members = isDeclared(options) ? (options.term.members ?? []).map((id) => file.declared(id)) : [];
  const [base] = spellAll(graph, members.filter((member) => member.term.name === "base").flatMap(valuesOf));
  const globs = spellAll(graph, first ? [first] : []).filter((glob) => !glob.includes(GAP));
  const except = globs.filter((glob) => glob[0] === "!").map((glob) => glob.slice(1));
  return globs.flatMap((glob) =>
    glob[0] === "!" ? [] : { at: term.at, glob, except, bases: basesOf(file.path, glob, base) },
  );
}

function readContext(graph: Graph, call: Site<CallTerm>): Pattern[] {
  const [first] = argumentsOf(call);
  if (first?.term.kind !== "string") return [];
  const dir = spell(graph, first);
  const rest = graph.text(call.file.path).text.slice(first.term.end, call.term.end);
  const [, isDeep, source, flag] = CONTEXT_OPTIONS.exec(rest) ?? [];
  const glob = `${toGlob(dir).replace(/\/$/, "")}/${isDeep === "false" ? "*" : "**"}`;
  return [
    { at: call.term.at, glob, bases: basesOf(call.file.path, dir), filter: source && (flag ? "(?i)" : "") + source },
  ];
}

function readJavaScript(graph: Graph, file: CodeFile): Pattern[] {
  const { text } = graph.text(file.path);
  return file.all().flatMap((call): Pattern[] => {
    if (!isCall(call)) return [];
    const start = text.slice(call.term.at, call.term.at + 20);
    const name = nameOfCall(call);
    const before = (callee: string): boolean =>
      text.startsWith(callee, (file.site(call.term.callee).term as { at: number }).at - callee.length);
    if (/^glob(Eager)?$/.test(name) && before("import.meta.")) return readViteGlob(graph, call);
    if (name === "context" && before("require.")) return readContext(graph, call);
    const [first] = argumentsOf(call);
    if (!first || !(name === "require" || (name === "" && /^import\s*\(/.test(start)))) return [];
    const written = first.term.kind === "string" || first.term.kind === "joined" ? spell(graph, first) : "";
    if (!written.includes(GAP) || !written.slice(0, written.indexOf(GAP)).includes("/")) return [];
    const glob = toGlob(written.replace(/\?.*/s, ""));
    return [{ at: call.term.at, glob, bases: basesOf(file.path, glob), isFilledIn: true }];
  });
}

/** Ruby's `Dir[…]` and PHP's `glob(…)`, where the next lines load what was found. */
function readListed(graph: Graph, file: CodeFile): Pattern[] {
  const lines = linesOf(graph, file.path);
  return file.all().flatMap((site): Pattern[] => {
    const { term } = site;
    if (term.kind !== "string" || !spell(graph, site).includes("*")) return [];
    const line = lines.lineAt(term.at);
    const isListed = /\bDir\[|\bglob\b/.test(lines.slice(Math.max(1, line - 1), line));
    const after = lines.slice(line, Math.min(lines.count, line + LOADING_LINES));
    if (!isListed || !/\b(require(_\w+)?|load|include_once)\b|\binclude[ (]\$/.test(after)) return [];
    // What is not spelled out at either end is the directory that the path starts from.
    const glob = spell(graph, wholePathOf(site)).replace(new RegExp(`^${GAP}/?|/${GAP}$`, "g"), "");
    const bases = [...ancestorsOf(file.path), file.path];
    // Without a folder's name, nothing would show that a variable holds this file's directory.
    const isPlaced = glob[0] !== "*" || /__(dir|file)__/i.test(lines.slice(line));
    return glob.includes(GAP) || !isPlaced ? [] : [{ at: term.at, glob, bases }];
  });
}

function readPython(graph: Graph, file: CodeFile): Pattern[] {
  const above = ancestorsOf(file.path);
  const named = ["import_module", "__import__"].flatMap((name) => callsNamed(file, name));
  const filled = named.flatMap((call): Pattern[] => {
    const [first] = argumentsOf(call);
    const own = first?.term.kind === "string" ? graph.text(file.path).text.slice(first.term.at, first.term.end) : "";
    const written = (first ? spell(graph, first) : "").replace(/%s.*/s, GAP);
    const isOwn = /^f.\{__(package|name)__\}\./.test(own);
    const name = isOwn ? written.slice(1) : written;
    if (!name.includes(GAP) || !name.slice(0, name.indexOf(GAP)).includes(".") || name.startsWith("..")) return [];
    const glob = `./${toGlob(name.replace(/^\./, "").replaceAll(".", "/"))}`;
    return [{ at: call.term.at, glob, bases: name[0] === "." ? above.slice(0, 1) : above, isFilledIn: true }];
  });
  const walked = ["iter_modules", "walk_packages"].flatMap((name) =>
    callsNamed(file, name).flatMap((call): Pattern[] => {
      const [first] = argumentsOf(call);
      if (first?.term.kind !== "name" || first.term.name !== "__path__") return [];
      const owner = first.term.receiver === undefined ? undefined : file.site(first.term.receiver).term;
      if (owner && owner.kind !== "name") return [];
      const glob = `./${owner ? `${owner.name}/` : ""}${name === "iter_modules" ? "" : "**/"}*.py`;
      return [{ at: call.term.at, glob, bases: owner ? above : above.slice(0, 1) }];
    }),
  );
  return [...filled, ...walked];
}

export async function readPatterns(graph: Graph, path: string): Promise<Pattern[]> {
  const family = familyOf(path);
  const read = family === "javascript" ? readJavaScript : family === "python" ? readPython : readListed;
  return read(graph, await openCode(graph, path));
}
