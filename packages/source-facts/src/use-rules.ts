import type { FileFacts, ImportFact, SourceTree } from "@project-map/core-model";

export interface FileWithFacts {
  readonly path: string;
  readonly facts: FileFacts;
  /** For rules that depend on a manifest or a config, as Swift's targets and Nuxt's auto-imports do. */
  readonly tree?: SourceTree;
}

/** A file can name another's declarations if it sees one of the scopes that the other declares them in. */
export interface Visibility {
  readonly declaresIn: (file: FileWithFacts) => readonly string[];
  readonly sees: (file: FileWithFacts) => readonly string[];
}

/**
 * What it takes to tell, from a file's text and without parsing it again, which declaration a name stands for.
 * A pattern has no flags and, unless it says so, no capturing group.
 *
 * A comment or string must not search far and then fail, or a text of many openings takes time by their square. So one
 * that spans lines also ends at `$`, and an escaped quote opens none.
 */
export interface UseRules {
  readonly comment: RegExp;
  /** Literals that hold no code. */
  readonly string: RegExp;
  /** Strings with code in them. `open` ends with the closing quotes, and `hole` with the bracket that opens code. */
  readonly template?: { readonly open: RegExp; readonly hole: RegExp };
  /** What stands between an object or a module and its member, separated by spaces. */
  readonly access: string;
  /** Where no such sign does, as in `[cart total]`: matches the text before the member, and captures what holds it. */
  readonly holder?: RegExp;
  /** The words for the object that a method is called on, and for that object as its base type. */
  readonly self?: string;
  readonly super?: string;
  /** The words by which a file names itself as a module. */
  readonly ownModule?: string;
  /** The names of the methods that run when a type is called or instantiated, beside the type's own. */
  readonly constructors?: string;
  /** A method can name the other members of its type without `self`. */
  readonly hasImplicitSelf?: true;
  /** A type implements an interface by having its methods. */
  readonly isStructural?: true;
  /** Public declarations of one name are one thing, as a prototype and its definition are. */
  readonly hasPrototypes?: true;
  /** Whose top-level declarations a file can name without an import. */
  readonly visibility?: Visibility;
  /** The import that a qualified name stands for, where such a name needs no import statement. */
  readonly asImport?: (qualifiers: readonly string[], name: string) => ImportFact | undefined;
  /** Where a variable's type is written: `Cart cart`, `cart: Cart` or `cart Cart`. */
  readonly typed?: "before" | "after-colon" | "after";
  /** Matches the modifiers between a type and its variable, at the end of the text before the variable. */
  readonly afterType?: RegExp;
  /** Generic types that stand for their first argument, separated by spaces. */
  readonly wrappers?: string;
  /** Matches a line in which `@`, which stands for the name, declares a local variable or a parameter. */
  readonly local?: RegExp;
  /** Likewise, where `@` is a key or an argument's label. */
  readonly label?: RegExp;
}

export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const SINGLE_QUOTED = /(?<!\\)'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
export const DOUBLE_QUOTED = /(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"/;
export const CHARACTER = /'(?:\\.\w*|[^'\\\n])'/;
export const COLON_LABEL = /(?:^|[{(,])\s*@\??:(?!:)/;

export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

/** The scope that every file sees, in a language that has one. */
export const GLOBAL = "";

export function orGlobal(scopes: readonly string[]): readonly string[] {
  return scopes.length > 0 ? scopes : [GLOBAL];
}

/** The files of one package all provide the same name, which ends in `*`. */
export function packagesOf({ facts }: FileWithFacts): string[] {
  return facts.provides.filter((name) => name.endsWith("*"));
}

export const BY_PACKAGE: Visibility = { declaresIn: packagesOf, sees: packagesOf };

/** Files see each other if their paths give the same scope. */
export function sharedWithin(scopeOf: (path: string) => string | undefined): Visibility {
  const scopesOf = ({ path }: FileWithFacts): string[] => [scopeOf(path) ?? []].flat();
  return { declaresIn: scopesOf, sees: scopesOf };
}
