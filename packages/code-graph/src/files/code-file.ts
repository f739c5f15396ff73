// One file with both tiers: the symbols of its facts, and the terms of its bodies.
import { countLeading, type FileFacts, groupBy, once, type SymbolFact, type SymbolKind } from "@project-map/core-model";
import type {
  CallTerm,
  DeclarationTerm,
  Form,
  NameTerm,
  Occurrences,
  Term,
  TermId,
  UseRules,
} from "@project-map/source-facts";
import { type CodeSymbol, isDefinition, shortOwnerOf } from "../declarations.js";
import { remember } from "../remember.js";
import { symbolsAt, symbolsNamed, symbolsOn } from "./fact-index.js";

/** A term in its file. Each has one object, so sites can be compared and used as keys. */
export interface Site<Kind extends Term = Term> {
  readonly file: CodeFile;
  readonly id: TermId;
  readonly term: Kind;
}

export type Declared = Site<DeclarationTerm>;

/** How many declarations on one line are told apart. */
const MAX_ON_A_LINE = 32;
const FORMS: Readonly<Record<SymbolKind, Form>> = {
  function: "function",
  method: "function",
  class: "class",
  type: "interface",
  module: "module",
  constant: "variable",
  reexport: "variable",
  field: "field",
};

export function isDeclared(site: Site | undefined): site is Declared {
  return site?.term.kind === "declaration";
}

export function isName(site: Site): site is Site<NameTerm> {
  return site.term.kind === "name";
}

/** A symbol for which the file has no term: only its facts are known. */
export function isBodiless({ id }: Site): boolean {
  return id < 0;
}

export class CodeFile {
  readonly #sites = new Map<TermId, Site>();
  readonly #declared = new Map<string, ReadonlyMap<TermId | undefined, Declared[]>>();
  readonly #byLine = new Map<string, ReadonlyMap<number, Declared[]>>();
  #atTop: ReadonlyMap<SymbolFact | undefined, Declared[]> | undefined;
  readonly #bySymbol = new Map<SymbolFact, Declared>();
  readonly #symbols = new Map<Site, SymbolFact | undefined>();

  constructor(
    readonly path: string,
    readonly facts: FileFacts,
    readonly rules: UseRules,
    /** Undefined where no parser could read the file. */
    readonly terms: Occurrences | undefined,
    /** It describes a language's standard library, and is no file of the tree. */
    readonly isLibrary = false,
  ) {}

  site(id: TermId): Site {
    // This runs for every term that is read, so it makes no closure for `remember`.
    const known = this.#sites.get(id);
    if (known) return known;
    const site = { file: this, id, term: (this.terms as Occurrences).get(id) };
    this.#sites.set(id, site);
    return site;
  }

  declared(id: TermId): Declared {
    return this.site(id) as Declared;
  }

  /** The names and declarations that are spelled so. */
  named(name: string): Site[] {
    return this.terms?.named(name).map((id) => this.site(id)) ?? [];
  }

  all(): Site[] {
    return Array.from({ length: this.terms?.size ?? 0 }, (_, id) => this.site(id));
  }

  /** By the declaration that they lie in, which is undefined at the top level. */
  declarationsOf(name: string): ReadonlyMap<TermId | undefined, Declared[]> {
    return remember(this.#declared, name, () =>
      groupBy(this.named(name).filter(isDeclared), ({ term }) => term.inside),
    );
  }

  /** The symbol that the facts have for a declaration, if they have one. */
  symbolOf(site: Declared): SymbolFact | undefined {
    return remember(this.#symbols, site, () => {
      const { name = "", line, form, inside, isMember } = site.term;
      if (form.endsWith("parameter")) return undefined;
      const holder = inside === undefined ? undefined : this.declared(inside).term;
      const isLocal = form === "variable" && inside !== undefined && !isMember;
      // One line may declare a name twice, as `const total = { total: 0 }` does.
      const namesakes = symbolsAt(this.facts.symbols, name, line)
        .slice(0, MAX_ON_A_LINE)
        .filter(({ kind, owner }) => {
          const isInner = isLocal || (owner === undefined && holder?.form === "object");
          return kind !== "reexport" && (!isInner || (kind !== "class" && this.#declaredOn(name, line).length === 1));
        });
      const exact = namesakes.find((symbol) => shortOwnerOf(symbol) === holder?.name) ?? namesakes[0];
      return exact ?? (holder || !this.rules.hasModuleValues ? undefined : this.#symbolAround(site));
    });
  }

  /** The facts put a pattern's variables on its first line, and name a declaration as it is exported. */
  #symbolAround({ term: { name = "", line } }: Declared): SymbolFact | undefined {
    const fits = ({ owner, kind }: SymbolFact): boolean => owner === undefined && kind !== "reexport";
    const around = symbolsNamed(this.facts.symbols, name).slice(0, MAX_ON_A_LINE).filter(fits);
    if (around.length > 0 || name === "" || name === "default")
      return around.find((symbol) => symbol.line <= line && line <= symbol.end);
    return symbolsOn(this.facts.symbols, line)
      .slice(0, MAX_ON_A_LINE)
      .find((symbol) => fits(symbol) && !symbol.default && !this.declarationsOf(symbol.name).has(undefined));
  }

  #declaredOn(name: string, line: number): readonly Declared[] {
    const byLine = remember(this.#byLine, name, () =>
      groupBy(this.named(name).filter(isDeclared), ({ term }) => term.line),
    );
    return byLine.get(line) ?? [];
  }

