import { htmlTagNames } from "html-tag-names";
import { svgTagNames } from "svg-tag-names";
import { isQuotedName } from "../../../../occurrences/term-builder.js";
import type { TermId } from "../../../../occurrences/terms.js";
import { type Span, touches } from "../../syntax/spans.js";
import type { Walk } from "../walk.js";
import type { TemplateCode } from "./code.js";
import { type Attribute, type Element, type Prop, readComponentTag } from "./elements.js";
import type { Hole } from "./holes.js";

const BUILT_IN_TAGS = new Set([...htmlTagNames, ...svgTagNames, "component"]);
const LOOP = /^(\s*\(?)(.*?\S)\s+(?:in|of)\s/s;
const SLOT = /^(?:#|v-slot\b|slot-scope$)/;
const BOUND = /^(?::|v-bind:|v-model:)/;
const LISTENER = /^(?:@|v-on:)/;
const OWN_DIRECTIVE = /^v-(?!(?:if|else|for|show|bind|on|model|slot|html|text|pre|once|memo|cloak)\b)[\w-]+/;
/** A loop's variables are looked for in this much of its text. */
const MAX_ALIASES = 500;

function camelize(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The declared name that a tag stands for. Undefined for a tag of HTML. */
function componentOf(walk: Walk, tag: string): string | undefined {
  if (!/^[A-Za-z][\w.-]*$/.test(tag) || BUILT_IN_TAGS.has(tag)) return undefined;
  const name = camelize(tag);
  const isInScript = (each: string): boolean => walk.top.names.has(each) || walk.top.imported.has(each);
  const capitalised = camelize(`-${name}`);
  return name.includes(".") || (isInScript(name) && !isInScript(capitalised)) ? name : capitalised;
}

function readLoop(code: TemplateCode, element: Element, value: Span): void {
  const { terms } = code.walk;
  const [head, opening = "", aliases = ""] = LOOP.exec(code.slice(value).slice(0, MAX_ALIASES)) ?? [];
  if (head === undefined) return;
  const source = { start: value.start + head.length, end: value.end };
  const start = value.start + opening.length;
  const item = terms.add({ kind: "element", of: terms.add({ kind: "unwrap", of: code.readExpression(source) }) });
  // In `node in node.children`, the second is the outer one. Otherwise an earlier attribute can name the variables.
  const isReused = code.slice(source).trim().split(/\W/, 1)[0] === aliases.split(/\W/, 1)[0];
  code.enclose(element.at, element.end);
  const end = start + aliases.length - Number(opening.endsWith("("));
  code.declare({ start, end }, [item], isReused ? value.end : undefined);
}

/** Gives the prop that it sets, if it sets one. */
function readAttribute(code: TemplateCode, element: Element, { name, at, value }: Attribute): Prop | undefined {
  const { terms } = code.walk;
  const prefix = BOUND.exec(name)?.[0] ?? "";
  const named = { name: camelize(name.slice(prefix.length).split(".")[0] ?? ""), at: at + prefix.length };
  const isProp = isQuotedName(named.name) && (prefix !== "" || !name.startsWith("v-"));
  const computed = /\[(.+)\]/.exec(name.slice(0, MAX_ALIASES));
  if (computed)
    code.readExpression({ start: at + computed.index + 1, end: at + computed.index + computed[0].length - 1 });
  let given = terms.plain;
  if (!value) given = prefix && isProp ? code.walk.name(named) : given;
  else if (name === "v-for") readLoop(code, element, value);
  else if (SLOT.test(name)) {
    code.enclose(at, element.end);
    code.declare(value, [], name === "slot-scope" ? undefined : element.content);
  } else if (LISTENER.test(name) && !/^\s*(?:function\b|\{)/.test(code.slice(value))) code.readStatements(value);
  else if (/^(?:v-|[:@])/.test(name)) given = code.readExpression(value);
  return isProp && !SLOT.test(name) ? { ...named, value: given } : undefined;
}

/** Gives the names of tags and directives, which are looked up in the script and never in the component's object. */
export function readVue(code: TemplateCode, elements: readonly Element[], holes: readonly Hole[]): TermId[] {
  const { walk } = code;
  const [read, raw] = [new Set<Element>(), [] as Element[]];
  const tags: TermId[] = [];
  for (const element of elements) {
    const { parent, attributes } = element;
    if (parent ? !read.has(parent) : element.name !== "template") continue;
    if (attributes.some(({ name }) => name === "v-pre")) {
      raw.push(element);
      continue;
    }
    read.add(element);
    const props = attributes.flatMap((attribute) => readAttribute(code, element, attribute) ?? []);
    const name = componentOf(walk, element.name);
    if (name) tags.push(...readComponentTag(walk, element, name, props));
    for (const { name, at } of attributes) {
      const directive = OWN_DIRECTIVE.exec(name)?.[0];
      if (directive) tags.push(walk.name({ name: camelize(directive), at }));
    }
  }
  const skipped = raw.map(({ at, end }) => ({ start: at, end }));
  for (const { node, start, end } of holes) if (!touches(skipped, start, end)) walk.expression(node);
  return tags;
}
