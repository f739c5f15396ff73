// The little of a program that routes are made of, in one shape for every language.

export type Code =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "member"; readonly object: Code; readonly name: string }
  /** A sum, or a string with interpolations. */
  | { readonly kind: "join"; readonly items: readonly Code[] }
  | { readonly kind: "list"; readonly items: readonly Code[] }
  | { readonly kind: "table"; readonly fields: Fields }
  | CallCode
  | FunctionCode
  | ClassCode
  | { readonly kind: "assign"; readonly name: string; readonly value: Code; readonly declares?: boolean }
  | { readonly kind: "return"; readonly value: Code }
  | { readonly kind: "each"; readonly name: string; readonly list: Code; readonly items: readonly Code[] }
  /** Code that runs only under a condition. */
  | { readonly kind: "branch"; readonly items: readonly Code[] }
  /** Statements with variables of their own. */
  | { readonly kind: "block"; readonly items: readonly Code[] }
  | { readonly kind: "other"; readonly items: readonly Code[] };

export type Fields = ReadonlyMap<string, Code>;

/** Starts the key of an entry that is unpacked into a table or into a call's options, as `...rest` and `**options` are. */
export const SPREAD = "...";

export interface ClassCode {
  readonly kind: "class";
  readonly name: string;
  readonly self?: string;
  readonly decorators?: readonly Code[];
  readonly items: readonly Code[];
}

export interface CallCode {
  readonly kind: "call";
  readonly callee: Code;
  readonly args: readonly Code[];
  readonly named?: Fields;
  /** The statements of a `do` block. */
  readonly block?: readonly Code[];
  /** The type that the call makes an instance of. */
  readonly makes?: string;
  /** That type is only told by the name of the function. */
  readonly isGuess?: boolean;
  readonly line: number;
}

export interface Parameter {
  readonly name: string;
  readonly type?: string;
  readonly default?: Code;
}

export interface FunctionCode {
  readonly kind: "function";
  /** `Type.method` for a method that is declared outside its type. */
  readonly name?: string;
  /** The variable that stands for that type in the body. */
  readonly self?: string;
  readonly parameters: readonly Parameter[];
  readonly decorators?: readonly Code[];
  readonly items: readonly Code[];
}

export const NOTHING: Code = { kind: "other", items: [] };

export function text(value: string): Code {
  return { kind: "text", text: value };
}

export function named(name: string): Code {
  return { kind: "name", name };
}

/** `a.b.c`, if the code is no more than that. */
export function dottedName(code: Code | undefined): string | undefined {
  if (code?.kind === "name") return code.name;
  const object = code?.kind === "member" ? dottedName(code.object) : undefined;
  return object && code?.kind === "member" ? `${object}.${code.name}` : undefined;
}

export function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}

export function methodOf({ callee }: CallCode): string {
  return callee.kind === "name" || callee.kind === "member" ? callee.name : "";
}

export function literalOf(code: Code | undefined): string | undefined {
  return code?.kind === "text" ? code.text : undefined;
}

/** The literals of a list, or the one that stands in its place. */
export function literalsOf(code: Code | undefined): string[] {
  return (code?.kind === "list" ? code.items : [code]).flatMap((item) => literalOf(item) ?? []);
}

/** The literals of a list, unless it holds anything else. */
export function allLiteralsOf(code: Code | undefined): string[] | undefined {
  const literals = literalsOf(code);
  return literals.length === (code?.kind === "list" ? code.items.length : 1) ? literals : undefined;
}

export function hasSpread(fields: ReadonlyMap<string, unknown> | undefined): boolean {
  return [...(fields?.keys() ?? [])].some((key) => key.startsWith(SPREAD));
}

/** An option's value. It is `NOTHING`, and so unknown, where unpacked options may hold it. */
export function writtenOption(fields: Fields | undefined, key: string): Code | undefined {
  return fields?.get(key) ?? (hasSpread(fields) ? NOTHING : undefined);
}

/** What lies directly inside a piece of code. */
export function partsOf(code: Code): readonly Code[] {
  if ("items" in code) return code.items;
  if ("value" in code) return [code.value];
  if (code.kind === "member") return [code.object];
  if (code.kind === "table") return [...code.fields.values()];
  return code.kind === "call"
    ? [code.callee, ...code.args, ...(code.named?.values() ?? []), ...(code.block ?? [])]
    : [];
}