  siteOf(symbol: CodeSymbol): Declared {
    if (symbol.term !== undefined) return this.declared(symbol.term);
    return remember(this.#bySymbol, symbol, () => {
      const found = this.#findDeclared(symbol) ?? this.#findTwin(symbol) ?? this.#findAtTop(symbol);
      if (found) return found;
      const { name, line, kind } = symbol;
      const term: DeclarationTerm = { kind: "declaration", form: FORMS[kind], name, line, at: 0, start: 0, end: 0 };
      const site = { file: this, id: -1, term: symbol.owner ? { ...term, isMember: true as const } : term };
      this.#symbols.set(site, symbol);
      return site;
    });
  }

  /** For a file without declarations among its terms: the symbol that a name on this line declares. */
  symbolAt(name: string, line: number): SymbolFact | undefined {
    return symbolsAt(this.facts.symbols, name, line).find(isDefinition);
  }

  membersByFacts(owner: string, name: string): Declared[] {
    return symbolsNamed(this.facts.symbols, name).flatMap((symbol) =>
      symbol.owner === owner ? this.siteOf(symbol) : [],
    );
  }

  #findDeclared(symbol: SymbolFact): Declared | undefined {
    const exact = this.#declaredOn(symbol.name, symbol.line)
      .slice(0, MAX_ON_A_LINE)
      .filter((site) => this.symbolOf(site) !== undefined);
    if (exact.length > 0) return exact.find((site) => this.symbolOf(site) === symbol) ?? exact[0];
    // The facts name a default export after its file.
    return symbol.default ? this.declarationsOf("default").get(undefined)?.[0] : undefined;
  }

  #findAtTop(symbol: SymbolFact): Declared | undefined {
    if (!this.rules.hasModuleValues) return undefined;
    this.#atTop ??= groupBy(
      (this.terms?.declarations ?? []).map((id) => this.declared(id)).filter(({ term }) => term.inside === undefined),
      (site) => this.symbolOf(site),
    );
    return this.#atTop.get(symbol)?.[0];
  }

  /** `export { total as sum }` gives the facts a second symbol on the lines of the first. */
  #findTwin({ name, line, end, kind }: SymbolFact): Declared | undefined {
    const twins = symbolsOn(this.facts.symbols, line)
      .slice(0, MAX_ON_A_LINE)
      .filter((other) => other.name !== name && other.end === end && other.kind === kind);
    return twins.length === 1 && this.terms?.isShallow === false
      ? this.#findDeclared(twins[0] as SymbolFact)
      : undefined;
  }
}

/** The same for all overloads of a name, and for the accessors of one property. */
export function identityOf(site: Declared): string {
  const { file, id, term } = site;
  const symbol = file.symbolOf(site);
  const side = term.isStatic === true && file.rules.hasAssignedMethods ? " static" : "";
  if (symbol)
    return `${file.path}\0${symbol.owner ?? ""}\0${symbol.name}\0${term.form === "field" ? "field" : ""}${side}`;
  return term.isMember ? `${file.path}\0${term.inside}\0${term.name}\0${term.form}${side}` : `${file.path}\0${id}`;
}

export function holderOf({ file, term }: Site): Declared | undefined {
  return "inside" in term && term.inside !== undefined ? file.declared(term.inside) : undefined;
}

export function parentOf({ file, term }: Site): Site | undefined {
  return term.parent === undefined ? undefined : file.site(term.parent);
}

export function callOf(site: Site): Site<CallTerm> | undefined {
  const parent = parentOf(site);
  return parent?.term.kind === "call" && parent.term.callee === site.id ? (parent as Site<CallTerm>) : undefined;
}

/** What an import that is a declaration stands for. */
export function pathOf({ file, term }: Declared): Site<NameTerm> {
  return file.site(term.values?.[0] as number) as Site<NameTerm>;
}

/** What a declaration is assigned, or what it returns. */
export function valuesOf({ file, term }: Declared): Site[] {
  return term.values?.map((id) => file.site(id)) ?? [];
}

/** The name that a call is made by: a function's, a method's or a type's. */
export function calleeOf({ file, term }: Site<CallTerm>): Site<NameTerm> | undefined {
  const callee = file.site(term.callee);
  const name = callee.term.kind === "instance" ? file.site(callee.term.type) : callee;
  return name.term.kind === "name" ? (name as Site<NameTerm>) : undefined;
}

export function argumentsOf({ file, term }: Site<CallTerm>): Site[] {
  return term.arguments.map((id) => file.site(id));
}

export function labelAt({ file, term }: Site<CallTerm>, position: number): string | undefined {
  const label = term.labels?.[position];
  return label === undefined || label === null ? undefined : (file.site(label).term as { name?: string }).name;
}

const callsOf = once((file: CodeFile) =>
  file
    .all()
    .filter((site): site is Site<CallTerm> => site.term.kind === "call")
    .sort((a, b) => a.term.at - b.term.at),
);

/** The calls within a declaration, in the file's order. */
export function callsIn({ file, term }: Declared): Site<CallTerm>[] {
  const calls = callsOf(file);
  const [first, last] = [term.start, term.end].map((edge) => countLeading(calls, (call) => call.term.at < edge));
  return calls.slice(first, last);
}
