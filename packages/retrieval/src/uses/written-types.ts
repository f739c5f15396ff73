// Types as the code writes them: beside a variable, or after a signature's parameters.
import type { SymbolFact } from "@project-map/core-model";
import type { UseRules } from "@project-map/source-facts";
import { findPartner } from "./chains.js";

const NEARBY = 160;
const TYPE =
  /^[\s*&?\\"']*(?:(?:'?\w+ )?(?:mut|dyn|impl|const|struct|some|any) )*([\p{L}_][\p{L}\p{N}_.:\\]*)([<[]?)(\]?)/u;
const TYPE_BEFORE = /([\p{L}_\\][\p{L}\p{N}_.:\\]*(?:<[^=;()]*>)?)\??(?: +[*&]*|[*&]+ +)$/u;
const NOT_A_TYPE = /^(return|new|throw|await|else|case|in|is|as|var|final|const|auto|yield|delete|out|ref|echo|range)$/;
const ENDS_DECLARATION = /^\s*(?:[,;){:]|=(?!=)|in\b|$)/;

/** `Cart` for `&mut Cart`, `Cart<T>` and `Promise<Cart>`, and nothing for `Cart[]`. */
function readType(text: string, rules: UseRules): string | undefined {
  const [whole = "", name, opens, isArray] = TYPE.exec(text) ?? [];
  const isWrapper = opens && rules.wrappers?.split(" ").includes(name?.replace(/.*[.:]/, "") ?? "");
  if (isWrapper) return readType(text.slice(whole.length), rules);
  return isArray ? undefined : name;
}

/** What a function returns or a constant holds, by its signature. */
export function readResultType({ signature, name }: SymbolFact, rules: UseRules): string | undefined {
  const rest = signature.slice(signature.indexOf(name) + name.length);
  const opening = /^(?:<.*?>|\[.*?\])?\(/.exec(rest)?.[0];
  const after = opening ? rest.slice((findPartner(rest, opening.length - 1, 1) ?? rest.length) + 1) : rest;
  return readType(after.replace(/^[\w ]*(?::|->)|^ \(/, ""), rules);
}

/** The type that is written beside the variable between two offsets, if this is where it is declared. */
export function readVariableType(code: string, start: number, end: number, rules: UseRules): string | undefined {
  const [after = ""] = code.slice(end, end + NEARBY).split("\n", 1);
  const before = code.slice(Math.max(0, start - NEARBY), start).replace(/^.*\n/s, "");
  if (rules.typed === "after-colon") {
    const colon = /^[?!]?: /.exec(after)?.[0];
    return colon && !/\? $|\b(?:if|in|while|case|not) $/.test(before)
      ? readType(after.slice(colon.length), rules)
      : undefined;
  }
  if (rules.typed === "after") {
    return /(?:^\s*|[(,] ?|\bvar )$/.test(before) && /^ +[*\p{L}]/u.test(after) ? readType(after, rules) : undefined;
  }
  const type = rules.afterType ? before.replace(rules.afterType, "") : before;
  const written = rules.typed && ENDS_DECLARATION.test(after) ? TYPE_BEFORE.exec(type)?.[1] : undefined;
  return written && !NOT_A_TYPE.test(written) ? readType(written, rules) : undefined;
}

/** Where the value starts, if the variable that ends at the offset is assigned one. */
export function findValue(code: string, end: number): number | undefined {
  const assignment = /^(?:, (?:err|ok|_))? *(?::|\|\||\?\?)?=(?![=>])\s*(?:(?:await|new|try[?!]?) |&)*/.exec(
    code.slice(end, end + NEARBY),
  );
  return assignment ? end + assignment[0].length : undefined;
}
