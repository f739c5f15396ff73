import { mayBeSecret } from "@project-map/secrets";
import { type Assignment, bindNames, type Draft, type Placement } from "./bind-names.js";
import type { DeclarationTerm, FileTerms, Role, Span, Term, TermId, Writable } from "./terms.js";

export interface Declaring extends Placement, Pick<DeclarationTerm, "form" | "name" | "at" | "start" | "end"> {
  /** A field with a getter has a body, as every function and type has. */
  readonly hasBody?: boolean | undefined;
}

/** What the builder works out itself. */
type Derived =
  "kind" | "line" | "parent" | "inside" | "isMember" | "members" | "parameters" | "typeParameters" | "annotations";

/** What a declaration is made of. A reader may give it after the declaration, whose id its parts may need. */
export type Details = {
  readonly [Key in Exclude<keyof DeclarationTerm, keyof Declaring | Derived>]?: DeclarationTerm[Key] | undefined;
};

const WITHOUT_BODY = new Set(["variable", "parameter", "type-parameter", "field", "case"]);

/** Whether a string's text may be recorded as a name, as a quoted key or type is. Names are cached, and secrets are not. */
export function isQuotedName(text: string): boolean {
  return /^[\p{L}_$][\p{L}\p{N}_$-]{0,79}$/u.test(text) && !mayBeSecret(text);
}

function partsOf(term: Term): readonly (TermId | null | undefined)[] {
  if (term.kind === "name") return [term.receiver];
  if (term.kind === "call") return [term.callee, ...term.arguments, ...(term.labels ?? [])];
  if (term.kind === "instance") return [term.type];
  if (term.kind === "joined") return [...term.parts, term.typed];
  if ("parts" in term) return term.parts;
  return "of" in term ? [term.of] : [];
}

/** Gathers one file's terms while a language walks its tree. Scopes nest by their offsets, so order does not matter. */
export class TermBuilder {
  readonly #draft: Draft = {
    terms: [],
    scopes: [],
    placements: new Map(),
    assignments: [],
    returns: [],
    shared: [],
    annotations: [],
  };
  readonly #comments: Span[] = [];
  readonly #texts: Span[] = [];
  /** For an expression that is not followed. */
  readonly unknown = this.add({ kind: "unknown" });
  readonly plain = this.add({ kind: "plain" });
  readonly nothing = this.add({ kind: "nothing" });

  get size(): number {
    return this.#draft.terms.length;
  }

  get(id: TermId): Writable<Term> {
    return this.#draft.terms[id] as Writable<Term>;
  }

  /** Any term but a declaration. It becomes the `parent` of those of its parts that have none. */
  add(term: Exclude<Term, DeclarationTerm>): TermId {
    const id = this.#draft.terms.push(term as Writable<Term>) - 1;
    for (const part of partsOf(term)) this.#adopt(part, id);
    if (term.kind === "string") this.text(term.at, term.end);
    const callee = term.kind === "call" ? this.get(term.callee) : undefined;
    if (callee?.kind === "name" && callee.role === "value") callee.role = "call";
    return id;
  }

  name(name: string, at: number, role: Role = "value", receiver?: TermId): TermId {
    return this.add({ kind: "name", name, at, role, receiver });
  }

  /** A sum with a number and no string gets no term of its own. */
  join(parts: readonly TermId[], at: number, end: number, typed: TermId): TermId {
    const hasString = parts.some((part) => /^(string|joined)$/.test(this.get(part).kind));
    return hasString || !parts.includes(this.plain) ? this.add({ kind: "joined", at, end, parts, typed }) : typed;
  }

  hole(string: TermId, of: TermId, at: number, end: number): void {
    const term = this.get(string);
    if (term.kind !== "string") return;
    const id = this.add({ kind: "hole", at, end, of, parent: string });
    if (!term.holes?.push(id)) term.holes = [id];
  }

  /** Marks the target of an assignment as one that the value is added to. */
  append(target: TermId, value: TermId): void {
    const term = this.get(target);
    if (term.kind === "name") Object.assign(term, { given: value, isAppended: true });
  }

  /** A variable that lies directly in a type becomes its field. */
  declare(
    { form, name, at, start, end, from, hiddenIn, isLocal, reach, hasBody }: Declaring,
    details?: Details,
  ): TermId {
    const { terms, scopes, placements } = this.#draft;
    const id = terms.push({ kind: "declaration", form, name, at, line: 0, start, end }) - 1;
    const scope = hasBody || !WITHOUT_BODY.has(form) ? { start, end, owner: id } : undefined;
    if (scope) scopes.push(scope);
    placements.set(id, { from, hiddenIn, isLocal, reach, scope });
    if (details) this.describe(id, details);
    return id;
  }

  describe(id: TermId, details: Details): void {
    Object.assign(this.get(id), details);
    this.#adopt(details.standsFor, id);
    for (const value of details.values ?? []) this.#adopt(value, id);
  }

  block(start: number, end: number): void {
    this.#draft.scopes.push({ start, end });
  }

  /** Between the offsets, the variable is known to be of the type. */
  narrow(name: string, type: TermId, start: number, end: number): void {
    this.#draft.scopes.push({ start, end, narrowed: { name, type } });
  }

  /** An assignment to the name, in the function around the offset, declares nothing. */
  share(name: string, at: number): void {
    this.#draft.shared.push({ name, at });
  }

  assign(assignment: Assignment): void {
    const target = this.get(assignment.target);
    if (target.kind === "name") Object.assign(target, { role: "write", given: assignment.value });
    this.#adopt(assignment.value, assignment.target);
    this.#draft.assignments.push(assignment);
  }

  /** The function around the offset gives back the value. */
  returns(at: number, value: TermId): void {
    this.#draft.returns.push({ at, value });
  }

  /** Takes a call or a name, which ends at `end`. */
  annotate(id: TermId, at: number, end: number): void {
    const call = this.get(id).kind === "call" ? id : this.add({ kind: "call", at, end, callee: id, arguments: [] });
    const { callee } = this.get(call) as { callee: TermId };
    const name = this.get(callee);
    if (name.kind === "name" && name.role !== "macro") name.role = "annotation";
    this.#draft.annotations.push({ at: end, call });
  }

  comment(start: number, end: number): void {
    this.#comments.push([start, end]);
  }

  /** Text that is no string term, such as that of markup. */
  text(start: number, end: number): void {
    this.#texts.push([start, end]);
  }

  finish(): FileTerms {
    bindNames(this.#draft);
    return { terms: this.#draft.terms, comments: this.#comments, texts: this.#texts };
  }

  #adopt(part: TermId | null | undefined, parent: TermId): void {
    if (part !== undefined && part !== null) this.get(part).parent ??= parent;
  }
}
