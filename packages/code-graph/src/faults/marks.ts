// What the terms leave in the text: the words before a declaration's name, and whether it has a body.
import { Lines, once } from "@project-map/core-model";
import { type CallTerm, holdsMembers, type NameTerm } from "@project-map/source-facts";
import { type CodeFile, calleeOf, type Declared, holderOf, type Site } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import type { Resolver } from "../resolver/values.js";

const MAX_HEAD = 2000;

const linesIn = once((file: CodeFile) => once((resolver: Resolver) => new Lines(textOf(resolver, file))));

export const textOf = ({ codebase }: Resolver, { path }: CodeFile): string => codebase.text(path).text;

export const linesOf = (resolver: Resolver, file: CodeFile): Lines => linesIn(file)(resolver);

/** Its modifiers and its keyword. */
export function wordsBefore(resolver: Resolver, { file, term }: Declared): string {
  const lineStart = linesOf(resolver, file).offsetOf(term.line);
  const before = textOf(resolver, file).slice(Math.min(term.start, Math.max(lineStart, term.at - MAX_HEAD)), term.at);
  return before.slice(before.search(/[^{};]*$/));
}

/** From a type's name to its body. */
export function wordsAfter(resolver: Resolver, { file, term }: Declared): string {
  return textOf(resolver, file)
    .slice(term.at, Math.min(term.end, term.at + MAX_HEAD))
    .split(/\{|:\s*$/m)[0] as string;
}

export function annotationsOf({ file, term }: Declared): string[] {
  return (term.annotations ?? []).map((id) => calleeOf(file.site(id) as Site<CallTerm>)?.term.name ?? "");
}

/** Whether an annotation may have made it other than it is written. */
export function isRewritten(site: Declared): boolean {
  return annotationsOf(site).some((name) => site.file.rules.checks?.rewritingMarks?.test(name));
}

/** A parser may make a function of a head whose bracket is never closed. */
export function hasWholeHead(resolver: Resolver, { file, term }: Declared): boolean {
  const head = textOf(resolver, file).slice(...(term.head ?? [0, 0]));
  return head.split("(").length === head.split(")").length;
}

export function hasNoBody(resolver: Resolver, { file, term }: Declared): boolean {
  return term.head !== undefined && /^[\s;,]*$/.test(textOf(resolver, file).slice(term.head[1], term.end));
}

/** Whether it says that a base has it too: by a mark, or by calling the base's. */
export function isMarkedOverride(resolver: Resolver, site: Declared): boolean {
  const { file, term } = site;
  const marks = `${wordsBefore(resolver, site)} ${annotationsOf(site).join(" ")}`;
  const body = textOf(resolver, file).slice(term.at, term.end);
  return /\b(override|new|virtual)\b/i.test(marks) || /\b(super\b|parent::|base\.)/.test(body);
}

/** Whether the file could not be read whole, so that nothing is known to be missing from it. */
export function isUnsound({ facts, terms }: CodeFile): boolean {
  return Boolean(facts.problem || facts.unparsed || facts.approximate || !terms || terms.isShallow);
}

/** Whether the grammar stumbled in the function around a name, or on its line. It may have lost an argument or a local. */
export function isMisread(resolver: Resolver, site: Site<NameTerm>): boolean {
  const errors = site.file.terms?.errors ?? [];
  if (errors.length === 0) return false;
  const lines = linesOf(resolver, site.file);
  const line = lines.lineAt(site.term.at);
  let [start, end] = [lines.offsetOf(line), lines.offsetOf(line + 1)];
  for (let scope = holderOf(site); scope; scope = holderOf(scope))
    if (!holdsMembers(scope.term.form))
      [start, end] = [Math.min(start, scope.term.start), Math.max(end, scope.term.end)];
  return errors.some((at) => start <= at && at <= end);
}

/** Whether the file may have the name in a part that was not understood. */
export function mayHide(resolver: Resolver, file: CodeFile, name: string): boolean {
  const offsets = file
    .named(name)
    .concat(file.named(`$${name}`))
    .flatMap(({ term }) => ("at" in term ? [term.at, term.at + 1] : []));
  const read = new Set(offsets);
  const isRead = (at: number): boolean =>
    read.has(at) || file.terms?.isInComment(at) === true || file.terms?.isInText(at) === true;
  return isUnsound(file) || !findWord(textOf(resolver, file), name).every(isRead);
}

export const membersOf = ({ file, term }: Declared): Declared[] => (term.members ?? []).map((id) => file.declared(id));

/** The methods of a type that have the name, in whatever case. */
export function methodsLike(type: Declared, name: string): Declared[] {
  return membersOf(type).filter(
    ({ term }) => term.form === "function" && term.name?.toLowerCase() === name.toLowerCase(),
  );
}

/** Whether an object literal may have a key that is only known when it runs. */
export function hasComputedKey(resolver: Resolver, { file, term }: Declared): boolean {
  return /\]\s*[:(]/.test(textOf(resolver, file).slice(term.start, term.end));
}
