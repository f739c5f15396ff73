// Reads an expression such as `this.store.load(id).total` out of masked code.
import type { UseRules } from "@project-map/source-facts";

export interface Link {
  readonly name: string;
  readonly offset: number;
  readonly isCalled: boolean;
}

/** How far a chain, and the arguments of a call in it, are followed. */
const MAX_LINKS = 8;
const MAX_ARGUMENT_LENGTH = 2000;
const MAX_HOLDER_LENGTH = 120;
const IN_NAME = /[\p{L}\p{N}_$@]/u;
const NAME = /[$@]?[\p{L}_$][\p{L}\p{N}_$]*/uy;
const TYPE_ARGUMENTS = /(?:::)?<[^()\n=]{1,80}>(?=\()/y;

/** The offset of the parenthesis that matches the one at `from`, looking forwards (1) or backwards (-1). */
export function findPartner(code: string, from: number, step: 1 | -1): number | undefined {
  let depth = 0;
  for (let at = from; at >= 0 && at < code.length && Math.abs(at - from) < MAX_ARGUMENT_LENGTH; at += step) {
    if (code[at] === "(") depth += step;
    else if (code[at] === ")") depth -= step;
    if (depth === 0) return at;
  }
  return undefined;
}

function skipSpace(code: string, from: number, step: 1 | -1): number {
  let at = from;
  while (/\s/.test(code[step > 0 ? at : at - 1] ?? "")) at += step;
  return at;
}

function accessBefore(code: string, offset: number, rules: UseRules): number | undefined {
  // Some languages break a chain after the dot.
  const end = code[skipSpace(code, offset, -1) - 1] === "." ? skipSpace(code, offset, -1) : offset;
  const access = rules.access.split(" ").find((each) => each !== "" && code.endsWith(each, end));
  // A spread or a range.
  return access === undefined || code.endsWith("..", end) ? undefined : end - access.length;
}

/**
 * What stands before the name at an offset: nothing for a bare name, and undefined for the member of something
 * that is not a chain of names and calls.
 */
export function readQualifiers(code: string, offset: number, rules: UseRules): Link[] | undefined {
  const holder = rules.holder?.exec(code.slice(Math.max(0, offset - MAX_HOLDER_LENGTH), offset));
  if (holder?.[1])
    return holder[1].split(".").map((name) => ({ name, offset: offset - holder[0].length, isCalled: false }));
  const links: Link[] = [];
  for (let start = offset; links.length < MAX_LINKS; ) {
    const access = accessBefore(code, start, rules);
    if (access === undefined) return links;
    let end =
      code[access] === "." || code[access + 1] === "." || code[access] === "-" ? skipSpace(code, access, -1) : access;
    const isCalled = code[end - 1] === ")";
    if (isCalled) end = findPartner(code, end - 1, -1) ?? 0;
    if (isCalled) end -= /<[^()\n=]*>$/.exec(code.slice(Math.max(0, end - 80), end))?.[0].length ?? 0;
    for (start = end; IN_NAME.test(code[start - 1] ?? ""); ) start--;
    // `::Cart` and `\Shop\Cart` start at the global scope.
    if (start === end)
      return /[\s(,|?]/.test(code[access - 1] ?? "") && /[:\\]/.test(code[access] ?? "") ? links : undefined;
    links.unshift({ name: code.slice(start, end), offset: start, isCalled });
  }
  return undefined;
}

function matchAt(pattern: RegExp, code: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(code)?.[0];
}

/** The chain that starts at an offset, if it is the whole expression. */
export function readChain(code: string, offset: number, rules: UseRules): Link[] {
  const links: Link[] = [];
  for (let at = offset; links.length < MAX_LINKS; ) {
    const name = matchAt(NAME, code, at);
    if (!name) break;
    let end = at + name.length;
    end += matchAt(TYPE_ARGUMENTS, code, end)?.length ?? 0;
    const isCalled = code[end] === "(";
    if (isCalled) end = (findPartner(code, end, 1) ?? code.length) + 1;
    links.push({ name, offset: at, isCalled });
    const next = skipSpace(code, end, 1);
    const access = rules.access.split(" ").find((each) => each !== "" && code.startsWith(each, next));
    if (!access) return /^(\[| *(\? |[-+*/%=]|as |if ))/.test(code.slice(end, end + 4)) ? [] : links;
    at = skipSpace(code, next + access.length, 1);
  }
  return [];
}
