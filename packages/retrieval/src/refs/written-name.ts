// A name as a person writes it.
import { dirOf, nameOf, stemOf } from "@project-map/core-model";

export interface WrittenName {
  readonly name: string;
  /** The type, module or package that stands before the name. */
  readonly qualifier?: string;
}

/** Takes a name as code and stack traces write it: `Cart.add`, `shop::Cart::add()`, `Cart#add`, `Cart->add`. */
export function parseName(written: string): WrittenName {
  const bare = written
    .trim()
    .replace(/^`|`$/g, "")
    .replace(/\(\*(\w+)\)/, "$1")
    // The parentheses of C++'s `operator()` are part of its name.
    .replace(/(?<=.)(?<!\boperator)\(.*\)$/, "");
  const [name = bare, qualifier] = bare
    .split(/\.|::|->|\\|(?<=\w)#/)
    .filter(Boolean)
    .reverse();
  return { name, ...(qualifier && { qualifier }) };
}

export function withoutSign(name: string): string {
  return name.replace(/^(\$|@@?)(?=.)/, "");
}

/** A qualifier may name the file or its directory, as a module or a package. */
export function isModuleOf(path: string, qualifier: string): boolean {
  return stemOf(path) === qualifier || nameOf(dirOf(path)) === qualifier;
}
