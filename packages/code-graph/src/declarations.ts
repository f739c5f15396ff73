import type { SymbolFact } from "@project-map/core-model";
import type { TermId } from "@project-map/source-facts";

/** A symbol of the facts, or a declaration that only the occurrences have, such as a field. */
export interface CodeSymbol extends SymbolFact {
  /** Set for the second sort. */
  readonly term?: TermId;
}

export interface Declaration {
  readonly path: string;
  readonly symbol: CodeSymbol;
}

/** The same for all overloads of a name. */
export function keyOf({ path, symbol }: Declaration): string {
  return `${path}\0${symbol.owner ?? ""}\0${symbol.name}\0${symbol.term ?? ""}`;
}

export function isType({ kind }: SymbolFact): boolean {
  return kind === "class" || kind === "type" || kind === "module";
}

/** False for a re-export, and for a constructor that is named after its type: both stand for something else. */
export function isDefinition({ kind, name, owner }: SymbolFact): boolean {
  return kind !== "reexport" && (name !== owner || kind === "field");
}

export function fullNameOf({ owner, name }: SymbolFact): string {
  return owner ? `${owner}.${name}` : name;
}

/** `Cart` for a member of `shop::Cart` or of `Shop.Cart`. */
export function shortOwnerOf({ owner }: SymbolFact): string | undefined {
  return owner?.split(/\.|::/).at(-1);
}

export interface LineRange {
  readonly start: number;
  readonly end: number;
}
