// The requests in text that has no terms: markup, a component's fixed attributes, and languages whose calls are not read.

import { GAP } from "@project-map/code-graph";
import type { Request } from "./request.js";

const HOLE = String.raw`\{\{[^{}\n]{0,100}\}\}|\{%[^{}\n]{0,100}%\}|<[%?][^<>\n]{0,100}[%?]>|[$#]?\{[^{}\n]{0,60}\}|[$@][A-Za-z_][\w.]{0,40}`;
const HOLES = new RegExp(HOLE, "g");
/** A quoted text with no space outside its holes. The lookahead keeps a hole from being tried in two ways. */
const QUOTED = new RegExp(String.raw`(["'\x60])((?:(?=(${HOLE}|[^\s"'\x60]))\3){2,300})\1`, "g");
const ATTRIBUTE = /(?:^|\s)(?:th:|data-)?(href|src|action|formaction|hx-(get|post|put|patch|delete))=$/i;
/** `get(`, `post(base + `, `"GET", ` or `-X POST `. */
const VERB_BEFORE =
  /(?:\b(get|post|put|patch|delete)!?\(\s*(?:[\w.]+(?:, | \+ )){0,2}|["'](get|post|put|patch|delete)["'], |-X ?(get|post|put|patch|delete) )$/i;
const METHOD = /\smethod=["']?(get|post)\b/i;
const METHOD_OPTION = /^[^;]{0,80}?\bmethod: *["'](\w+)["']/;
/** A form may name its true verb in a hidden field. */
const OVERRIDE = /_method|@method/;
const NAVIGATES = /(?:\b(?:to|routerLink)=|\b(?:goto|navigate|push|redirect\w*|visit)\(\s*|[=!]==? )$/i;
const LOOK_AROUND = 300;

function verbOfForm(before: string, after: string): string | undefined {
  const tag = before.slice(before.lastIndexOf("<")) + after.split(">")[0];
  if (!/^<form\b/i.test(tag) || OVERRIDE.test(after.split("</form")[0] ?? "")) return undefined;
  return METHOD.exec(tag)?.[1] ?? (/method/i.test(tag) ? undefined : "GET");
}

/** With `onlyLinks`, strings that are no attribute of a link or a form are passed over. */
export function readText(text: string, onlyLinks: boolean): Request[] {
  return [...text.matchAll(QUOTED)].flatMap(({ 0: whole, 2: written = "", index: at }): Request[] => {
    if (!written.includes("/")) return [];
    const end = at + whole.length;
    const [before, after] = [text.slice(Math.max(0, at - LOOK_AROUND), at), text.slice(end, end + LOOK_AROUND)];
    const [, attribute, named] = ATTRIBUTE.exec(before) ?? [];
    const isContinued = !attribute && /^ ?(\+|<>|\.\.) ?[\w$(]/.test(after);
    const url = written.replace(/^@\{(.*)\}$/, "$1").replace(HOLES, GAP) + (isContinued ? GAP : "");
    const isAbsolute = /^(\0|\/|https?:)/.test(url);
    if (attribute) {
      const verb = named ?? (/action$/i.test(attribute) ? verbOfForm(before, after) : "GET");
      const readings = [{ text: url, verb: verb?.toUpperCase(), isRooted: true }];
      return isAbsolute ? [{ at, kind: "link", readings, literals: [] }] : [];
    }
    const verb = VERB_BEFORE.exec(before)?.slice(1).find(Boolean) ?? METHOD_OPTION.exec(after)?.[1];
    if (onlyLinks || NAVIGATES.test(before) || !(verb || isAbsolute)) return [];
    const kind = verb || before.endsWith("fetch(") ? "call" : "string";
    return [{ at, kind, readings: [{ text: url, verb: verb?.toUpperCase() }], literals: [] }];
  });
}
