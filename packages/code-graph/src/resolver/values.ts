// What the resolver knows of a value, and the questions that its parts ask each other.
import { groupBy, type ImportTarget } from "@project-map/core-model";
import type { NameTerm, StringTerm } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import type { Declared, Site } from "../files/code-file.js";
import type { CodeFiles } from "../files/code-files.js";
import type { Scopes } from "../modules/scopes.js";

/** A type's arguments are worked out only if a member's type needs them, which spares reading their files. */
export type Lazy = () => Promise<Values>;

/** The arguments of the generic types and functions that a term is read within. */
export interface Env {
  readonly outer?: Env;
  readonly bound?: ReadonlyMap<Declared, Lazy>;
  /** The terms that have been evaluated with these arguments. */
  readonly known: Map<Site, Values>;
}

/** A declaration with the type arguments that apply to it. */
export interface Bound {
  readonly site: Declared;
  readonly env: Env;
}

/** An object of a type, the type itself, or a function. */
export interface Declarative extends Bound {
  readonly kind: "instance" | "type" | "function";
  /** `self`, whose type is that of whatever object the method is called on. `super` lacks its type's own members. */
  readonly as?: "self" | "super";
  /** For a method, what it was taken from. */
  readonly receiver?: Value;
  /** Whether a member of its type has been left out. */
  readonly lacks?: (name: string) => boolean;
  /** It is an ancestor that gives its methods to the class, and not to the objects. */
  readonly isClassSide?: true;
  /** The value of each of its members, in place of their own. */
  readonly holds?: Lazy;
  /** It stands for a type argument that a call leaves to be inferred, and that may well be another type. */
  readonly isGuessed?: true;
  /** For a string, the literals that it is one of. */
  readonly literals?: readonly Site<StringTerm>[];
}

export type Value =
  | Declarative
  | { readonly kind: "module"; readonly target: ImportTarget }
  | { readonly kind: "tuple"; readonly items: readonly Lazy[] }
  | { readonly kind: "both"; readonly parts: Values }
  /** Stands for a type parameter while its argument is looked for. */
  | { readonly kind: "hole"; readonly site: Declared }
  /** `isForeign` if its type is one of another package. That has no field of ours, but may be an interface. `named` is how it is written. */
  | { readonly kind: "unknown"; readonly isForeign?: true; readonly named?: string };

/** Any one of these. Null and numbers add nothing to the list. */
export type Values = readonly Value[];

export const UNKNOWN: Values = [{ kind: "unknown" }];

/** What a type parameter gets from a call whose arguments say nothing of it. */
export const NOT_INFERRED: Values = [];

export function asGuess(values: Values): Values {
  return values.map((value) => {
    if (value.kind === "both") return { kind: "both", parts: asGuess(value.parts) };
    return isDeclarative(value) ? { ...value, isGuessed: true } : value;
  });
}

export type Referent = (Bound & { readonly receiver?: Value }) | { readonly module: ImportTarget };

/** What a name refers to. */
export interface Resolution {
  /** It is one of these. Each choice is one thing, with all its declarations: overloads, or a prototype and its body. */
  readonly choices: readonly (readonly Referent[])[];
  /** Set if it may be something that was not found: any such declaration of its name. */
  readonly open?: "member" | "method" | "top-level" | "any";
}

export const OPEN: Resolution = { choices: [], open: "any" };

/** Ask one question at a time: one that leads back to itself gets an empty answer. */
export interface Resolver {
  readonly codebase: Codebase;
  readonly files: CodeFiles;
  readonly scopes: Scopes;
  /** No type parameter has an argument. */
  readonly root: Env;
  /** Counts the questions that led back to themselves. An answer is complete if this did not change meanwhile. */
  readonly cycles: number;
  resolve(site: Site<NameTerm>, env?: Env): Promise<Resolution>;
  valueOf(site: Site, env?: Env): Promise<Values>;
  /** The type that a term's place asks for, as a parameter does of an argument. */
  expectedOf(site: Site): Promise<Values>;
}

/** More alternatives than this are no knowledge. */
const MAX_ALTERNATIVES = 32;
const MAX_LITERALS = 128;

export function isDeclarative(value: Value): value is Declarative {
  return value.kind === "instance" || value.kind === "type" || value.kind === "function";
}

export function isKnown(values: Values): boolean {
  return values.some(({ kind }) => kind !== "unknown");
}

export function isBound(referent: Referent): referent is Exclude<Referent, { module: ImportTarget }> {
  return "site" in referent;
}

function isSame(a: Value, b: Value): boolean {
  if (a === b || (a.kind === "unknown" && b.kind === "unknown" && a.isForeign === b.isForeign && a.named === b.named))
    return true;
  return (
    isDeclarative(a) &&
    isDeclarative(b) &&
    a.kind === b.kind &&
    a.site === b.site &&
    a.env === b.env &&
    a.lacks === b.lacks &&
    a.holds === b.holds
  );
}

function withLiteralsOf(value: Value, other: Value): Value {
  if (value === other || !isDeclarative(value) || !value.literals) return value;
  const more = (other as Declarative).literals;
  const literals = more && [...new Set([...value.literals, ...more])];
  return { ...value, literals: literals && literals.length <= MAX_LITERALS ? literals : undefined };
}

/** Overloads may give one generic type dozens of times. It is then kept once, with no type arguments. */
function onePerDeclaration(values: Values): Value[] {
  const groups = groupBy(values, (value) => (value.kind === "instance" ? value.site : value));
  return [...groups.values()].map(([first, other]) =>
    other && first?.kind === "instance"
      ? { kind: "instance", site: first.site, env: { known: new Map() } }
      : (first as Value),
  );
}

/** The alternatives of all the items, found one after the other. */
export async function unionOf<Item>(
  items: readonly Item[],
  find: (item: Item) => Promise<Values> | Values,
): Promise<Values> {
  if (items.length === 1) return find(items[0] as Item);
  let all: Value[] = [];
  for (const item of items) {
    for (const value of await find(item)) {
      const at = all.findIndex((other) => isSame(value, other));
      if (at < 0) all.push(value);
      else all[at] = withLiteralsOf(all[at] as Value, value);
    }
    if (all.length > MAX_ALTERNATIVES) all = onePerDeclaration(all);
    if (all.length > MAX_ALTERNATIVES) return UNKNOWN;
  }
  return all;
}

export function bind(outer: Env, parameters: readonly Declared[], argumentOf: (at: number) => Lazy | undefined): Env {
  const entries = parameters.flatMap((parameter, at) => {
    const lazy = argumentOf(at);
    return lazy ? [[parameter, lazy] as const] : [];
  });
  return entries.length > 0 ? { outer, bound: new Map(entries), known: new Map() } : outer;
}

export function argumentIn(env: Env | undefined, parameter: Declared): Lazy | undefined {
  return env && (env.bound?.get(parameter) ?? argumentIn(env.outer, parameter));
}

export function typeParametersOf({ file, term }: Declared): Declared[] {
  return term.typeParameters?.map((id) => file.declared(id)) ?? [];
}

export function settled(referents: readonly Referent[]): Resolution | undefined {
  return referents.length > 0 ? { choices: [referents] } : undefined;
}
