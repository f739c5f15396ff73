import type { Node } from "@babel/types";
import { extensionOf } from "@project-map/core-model";
import type { SourceFile } from "../../../language.js";
import { languageOf } from "../../../traits/file-traits.js";
import { type Component, readComponent } from "./component.js";
import { type Dialect, type Fault, parseCode } from "./parse-code.js";
import { type Recovered, recover } from "./recover.js";
import { findSpanAfter, type Span } from "./spans.js";

/** A file's parsed code, or a component's with its markup blanked. Offsets and lines are those of the file. */
export interface Script extends Recovered {
  readonly path: string;
  readonly text: string;
  readonly dialect: Dialect;
  readonly problem?: string;
  lineAt(offset: number): number;
}

const DECLARATION_FILE = /\.d\.([cm]?ts|\w+\.ts)$/;

function dialectOf(path: string): Dialect {
  if (languageOf(path) === "javascript") return "js";
  if (DECLARATION_FILE.test(path)) return "dts";
  return extensionOf(path) === "tsx" ? "tsx" : "ts";
}

export function openFile(file: SourceFile): { script: Script; component: Component | undefined } {
  const language = languageOf(file.path);
  const component = language === "javascript" || language === "typescript" ? undefined : readComponent(file);
  const script = openScript(file.path, component?.code ?? file.text, component?.dialect ?? dialectOf(file.path));
  return { script, component };
}

export function openScript(path: string, text: string, dialect: Dialect): Script {
  const lines: Span[] = [];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines.push({ start: at, end: at + 1 });
  const lineAt = (offset: number): number => findSpanAfter(lines, offset) + 1;
  const { tree, fault } = parseCode(text, dialect);
  // After a missing brace, Babel's own recovery nests the later exports in a function.
  const isWhole = tree && fault?.reasonCode !== "UnexpectedImportExport";
  const parsed = isWhole ? { ...tree, broken: [] } : recover(text, dialect);
  return { ...parsed, path, text, dialect, lineAt, problem: fault && describeFault(fault, lineAt) };
}

function describeFault({ pos, message }: Fault, lineAt: Script["lineAt"]): string {
  const reason = message.replace(/\.? \(\d+:\d+\)$/, "").split("\n")[0] ?? "";
  return pos === undefined ? reason : `syntax error at line ${lineAt(pos)}: ${reason}`;
}

/** A node's text on one line, without comments. */
export function textOf(script: Script, node: Node | null | undefined): string {
  if (!node) return "";
  let from = node.start ?? 0;
  const end = node.end ?? from;
  let text = "";
  for (let i = findSpanAfter(script.comments, from); ; i++) {
    const comment = script.comments[i];
    if (!comment || comment.start >= end) break;
    text += script.text.slice(from, comment.start);
    from = comment.end;
  }
  text += script.text.slice(from, end);
  if (!text.includes("\n")) return text;
  return text
    .slice(0, 4000)
    .replace(/(?<=[\w\]>"'})])\s*\n\s*(?=(?:readonly )?[\w$]+\??[:(])/g, "; ")
    .replace(/\s+/g, " ")
    .replace(/([(<[]) |,? (?=[)>\]])|[,;](?= })|(?<=[:<] ?)\| /g, "$1");
}

/** The name in an identifier, a string key or a dotted chain of names. */
export function nameIn(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type !== "MemberExpression" || (node.computed && node.property.type !== "StringLiteral")) return undefined;
  const object = nameIn(node.object);
  return object && `${object}.${nameIn(node.property)}`;
}

/** The name of a class member, an object's property or an interface's, unless it is computed. */
export function keyOf(node: Node): string | undefined {
  return "key" in node && !("computed" in node && node.computed) ? nameIn(node.key) : undefined;
}

/** The value under casts and `Object.freeze`. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TypeCastExpression":
      return unwrap(node.expression);
    case "CallExpression":
      return nameIn(node.callee) === "Object.freeze" && node.arguments[0] ? unwrap(node.arguments[0]) : node;
    default:
      return node;
  }
}
