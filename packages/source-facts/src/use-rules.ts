import type { FileFacts, ImportFact } from "@project-map/core-model";

export interface FileWithFacts {
  readonly path: string;
  readonly facts: FileFacts;
}

/**
 * What it takes to tell, from a file's text and without parsing it again, which declaration a name stands for.
 * A pattern has no flags and, unless it says so, no capturing group.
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
  /** Whether a file can name another's top-level declarations without an import. */
  readonly sees?: (user: FileWithFacts, declarer: FileWithFacts) => boolean;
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

export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
export const SINGLE_QUOTED = /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
export const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/;
export const CHARACTER = /'(?:\\.\w*|[^'\\\n])'/;
export const COLON_LABEL = /(?:^|[{(,])\s*@\??:(?!:)/;

export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

/** Whether both files provide a name that ends in `*`, as the files of one package do. */
export function sharePackage(user: FileWithFacts, declarer: FileWithFacts): boolean {
  return declarer.facts.provides.some((name) => name.endsWith("*") && user.facts.provides.includes(name));
}
