// What takes the value of a string or a name: the calls around it, and the declaration that it is given to.
import { countLeading, Lines, once } from "@project-map/core-model";
import type { CallTerm, StringTerm } from "@project-map/source-facts";
import type { CodeGraph } from "../code-graph.js";
import type { Declaration } from "../declarations.js";
import { type CodeFile, type Declared, holderOf, isDeclared, parentOf, type Site } from "./code-file.js";
import { describeInner, listingOf } from "./inner-symbols.js";

/** A call, an annotation or a constructor that is given a value. */
export interface Taker {
  readonly name: string;
  /** The names before it, with dots between them: `os.environ` for `os.environ.get(…)`. */
  readonly receiver: string;
  /** Among the arguments, from 0. */
  readonly position: number;
  /** An earlier argument is a string or a constant, which is then more likely the key. */
  readonly followsKey?: boolean;
  /** The argument's label or, within an object literal, its key. */
  readonly label?: string | undefined;
}

export interface Surroundings {
  /** Innermost first. */
  readonly takers: readonly Taker[];
  /** What is assigned the value or returns it, perhaps through those calls. Absent for a local. */
  readonly holder?: Declaration | undefined;
  /** Where a local variable is assigned the value: that variable's uses. */
  readonly localUses?: readonly { readonly name: string; readonly at: number }[] | undefined;
  /** The keys of the object literals that it lies in, outermost first. */
  readonly keys: readonly string[];
}

const MAX_STEPS = 24;

function before({ term }: Site): number | undefined {
  if (term.kind === "name") return term.receiver;
  return term.kind === "call" ? term.callee : term.kind === "instance" ? term.type : undefined;
}

function namesOf(site: Site): string[] {
  const names: string[] = [];
  for (let id: number | undefined = site.id, steps = 0; id !== undefined && steps < MAX_STEPS; steps++) {
    const at = site.file.site(id);
    if (at.term.kind === "name") names.unshift(at.term.name);
    id = before(at);
  }
  return names;
}

function toTaker({ file, term }: Site<CallTerm>, position: number, key: string | undefined): Taker {
  const names = namesOf(file.site(term.callee));
  const label = term.labels?.[position] ?? undefined;
  const first = position > 0 ? file.site(term.arguments[0] as number).term : undefined;
  return {
    followsKey: first?.kind === "string" || (first?.kind === "name" && /^[A-Z]/.test(first.name)),
    name: names.pop() ?? "",
    receiver: names.join("."),
    position,
    label: key ?? (label === undefined ? undefined : namesOf(file.site(label)).at(-1)),
  };
}

/** The strings and names of one file, by their offsets. */
export class FileValues {
  #strings: readonly Site<StringTerm>[] | undefined;
  readonly #lines: Lines;

  constructor(
    private readonly file: CodeFile,
    text: string,
  ) {
    this.#lines = new Lines(text);
  }

  /** In the file's order. */
  get strings(): readonly Site<StringTerm>[] {
    this.#strings ??= this.file
      .all()
      .filter((site): site is Site<StringTerm> => site.term.kind === "string")
      .sort((a, b) => a.term.at - b.term.at);
    return this.#strings;
  }

  isInComment(offset: number): boolean {
    return this.file.terms?.isInComment(offset) === true;
  }

  isInText(offset: number): boolean {
    return this.file.terms?.isInText(offset) === true;
  }

  /** Of the string that the offset lies in. Undefined where the tree has none. */
  aroundString(offset: number): Surroundings | undefined {
    const site = this.strings[countLeading(this.strings, ({ term }) => term.at <= offset) - 1];
    return site && offset < site.term.end ? this.#climb(site) : undefined;
  }

  aroundName(name: string, offset: number): Surroundings | undefined {
    const site = this.file.named(name).find(({ term }) => term.kind === "name" && term.at === offset);
    return site && this.#climb(site);
  }

  #climb(start: Site): Surroundings {
    const takers: Taker[] = [];
    const keys: string[] = [];
    let [key, member]: [string?, Declared?] = [];
    for (let site = start, steps = 0; steps < MAX_STEPS; steps++) {
      const parent = parentOf(site);
      if (!parent) break;
      const position = parent.term.kind === "call" ? parent.term.arguments.indexOf(site.id) : -1;
      if (position >= 0) {
        takers.push(toTaker(parent as Site<CallTerm>, position, key));
        key = undefined;
      }
      const object = isDeclared(parent) && parent.term.isMember ? holderOf(parent) : undefined;
      if (isDeclared(parent) && object?.term.form !== "object")
        return { takers, keys, ...this.#hold(member ?? parent) };
      if (isDeclared(parent)) {
        key ??= parent.term.name;
        member ??= parent;
        keys.unshift(parent.term.name ?? "");
      }
      site = object ?? parent;
    }
    return { takers, keys };
  }

  #hold(site: Declared): Pick<Surroundings, "holder" | "localUses"> {
    const { file, id, term } = site;
    const symbol = file.symbolOf(site) ?? (listingOf(site) && describeInner(site, this.#lines));
    if (symbol) return { holder: { path: file.path, symbol } };
    const uses = term.form === "variable" ? file.named(term.name ?? "") : [];
    return { localUses: uses.flatMap((use) => (use.term.kind === "name" && use.term.binding === id ? use.term : [])) };
  }
}

const valuesIn = once((code: CodeGraph) =>
  once((file: CodeFile) => new FileValues(file, code.codebase.text(file.path).text)),
);

export async function openValues(code: CodeGraph, path: string): Promise<FileValues> {
  return valuesIn(code)(await code.resolver.files.open(path));
}
