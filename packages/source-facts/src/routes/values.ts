import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, type Fields, type FunctionCode, hasSpread } from "./code.js";
import { constantPart } from "./paths.js";
import type { Scope } from "./scope.js";

/** What an expression stands for, as far as that can be told without running it. */
export type Value =
  | { readonly kind: "text"; readonly text: string }
  | NameValue
  /** `path` is set where calls on it name only a verb, as after Express's `route("/x")`. */
  | { readonly kind: "router"; readonly name: string; readonly path?: string }
  | FunctionValue
  | { readonly kind: "list"; readonly items: readonly Value[] }
  | { readonly kind: "table"; readonly fields: ReadonlyMap<string, Value> }
  /** Routes that are made first and given to a router later. */
  | { readonly kind: "routes"; attach(on: string): void }
  /** `type` is what a parameter is declared as, and `parameter` which one it is, as `serve(0)`. */
  | { readonly kind: "unknown"; readonly type?: string; readonly parameter?: string };

/** Something that is defined elsewhere, and may prove to be a router or a constant once files are linked. */
export interface NameValue {
  readonly kind: "name";
  readonly name: string;
  /** It is an instance of the type that it is named after. */
  readonly isInstance?: boolean;
  /** The call that made it, where its type is only told by that function's name. */
  readonly madeBy?: string;
}

export interface FunctionValue {
  readonly kind: "function";
  readonly name: string;
  readonly code: FunctionCode;
  readonly scope: Scope<Value>;
}

export interface Call {
  readonly receiver?: Value;
  readonly method: string;
  /** What is called, with variables followed: `express.Router`, or `<express>.Router` after a `require`. */
  readonly callee: string;
  readonly args: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  /** The arguments as written. */
  readonly written: readonly Code[];
  readonly writtenNamed: Fields;
  /** The function or class that the call is a decorator of. */
  readonly decorates?: { readonly name: string; readonly isClass: boolean };
  /** The name of the handler that one of the written arguments stands for. */
  handlerIn(code: Code | undefined): string | undefined;
  readonly line: number;
}

export const UNKNOWN: Value = { kind: "unknown" };

export function routerValue(name: string): Value {
  return { kind: "router", name };
}

/** How facts refer to a value that is or may be a router. */
export function referenceTo(value: Value | undefined): string | undefined {
  if (value?.kind === "name") return value.madeBy ?? value.name;
  return value?.kind === "router" ? value.name : undefined;
}

export function pathOf(value: Value | undefined): string {
  if (value?.kind === "text") return value.text;
  return value?.kind === "name" && !value.name.includes("(") ? constantPart(value.name) : UNKNOWN_PART;
}

/** The items of a list, or the value that stands in its place. */
export function itemsIn(value: Value | undefined): readonly Value[] {
  if (value?.kind === "list") return value.items;
  return value ? [value] : [];
}

export function textsIn(value: Value | undefined): string[] {
  return itemsIn(value).flatMap((item) => (item.kind === "text" ? [item.text] : []));
}

export function fieldOf(value: Value | undefined, key: string): Value | undefined {
  return value?.kind === "table" ? value.fields.get(key) : undefined;
}

/** An option's value. It is unknown where unpacked options that could not be read may hold it. */
export function optionOf(fields: ReadonlyMap<string, Value>, key: string): Value | undefined {
  return fields.get(key) ?? (hasSpread(fields) ? UNKNOWN : undefined);
}

/** As `optionOf`, for options that are passed as one value. */
export function optionIn(options: Value | undefined, key: string): Value | undefined {
  return options && (options.kind === "table" ? optionOf(options.fields, key) : UNKNOWN);
}
