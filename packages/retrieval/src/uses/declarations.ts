import type { SymbolFact } from "@project-map/core-model";

export interface Declaration {
  readonly path: string;
  readonly symbol: SymbolFact;
}

/** The same for all overloads of a name. */
export function keyOf({ path, symbol }: Declaration): string {
  return `${path}\0${symbol.owner ?? ""}\0${symbol.name}`;
}

export function isType({ kind }: SymbolFact): boolean {
  return kind === "class" || kind === "type" || kind === "module";
}

/** False for a re-export, and for a constructor that is named after its type: both stand for something else. */
export function isDefinition({ kind, name, owner }: SymbolFact): boolean {
  return kind !== "reexport" && name !== owner;
}
