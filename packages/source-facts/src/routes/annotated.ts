// Types and methods with their annotations, attributes or decorators, in one shape for every language.
import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, dottedName, type Fields, lastName, text } from "./code.js";
import { pathIn } from "./paths.js";

export interface Annotation {
  /** Without its package. */
  readonly name: string;
  readonly args: readonly Code[];
  readonly named: Fields;
  readonly line: number;
}

export interface Annotated {
  readonly name: string;
  readonly annotations: readonly Annotation[];
}

/** Functions outside any type are the methods of a type whose name is empty. */
export interface AnnotatedType extends Annotated {
  /** The keywords before its name, such as `abstract` and `interface`, and `generic` if it has type parameters. */
  readonly keywords: readonly string[];
  /** What it extends or implements, without type arguments. Only Python keeps their modules. */
  readonly bases: readonly string[];
  readonly methods: readonly Annotated[];
  /** The values that it gives its attributes. Only Python reads them. */
  readonly fields?: Fields;
}

/** By name, the values that a file gives to it, each with the type that holds it. They are converted on first use. */
export type Constants = ReadonlyMap<string, readonly { readonly owner: string; value(): Code }[]>;

/** Bounds on constants that are made of other constants. */
const MAX_CHAIN = 32;
const MAX_LENGTH = 1000;

/** Puts the file's own constants in the place of their names. Those of other files wait until the files are linked. */
export function fillConstants(types: readonly AnnotatedType[], constants: Constants): AnnotatedType[] {
  const known = new Map<object, Code>();
  function fill(code: Code, type: string, chain: number): Code {
    if (code.kind === "list" || code.kind === "join")
      return { ...code, items: code.items.map((item) => fill(item, type, chain)) };
    if (code.kind === "table") return { ...code, fields: fillFields(code.fields, type, chain) };
    const [name = "", qualifier] = dottedName(code)?.split(".").reverse() ?? [];
    const holder = qualifier === undefined || qualifier === "self" || qualifier === "static" ? type : qualifier;
    const namesakes = constants.get(name) ?? [];
    const constant = namesakes.find(({ owner }) => owner === holder) ?? (qualifier ? undefined : namesakes[0]);
    if (!constant || chain > MAX_CHAIN) return code;
    if (!known.has(constant)) {
      known.set(constant, text(UNKNOWN_PART));
      const path = pathIn(fill(constant.value(), constant.owner, chain + 1));
      if (path.length <= MAX_LENGTH) known.set(constant, text(path));
    }
    return known.get(constant) as Code;
  }
  const fillFields = (fields: Fields, type: string, chain = 0): Fields =>
    new Map([...fields].map(([key, value]) => [key, fill(value, type, chain)]));
  const fillAll = <T extends Annotated>(item: T, type: string): T => ({
    ...item,
    annotations: item.annotations.map((one) => ({
      ...one,
      args: one.args.map((arg) => fill(arg, type, 0)),
      named: fillFields(one.named, type),
    })),
  });
  return types.map((type) => ({
    ...fillAll(type, type.name),
    methods: type.methods.map((method) => fillAll(method, type.name)),
  }));
}

export function findAnnotation({ annotations }: Annotated, name: RegExp): Annotation | undefined {
  return annotations.find((annotation) => name.test(annotation.name));
}

/** The items of an array, or the value that stands in its place. */
function listIn(value: Code | undefined): readonly Code[] {
  if (value?.kind === "list") return value.items;
  return value ? [value] : [];
}

/** The paths that an argument spells: strings, constants and sums of them. No argument is the empty path. */
export function pathsIn(value: Code | undefined): string[] {
  const paths = listIn(value).map(pathIn);
  return paths.length > 0 ? paths : [""];
}

/** `GET` for `"GET"` and for `RequestMethod.GET`. */
export function wordsIn(value: Code | undefined): string[] {
  return listIn(value).map((item) => (item.kind === "text" ? item.text : lastName(dottedName(item) ?? "")));
}
