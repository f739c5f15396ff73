import type { FileFacts } from "@project-map/core-model";
import { countLeading, Lines, once } from "@project-map/core-model";
import type { CallTerm, NameTerm } from "@project-map/source-facts";
import { kindOf } from "@project-map/source-facts";
import type { Codebase } from "./codebase.js";
import type { CodeSymbol, Declaration, LineRange } from "./declarations.js";
import { type CodeFile, calleeOf, type Declared, isDeclared, isName, parentOf, type Site } from "./files/code-file.js";
import { findWord } from "./files/find-word.js";
import { describeInner, listingOf, needsQualifier } from "./files/inner-symbols.js";
import { type LineKinds, readLineKinds } from "./files/line-kinds.js";
import { Scopes } from "./modules/scopes.js";
import { findNeeds, mayNeed, type Need } from "./needs/find-needs.js";
import { remember } from "./remember.js";
import { isOneThing, memberOfType } from "./resolver/members/members.js";
import { overriddenBy } from "./resolver/relations.js";
import { TermResolver } from "./resolver/resolver.js";
import { isBound, type Resolution, type Resolver } from "./resolver/values.js";
import { TextEvaluator } from "./strings/evaluator.js";
import { type FoundUses, findUses, type UseOptions } from "./uses/find-uses.js";
import { resolveInOwnType } from "./uses/shallow-uses.js";

/** A search of a large tree forgets what it has read once it holds this many characters of terms. */
const MAX_HELD = 48_000_000;

export interface Written {
  readonly declaration: Declaration | undefined;
  readonly isLocal: boolean;
}

/** The declaration that a name stands for, if it can stand for nothing else. */
function tiedTo(resolution: Resolution): Declared | undefined {
  const first = resolution.choices[0]?.find(isBound);
  return first && !resolution.open && isOneThing(resolution) ? first.site : undefined;
}

const isRead = ({ role }: NameTerm): boolean => role === "value" || role === "case";

/** Tells `Cart.LIMIT` from `Order.LIMIT`, and a local from what it hides. */
function spellingOf({ file, term }: Site<NameTerm>): string {
  const before = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  return `${term.name} ${term.binding} ${before?.kind === "name" ? before.name : before?.kind}`;
}

/** Whether the name ends a chain of these names. */
function isSpelt({ file, term }: Site, parts: readonly string[]): boolean {
  if (parts.length === 0) return true;
  if (term.kind !== "name" || term.name !== parts.at(-1)) return false;
  return parts.length === 1 || (term.receiver !== undefined && isSpelt(file.site(term.receiver), parts.slice(0, -1)));
}

