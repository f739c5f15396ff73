// Adds and removes members of a user's JSON, and changes no other byte. jsonc-parser's own `modify` would lay out the
// neighbouring lines anew and drop their comments, so its tree only gives the positions.
//
// A container that was there but empty gets a blank line with its first member. That tells it from one that we made,
// which goes with its last member.
import { findNodeAtLocation, getNodeValue, type JSONPath, type Node, type ParseError, parseTree } from "jsonc-parser";
import { appendLines, cutLines, lineEndOf } from "../../base/text-block.js";
import { describeJsonError, LENIENT_JSON } from "../../config/json-syntax.js";
import { type Text, UnusableFileError } from "./setup.js";

/** Blank space and comments, then a comma. */
const UP_TO_COMMA = /^(?:\s|\/\/[^\r\n]*(?![^\r\n])|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/;

const endOf = ({ offset, length }: Node): number => offset + length;
const splice = (text: string, start: number, end: number, insert = ""): string =>
  text.slice(0, start) + insert + text.slice(end);

function parse(text: Text): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text ?? "", errors, LENIENT_JSON);
  if (errors[0]) throw new UnusableFileError(describeJsonError(text ?? "", errors[0]));
  if (tree && tree.type !== "object") throw new UnusableFileError("the file must hold one JSON object. Mend it.");
  return tree;
}

/** Of two members with one name a host reads the last, and the library finds the first, so that is refused. */
function find(tree: Node | undefined, path: JSONPath): Node | undefined {
  let node = tree;
  for (const step of path) {
    if (
      node?.type === "object" &&
      (node.children ?? []).filter((each) => each.children?.[0]?.value === step).length > 1
    )
      throw new UnusableFileError(`"${step}" is given twice. Merge the two.`);
    node = node && findNodeAtLocation(node, [step]);
  }
  return node;
}

export type Fields = Readonly<Record<string, unknown>>;

/** Any value as a plain object, without undefined members. */
export const fieldsOf = (value: unknown): Fields => JSON.parse(JSON.stringify(Object(value))) as Fields;

export function readJson(text: Text, path: JSONPath): unknown {
  const node = find(parse(text), path);
  return node && getNodeValue(node);
}

function findCommaAfter(text: string, member: Node): number | undefined {
  const found = UP_TO_COMMA.exec(text.slice(endOf(member)));
  return found ? endOf(member) + found[0].length - 1 : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

/** `key` is a number for an array. */
function insertInto(text: string, container: Node, key: string | number, value: unknown): string {
  const eol = lineEndOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const name = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const isCloseApart = text.slice(at, close).includes("\n");
  const lineWith = (indent: string): string =>
    `\n${name}${JSON.stringify(value, null, unit)}`.replaceAll("\n", eol + indent);
  const outer = indentAt(text, container.offset);
  const last = container.children?.at(-1);
  if (!last && isCloseApart) return splice(text, at, at, lineWith(outer + unit) + eol);
  if (!last) return splice(text, close, close, eol + lineWith(outer + unit) + eol + outer);
  const isLastApart = text.slice(container.offset, last.offset).includes("\n");
  const member = isCloseApart
    ? lineWith(isLastApart ? indentAt(text, last.offset) : outer + unit)
    : ` ${name}${JSON.stringify(value)}`;
  if (findCommaAfter(text, last) !== undefined) return splice(text, at, at, `${member},`);
  return splice(splice(text, at, at, member), endOf(last), endOf(last), ",");
}

function nest(path: JSONPath, value: unknown): unknown {
  return path.reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
}

/** Adds a member that is not there, and the containers on the way to it. A step of -1 is the end of an array. */
export function addJson(text: Text, path: JSONPath, value: unknown): string {
  const tree = parse(text);
  if (text === undefined || !tree) return appendLines(text, JSON.stringify(nest(path, value), null, 2).split("\n"));
  const depth = path.findIndex((_, index) => !find(tree, path.slice(0, index + 1)));
  const [container, key] = [find(tree, path.slice(0, depth)) as Node, path[depth] as string | number];
  const [type, sample] = typeof key === "number" ? ["array", "a list"] : ["object", "an object"];
  if (container.type !== type)
    throw new UnusableFileError(`"${path.slice(0, depth).join(".")}" must be ${sample}. Mend it, or remove it.`);
  return insertInto(text, container, key, nest(path.slice(depth + 1), value));
}

export function replaceJson(text: string, path: JSONPath, value: unknown): string {
  const node = find(parse(text), path);
  return node ? splice(text, node.offset, endOf(node), JSON.stringify(value)) : addJson(text, path, value);
}

/** Undoes `addJson`. */
export function removeJson(text: string, path: JSONPath): Text {
  const node = find(parse(text), path);
  if (!node) return text;
  const member = node.parent?.type === "property" ? node.parent : node;
  const container = member.parent;
  if (!container) return cutLines(text, node.offset, endOf(node));
  const siblings = container.children ?? [];
  const lead = text.slice(container.offset + 1, member.offset);
  const trail = text.slice(endOf(member), endOf(container) - 1);
  // The member's own line break must stay if it ends a comment and no other follows.
  const gap = (/^,?[ \t]*\r?\n/.test(trail) ? /(\r?\n)?[ \t]*$/ : / ?$/).exec(lead.slice(-200))?.[0] ?? "";
  const start = member.offset - gap.length;
  if (siblings.length === 1) {
    const [blankBefore] = /\r?\n\r?\n[ \t]*$/.exec(lead) ?? [];
    const [blankAfter] = /^\r?\n(?=[ \t]*\r?\n)/.exec(trail) ?? [];
    if (blankAfter) return splice(text, start, endOf(member) + blankAfter.length);
    if (blankBefore && trail.trim() === "")
      return splice(text, member.offset - blankBefore.length, endOf(container) - 1);
    if (/^[\s,]*$/.test(lead + trail)) return removeJson(text, path.slice(0, -1));
  }
  const own = findCommaAfter(text, member);
  if (own !== undefined) return splice(splice(text, own, own + 1), start, endOf(member));
  const previous = siblings.at(-2);
  const comma = previous && findCommaAfter(text, previous);
  const without = splice(text, start, endOf(member));
  return comma === undefined ? without : splice(without, comma, comma + 1);
}
