// Names as text. The files that are compared here are not parsed for it, and many, such as templates, have no parser.
// The price is that two unrelated things with one name are taken for the same.
import { dirOf, nameOf, once, type SymbolFact, stemOf } from "@project-map/core-model";
import { isFrontFile, kindOf } from "@project-map/source-facts";
import { simplifyName } from "../../search/terms.js";
import type { Change } from "../read-change.js";

/** At least three characters. Unicode's classes are several times slower, so all beyond Latin-1's signs passes for a letter. */
const NAME = /[A-Za-z_\u00c0-\u1fff\u3040-\ud7ff](?:[\w\u00c0-\u1fff\u3040-\ud7ff]|-(?=[A-Za-z])){2,}/g;
const ACCESSOR = /^_?(?:[gsGS]et|[iI]s)(?=[A-Z_]..)/;
/** The rest of a longer line is data. */
const MAX_LINE_LENGTH = 400;
const IMPORT = /^(import|from|use|using|require|package|#include)\b|^[})] from\b/;
const COMMENT = /^\s*(\/\/|\/?\*|#\s|<!--)/;
/** The keywords and basic types of common languages. In a small project even these are rare. */
const KEYWORDS = new Set(
  `abstract async await bool boolean break case catch class const continue default defer elif else elsif enum except export
  extends false final float from func function implements import impl interface internal module namespace none null number
  object override package private protected public raise readonly require return self static string struct super switch
  then this throw true type undefined unless using void when while yield`.split(/\s+/),
);
const OPENERS = { count: 2, linesUp: 200 };

export function namesOn(line: string): string[] {
  return (line.length > MAX_LINE_LENGTH ? line.slice(0, MAX_LINE_LENGTH) : line).match(NAME) ?? [];
}

/** Most words of three small letters are keywords too, such as `def`, `pub` and `nil`. */
export function isKeyword(name: string): boolean {
  return /^[a-z]{3}$/.test(name) || KEYWORDS.has(name.toLowerCase());
}

export function withoutAccessor(name: string): string {
  return name.replace(ACCESSOR, "");
}

/** The same for `trackingUrl`, `tracking_url` and `getTrackingURL`. */
export function keyOfName(name: string): string {
  return simplifyName(withoutAccessor(name));
}

export function keysIn(lines: readonly string[]): Set<string> {
  return new Set([...new Set(lines.join("\n").match(NAME))].map(keyOfName));
}

/** Of the file as it was. Empty if that is not known. */
export const keysBefore = once(({ old }: Change): ReadonlySet<string> => keysIn([old?.text ?? ""]));

/** What code calls a file: `cart` for `cart.ts` and for `cart/index.ts`. */
export function titleOf(path: string): string {
  return (isFrontFile(path) && nameOf(dirOf(path))) || stemOf(path);
}

/** What code calls the type that a source file is named for: `cart_service` for `cart.service.ts`. */
export function typeNameOf(path: string): string {
  const parts = nameOf(path).split(".").slice(0, -1);
  return parts.length > 1 && kindOf(path) === "source" ? parts.join("_") : titleOf(path);
}

/** Tells whether a 1-based line is a comment or lies among the imports, where neighbours have little to do with each other. */
export function findAsides(lines: readonly string[], symbols: readonly SymbolFact[]): (line: number) => boolean {
  const head = lines.slice(0, symbols.find(({ kind }) => kind !== "reexport")?.line);
  const first = head.findIndex((text) => IMPORT.test(text));
  let last = head.findLastIndex((text) => IMPORT.test(text));
  if (head[last]?.endsWith("(")) last = Math.max(last, head.indexOf(")", last));
  return (line) => (line > first && line <= last + 1) || COMMENT.test(lines[line - 1] ?? "");
}

/** Whether a line gives the name a value of its own, as to a local. */
export function isAssignedOn(line: string, name: string): boolean {
  return new RegExp(
    `(^\\s*|\\w\\s+)[$@]?${name}\\s+:?=(?!=)|\\b(const|let|va[lr]|def|fun|func|function|for|as)\\s+\\$?${name}\\b`,
  ).test(line.slice(0, MAX_LINE_LENGTH));
}

/** The name of which a line takes the member, as `cart` in `cart.total`, `$cart->total` and `cart()?.total`. */
export function receiverOn(line: string, member: string): string | undefined {
  return new RegExp(`(\\w+)(?:\\([^()]*\\))?[?!&]*(?:\\.|->|::)${member}\\b`).exec(line.slice(0, MAX_LINE_LENGTH))?.[1];
}

export const isComment = (line: string): boolean => COMMENT.test(line);

/** The lines that open the calls, literals or blocks in which `text` lies at `line`, innermost first. */
export function findOpeners(lines: readonly string[], line: number, text = lines[line - 1] ?? ""): number[] {
  const openers: number[] = [];
  let depth = text.search(/\S/);
  const top = Math.max(0, line - OPENERS.linesUp);
  for (let at = line - 1; at > top && depth > 0 && openers.length < OPENERS.count; at--) {
    const own = (lines[at - 1] ?? "").search(/[^\s{]/);
    if (own < 0 || own >= depth) continue;
    openers.push(at);
    depth = own;
  }
  return openers;
}