/** The one resolver of names. Its answers are kept, so it serves one state of the tree. */
export class CodeGraph {
  /** With the facts of generated files too. */
  readonly codebase: Codebase;
  readonly scopes: Scopes;
  #resolver: Resolver;
  #last: Promise<unknown> = Promise.resolve();
  readonly #lineKindsIn = once((file: CodeFile) => readLineKinds(file, this.codebase.text(file.path).text));
  readonly #symbolsIn = once((file: CodeFile): readonly CodeSymbol[] => {
    const sites = (file.terms?.declarations ?? []).map((id) => file.declared(id));
    const inner = this.#describe(
      file,
      sites.filter((site) => listingOf(site) === "outline").sort((a, b) => a.term.at - b.term.at),
    );
    return [...file.facts.symbols, ...inner].sort((a, b) => a.line - b.line);
  });

  /** `unindexed` are generated files whose declarations are to count for every name. `codebase.declaring` lacks them. */
  constructor(tree: Codebase, unindexed: readonly string[] = []) {
    const generated = new Map<string, Promise<FileFacts>>();
    const facts = async (path: string): Promise<FileFacts> => {
      const known = await tree.facts(path);
      return known.unparsed === "generated" ? remember(generated, path, () => tree.generatedFacts(path)) : known;
    };
    this.codebase = { ...tree, facts };
    this.scopes = new Scopes(this.codebase, unindexed);
    this.#resolver = new TermResolver(this.codebase, this.scopes);
  }

  get resolver(): Resolver {
    if (this.#resolver.files.size > MAX_HELD) this.#resolver = new TermResolver(this.codebase, this.scopes);
    return this.#resolver;
  }

  findUses(definitions: readonly Declaration[], options?: UseOptions): Promise<FoundUses> {
    return this.#inTurn(() => findUses(() => this.resolver, definitions, options));
  }

  /** The symbols of a file's facts, and its fields, enum members and nested functions, in the file's order. */
  async symbolsOf(path: string): Promise<readonly CodeSymbol[]> {
    return this.#symbolsIn(await this.resolver.files.open(path));
  }

  /** The declarations of a name that no file's facts have. Each source file that holds the name is read. */
  async findInner(name: string, isWanted: (path: string) => boolean, isQualified = false): Promise<Declaration[]> {
    const found: Declaration[] = [];
    for (const path of await this.codebase.holding(name)) {
      if (kindOf(path) !== "source" || !isWanted(path) || findWord(this.codebase.text(path).text, name).length === 0)
        continue;
      const file = await this.resolver.files.open(path);
      const sites = file
        .named(name)
        .filter(isDeclared)
        .filter((site) => listingOf(site) && (isQualified || !needsQualifier(site)));
      for (const symbol of this.#describe(file, sites)) found.push({ path, symbol });
    }
    return found;
  }

  /** A type's member, which it may inherit. */
  findMember(type: Declaration, name: string): Promise<Declaration[]> {
    return this.#inTurn(async () => {
      const { resolver } = this;
      const site = await resolver.files.siteOf(type);
      const find = (role: "import" | "call") =>
        memberOfType(resolver, { kind: "instance", site, env: resolver.root }, { name, role, from: site.file });
      // In PHP only a call can mean a method.
      const named = await find("import");
      const found = named.length > 0 ? named : await find("call");
      return found.filter(isBound).flatMap((member) => this.#declarationOf(member.site) ?? []);
    });
  }

  /** What the calls on some lines are tied to, in the order of the calls. */
  findCallees(path: string, range: LineRange, limit: number): Promise<Declaration[]> {
    return this.#inTurn(async () => {
      const { resolver } = this;
      const lines = new Lines(this.codebase.text(path).text);
      const names = (await this.#sitesOn(path, lines, range)).flatMap((site) => {
        const { file, term } = site;
        // Such a file has no calls, and in many of these languages a call has no parentheses.
        if (file.terms?.isShallow)
          return term.kind === "name" && /^(call|value)$/.test(term.role) && !file.symbolAt(term.name, range.start)
            ? [site as Site<NameTerm>]
            : [];
        return (term.kind === "call" && calleeOf(site as Site<CallTerm>)) || [];
      });
      const callees = new Set<Declared>();
      for (const name of names.sort((a, b) => a.term.at - b.term.at).slice(0, limit)) {
        const { isShallow } = name.file.terms ?? {};
        const own = isShallow ? await resolveInOwnType(resolver, name, lines.lineAt(name.term.at)) : undefined;
        const callee = tiedTo(own ?? (await resolver.resolve(name)));
        if (callee && (!isShallow || name.term.role === "call" || callee.term.form === "function")) callees.add(callee);
      }
      return [...callees].flatMap((site) => this.#declarationOf(site) ?? []);
    });
  }

  /** What the names on some lines are tied to, where they are read and not called. Each spelling is resolved once. */
  findValues(path: string, range: LineRange, isWanted: (name: string) => Promise<boolean>): Promise<Declaration[]> {
    return this.#inTurn(async () => {
      const sites = await this.#sitesOn(path, new Lines(this.codebase.text(path).text), range);
      const names = sites.filter((site): site is Site<NameTerm> => site.term.kind === "name" && isRead(site.term));
      const values = new Set<Declared>();
      const seen = new Set<string>();
      for (const name of names.sort((a, b) => a.term.at - b.term.at)) {
        if (seen.size === seen.add(spellingOf(name)).size || !(await isWanted(name.term.name))) continue;
        const value = tiedTo(await this.resolver.resolve(name));
        if (value) values.add(value);
      }
      return [...values].flatMap((site) => this.#declarationOf(site) ?? []);
    });
  }

  /** The members that a member overrides or implements. */
  findOverridden(member: Declaration): Promise<Declaration[]> {
    return this.#inTurn(async () => {
      const { resolver } = this;
      const bases = await overriddenBy(resolver, await resolver.files.siteOf(member));
      return bases.flatMap((site) => this.#declarationOf(site) ?? []);
    });
  }

  /** What the first `limit` names on some lines ask of other files, and do not get. Only calls are judged more than once. */
  findNeeds(path: string, ranges: readonly LineRange[], limit: number): Promise<Need[]> {
    return this.#inTurn(async () => {
      const seen = new Set<string>();
      const isFirst = (site: Site): boolean =>
        !isName(site) || site.term.role === "call" || seen.size < seen.add(spellingOf(site)).size;
      const sites = await this.#sitesOn(path, new Lines(this.codebase.text(path).text), ...ranges);
      return findNeeds(this.resolver, sites.filter(mayNeed).filter(isFirst).slice(0, limit));
    });
  }

  /** Lets a caller work out the texts of a file's strings. It must ask this graph nothing else meanwhile. */
  readTexts<Answer>(path: string, read: (file: CodeFile, texts: TextEvaluator) => Promise<Answer>): Promise<Answer> {
    return this.#inTurn(async () => {
      const { resolver } = this;
      return read(await resolver.files.open(path), new TextEvaluator(resolver));
    });
  }

  /**
   * What a dotted name, such as `views.show`, means where it is first written on some lines. Undefined if it is not
   * written there. `isLocal` means that it is a local variable, a parameter, or a nested function that is handed to a
   * wrapper, which may use it for anything.
   */
  findWritten(path: string, range: LineRange, parts: readonly string[]): Promise<Written | undefined> {
    return this.#inTurn(async () => {
      const { resolver } = this;
      const lines = new Lines(this.codebase.text(path).text);
      const [from, to] = [lines.offsetOf(range.start), lines.offsetOf(range.end + 1)];
      const [name] = (await resolver.files.open(path))
        .named(parts.at(-1) ?? "")
        .filter((site): site is Site<NameTerm> => site.term.kind === "name" && isSpelt(site, parts))
        .filter(({ term }) => from <= term.at && term.at < to)
        .sort((a, b) => a.term.at - b.term.at);
      if (!name || name.file.terms?.isShallow) return undefined;
      const tied = tiedTo(await resolver.resolve(name));
      const call = parentOf(name);
      const isInner = tied?.term.inside !== undefined && !tied.term.isMember;
      const isWrapped = isInner && call !== undefined && parentOf(call)?.term.kind === "call";
      const declaration = tied && !isWrapped ? this.#declarationOf(tied) : undefined;
      return { declaration, isLocal: tied !== undefined && !declaration };
    });
  }

  readLines(path: string): Promise<LineKinds> {
    return this.#inTurn(async () => this.#lineKindsIn(await this.resolver.files.open(path)));
  }

  /** The resolver takes one question at a time, whoever asks. */
  #inTurn<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#last.then(ask);
    this.#last = answer;
    return answer;
  }

  /** The ranges are in the file's order. */
  async #sitesOn(path: string, lines: Lines, ...ranges: readonly LineRange[]): Promise<Site[]> {
    const spans = ranges.map(({ start, end }) => ({ from: lines.offsetOf(start), to: lines.offsetOf(end + 1) }));
    const file = await this.resolver.files.open(path);
    const covers = (at: number): boolean => at < (spans[countLeading(spans, ({ from }) => from <= at) - 1]?.to ?? 0);
    return file.all().filter(({ term }) => "at" in term && covers(term.at));
  }

  #describe(file: CodeFile, sites: readonly Declared[]): CodeSymbol[] {
    const lines = sites.length > 0 ? new Lines(this.codebase.text(file.path).text) : undefined;
    return lines ? sites.map((site) => describeInner(site, lines)) : [];
  }

  /** Undefined for a local, and for what a library declares. */
  #declarationOf(site: Declared): Declaration | undefined {
    const { file } = site;
    const symbol = file.isLibrary
      ? undefined
      : (file.symbolOf(site) ?? (listingOf(site) && this.#describe(file, [site])[0]));
    return symbol && { path: file.path, symbol };
  }
}
