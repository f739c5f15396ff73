// Templates with single braces: Svelte's, and Astro's, which has no blocks or directives of its own to read.
import { isQuotedName } from "../../../../occurrences/term-builder.js";
import type { TermId } from "../../../../occurrences/terms.js";
import type { Span } from "../../syntax/spans.js";
import { readExpression } from "../expressions.js";
import type { TemplateCode } from "./code.js";
import { type Attribute, type Element, type Prop, readChain, readComponentTag } from "./elements.js";
import type { Hole } from "./holes.js";

const KEYWORD = /^\s*(\.\.\.|:else\s+if\b|[#:/@]\w+)/;
/** These name a function. The second sort name a variable, unless they are given a value. */
const CALLING = /^(?:use|transition|in|out|animate):/;
const SHORTHAND = /^(?:bind|class|style):/;

/** The two sides of the last match. */
function split(code: TemplateCode, span: Span, separator: RegExp): [Span, Span | undefined] {
  const match = [...code.slice(span).matchAll(separator)].at(-1);
  if (!match) return [span, undefined];
  const at = span.start + match.index;
  return [
    { start: span.start, end: at },
    { start: at + match[0].length, end: span.end },
  ];
}

interface Block {
  /** Where the locals of its current branch start. */
  start: number;
  readonly awaited?: TermId;
}

function openBlock(code: TemplateCode, keyword: string, span: Span): Block {
  const { terms } = code.walk;
  if (keyword === "#each") {
    const [source, rest] = split(code, span, /\sas\s(?!const\b)/g);
    const item = terms.add({ kind: "element", of: code.readExpression(source) });
    const key = rest ? code.slice(rest).search(/(?<=[\s\]}])\(/) : -1;
    if (rest) code.declare({ start: rest.start, end: key < 0 ? rest.end : rest.start + key }, [item]);
    if (rest && key >= 0) code.readExpression({ start: rest.start + key, end: rest.end });
    return { start: source.end };
  }
  if (keyword === "#await") {
    const [source, rest] = split(code, span, /\s(?:then|catch)(?=\s|$)/g);
    const awaited = terms.add({ kind: "unwrap", of: code.readExpression(source) });
    if (rest) code.declare(rest, code.walk.text.startsWith("then", source.end + 1) ? [awaited] : []);
    return { start: source.end, awaited };
  }
  if (keyword === "#snippet") {
    const written = code.slice(span);
    const [open, close] = [span.start + written.indexOf("("), span.start + written.lastIndexOf(")")];
    if (open < span.start || close < open) return { start: span.end };
    code.declare({ start: span.start, end: span.start + written.search(/[<(]/) }, []);
    code.declare({ start: open + 1, end: close }, []);
    return { start: open };
  }
  code.readExpression(span);
  return { start: span.end };
}

/** Gives the value of each hole that is an expression, by its offset. */
function readHoles(code: TemplateCode, holes: readonly Hole[], bindings: ReadonlySet<number>): Map<number, TermId> {
  const values = new Map<number, TermId>();
  const open: Block[] = [];
  for (const { start, end, node } of holes.filter((hole) => !bindings.has(hole.start))) {
    if (node) {
      values.set(start, readExpression(code.walk, node));
      continue;
    }
    const [head = "", keyword = ""] = KEYWORD.exec(code.slice({ start: start + 1, end })) ?? [];
    const span = { start: start + 1 + head.length, end: end - 1 };
    const block = open.at(-1);
    if (block && /^[:/]/.test(keyword)) {
      code.enclose(block.start, start);
      block.start = start;
    }
    if (keyword.startsWith("#")) open.push(openBlock(code, keyword, span));
    else if (keyword.startsWith("/")) open.pop();
    else if (keyword === ":then") code.declare(span, [block?.awaited ?? code.walk.terms.unknown]);
    else if (keyword === ":catch") code.declare(span, []);
    else if (keyword === "@const") code.readStatements(span, "const");
    else if (keyword !== ":else") code.readExpression(span);
  }
  for (const block of open.slice(0, 1)) code.enclose(block.start, holes.at(-1)?.end ?? block.start);
  return values;
}

/** Gives the prop that it sets, if it sets one. */
function readAttribute(
  code: TemplateCode,
  element: Element,
  attribute: Attribute,
  values: ReadonlyMap<number, TermId>,
): Prop | undefined {
  const { walk } = code;
  const { name, at, value } = attribute;
  const skip = name.indexOf(":") + 1;
  const named = { name: name.slice(skip).split("|")[0] ?? "", at: at + skip };
  // `{total}` is short for `total={total}`.
  const short = values.get(at);
  const term = short === undefined ? undefined : walk.terms.get(short);
  if (term?.kind === "name") return { name: term.name, at: term.at, value: short as TermId };
  if (name.startsWith("let:")) {
    code.enclose(at, element.end);
    code.declare(
      value ? { start: value.start + 1, end: value.end - 1 } : { start: named.at, end: at + name.length },
      [],
    );
    return undefined;
  }
  const isNamed = CALLING.test(name) || (SHORTHAND.test(name) && !value);
  const own = isNamed && /^[\w$.]+$/.test(named.name) ? readChain(walk, named) : undefined;
  const isProp = (skip === 0 || name.startsWith("bind:")) && isQuotedName(named.name) && walk.text[at] !== "{";
  return isProp ? { ...named, value: own ?? (value && values.get(value.start)) ?? walk.terms.plain } : undefined;
}

export function readSvelte(code: TemplateCode, elements: readonly Element[], holes: readonly Hole[]): void {
  const patterns = elements
    .flatMap(({ attributes }) => attributes)
    .flatMap(({ name, value }) => (value && name.startsWith("let:") ? value.start : []));
  const values = readHoles(code, holes, new Set(patterns));
  for (const element of elements) {
    const props = element.attributes.flatMap((attribute) => readAttribute(code, element, attribute, values) ?? []);
    if (/^[A-Z][\w$.]*$|^\w+\.[\w$.]+$/.test(element.name)) readComponentTag(code.walk, element, element.name, props);
  }
}
