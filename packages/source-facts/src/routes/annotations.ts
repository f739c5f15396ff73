// Annotations, attributes and decorators on types and methods. They are read from the text, since their shape is the
// same in every language while the grammars differ, and some grammars misread them.
import { UNKNOWN_PART } from "@project-map/core-model";
import type { RouteSource } from "./framework.js";
import { constantPart } from "./paths.js";

export interface Annotation {
  /** Without its package. */
  readonly name: string;
  /** The text of each argument. One without a key is under its position: `0`, `1`. */
  readonly args: ReadonlyMap<string, string>;
  readonly line: number;
}

export interface Annotated {
  readonly name: string;
  readonly annotations: readonly Annotation[];
}

export interface AnnotatedType extends Annotated {
  /** The declaration up to its body. */
  readonly head: string;
  readonly methods: Annotated[];
}

const TOKEN = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|`[^`]*`|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[()[\]{},]/g;
const GAP = /(?:\s|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?!\[).*)*/y;
const MARK = /@(?!interface\b)|#?\[/y;
const NAME = /\s*([\w.:\\]+)(?:<[^()\]]{0,500}>)?\s*/y;
const TYPE = /^(?:\w+\s+)*?(?:class|interface|record|object)\s+(\w+)[^{]*/;
const METHOD = /^[^;={(]*?\b(\w+)\s*(?:<[^()]*>)?\(/;
/** Where annotations or a type may start. */
const START = /(?=\S)(?<=^[ \t]*|[{};] +)(?:@\w|#?\[\s*\w|(?:[a-z]+ ){0,4}(?:class|interface) )/gm;
const MAX_HEAD = 1000;
/** The body of each enclosing type is read to its end. */
const MAX_NESTING = 16;
const STRING_CONSTANT = /\b(\w+)(?: ?: ?\w+)? *= *["']([^"'$\n]*)["'] *(?=[;,\n])/g;

const constants = new WeakMap<RouteSource, ReadonlyMap<string, string | undefined>>();

/** The first string that the file gives to a name. */
function findConstant(source: RouteSource, name: string): string | undefined {
  if (!constants.has(source)) {
    const found = [...source.text.matchAll(STRING_CONSTANT)].map(([, key = "", value]) => [key, value] as const);
    constants.set(source, new Map(found.reverse()));
  }
  return constants.get(source)?.get(name);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The comma-separated items in the bracket that opens at `start`, and where the bracket ends. */
function splitBracket(text: string, start: number): { items: string[]; end: number } {
  const items: string[] = [];
  let [depth, from] = [0, start + 1];
  for (let token = matchAt(TOKEN, text, start); token; token = TOKEN.exec(text)) {
    if (/^[([{]$/.test(token[0])) depth++;
    else if (/^[)\]}]$/.test(token[0])) depth--;
    if (depth > 1 || (depth === 1 && token[0] !== ",")) continue;
    items.push(
      text
        .slice(from, token.index)
        .replace(/^(\s|\/\/.*)+/, "")
        .trim(),
    );
    from = token.index + 1;
    if (depth <= 0) return { items: items.filter(Boolean), end: from };
  }
  return { items, end: text.length };
}

/** The items of `{a: 1, b: 2}` or `(x, b = 2)`. */
export function argumentsIn(bracket: string): Map<string, string> {
  return new Map(
    splitBracket(bracket, 0).items.map((item, at) => {
      const [, key = String(at), value = item] = /^(\w+)\s*(?:=|:(?!:))\s*(.*)$/s.exec(item) ?? [];
      return [key, value];
    }),
  );
}

/** The items of an array, or the value that stands in its place. */
export function listIn(value: string | undefined): string[] {
  const open = value?.match(/^(?:arrayOf)?(?=[[{(])/)?.[0];
  if (value === undefined) return [];
  return open === undefined ? [value] : splitBracket(value, open.length).items;
}

/** The paths that an argument spells: strings, constants and sums of them. No argument is the empty path. */
export function pathsIn(value: string | undefined, source: RouteSource): string[] {
  const constant = (name: string): string => findConstant(source, name) ?? constantPart(name.replace("::", "."));
  const partOf = (part: string): string => {
    const [, mark, quote, content] = /^([$@]?)(["'`])(.*)\2$/s.exec(part) ?? [];
    if (content === undefined) return /^[\w.:]+$/.test(part) ? constant(part) : UNKNOWN_PART;
    if (mark === "$")
      return content.replace(/\{\{|\}\}|\{([\w.]+)\}/g, (all, name) => (name ? constant(name) : all.charAt(0)));
    const filled = content.replace(/\$\{([\w.]+)\}|\$(\w+)/g, (_, long, short) => constant(long ?? short));
    return (quote === "`" ? filled : filled.replaceAll("\\\\", "\\")).replace(/\$\{[^}]{0,200}\}/g, UNKNOWN_PART);
  };
  const paths = listIn(value).map((item) =>
    (item.match(/[$@]?(["'`])(?:(?!\1)[^\\]|\\.)*\1|[^\s+]+/gs) ?? []).map(partOf).join(""),
  );
  return paths.length > 0 ? paths : [""];
}

function readRun(text: string, start: number, lineAt: (at: number) => number): { run: Annotation[]; end: number } {
  const run: Annotation[] = [];
  let at = start;
  for (let mark = matchAt(MARK, text, at); mark; mark = matchAt(MARK, text, at)) {
    const line = lineAt(at);
    at += mark[0].length;
    const isBracket = mark[0] !== "@";
    const { items, end } = isBracket ? splitBracket(text, at - 1) : bareAnnotation(text, at);
    for (const item of items) {
      const [head = "", name = ""] = matchAt(NAME, item, 0) ?? [];
      const args = item[head.length] === "(" ? argumentsIn(item.slice(head.length)) : new Map<string, string>();
      run.push({ name: name.replace(/^.*[.:\\]/, ""), args, line });
    }
    at = end + (matchAt(GAP, text, end)?.[0].length ?? 0);
  }
  return { run, end: at };
}

function bareAnnotation(text: string, start: number): { items: string[]; end: number } {
  const after = start + (matchAt(NAME, text, start)?.[0].length ?? 0);
  const end = text[after] === "(" ? splitBracket(text, after).end : after;
  return { items: [text.slice(start, end)], end };
}

/** The file's types with their annotated methods. Functions outside any type are the methods of one without a name. */
export function readAnnotated(source: RouteSource): AnnotatedType[] {
  const { text } = source;
  const outside: AnnotatedType = { name: "", head: "", annotations: [], methods: [] };
  const types = [outside];
  const open: { readonly type: AnnotatedType; readonly end: number }[] = [];
  let [line, counted, read] = [1, 0, 0];
  const lineAt = (at: number): number => {
    for (; counted < at; counted++) if (text[counted] === "\n") line++;
    return line;
  };
  for (const { index } of source.matches(START)) {
    if (index < read) continue;
    const { run: annotations, end } = readRun(text, index, lineAt);
    const declaration = text.slice(end, end + MAX_HEAD);
    const [head, name] = TYPE.exec(declaration) ?? [];
    const method = METHOD.exec(declaration)?.[1];
    read = end + 1;
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= index) open.pop();
    if (head && name) {
      // A Kotlin class may have no body, and then the next brace is another's.
      const hasBody = !/\n\s*\n|\n\s*(@|(\w+ )*class )/.test(head.replace(/\(.*\)/s, ""));
      const type: AnnotatedType = { name, head, annotations, methods: [] };
      types.push(type);
      if (hasBody && open.length < MAX_NESTING) open.push({ type, end: splitBracket(text, end + head.length).end });
    } else if (method) (open.at(-1)?.type ?? outside).methods.push({ name: method, annotations });
  }
  return types;
}

export function findAnnotation({ annotations }: Annotated, name: RegExp): Annotation | undefined {
  return annotations.find((annotation) => name.test(annotation.name));
}
