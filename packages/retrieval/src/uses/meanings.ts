// What the name at one place in a file stands for.
import type { SymbolFact } from "@project-map/core-model";
import type { UseRules } from "@project-map/source-facts";
import type { Graph } from "../graph.js";
import { type Link, readChain, readQualifiers } from "./chains.js";
import { type CodeFile, openCode } from "./code-file.js";
import { type Declaration, isType } from "./declarations.js";
import { findEnclosing, symbolsNamed } from "./fact-index.js";
import { Members } from "./members.js";
import { Answers, allOf, firstOf, once, remember, rememberRecent } from "./remember.js";
import { declarationsAmong, isDeclaration, type Meaning, Scopes } from "./scopes.js";
import { countLeading, firstBetween } from "./word-finder.js";
import { findValue, readResultType, readVariableType } from "./written-types.js";

/** How many assignments a value is followed through. */
const MAX_STEPS = 4;
/** How many of a variable's earlier assignments are tried. */
const MAX_BINDINGS = 8;
const MAX_FIELD_BINDINGS = 64;
/** Constants that are made of each other would multiply their values. */
const MAX_CONSTANT_VALUES = 64;
/** How many parts of a type that is declared several times are searched for a member that is named without `self`. */
const MAX_OWNERS = 64;
const NEARBY = 200;
const OPEN_FILES = 64;

interface Place extends CodeFile {
  readonly rules: UseRules;
  readonly symbols: readonly SymbolFact[];
  /** By name, once asked for: the offsets at which a variable is declared or assigned. */
  readonly bindings: Map<string, number[]>;
  /** By offset, once asked for: whether that binding makes a local variable. */
  readonly locals: Map<number, boolean>;
}

function isOneOf(words: string | undefined, name: string): boolean {
  return words?.split(" ").includes(name) === true;
}

/** Tries a rule on the line around a name, with `@` in the name's place. */
function fits(rule: RegExp | undefined, { code, lines }: Place, offset: number, name: string): boolean {
  if (!rule) return false;
  const line = lines.lineAt(offset);
  const before = code.slice(Math.max(lines.offsetOf(line), offset - NEARBY), offset);
  const after = code.slice(offset + name.length, Math.min(lines.offsetOf(line + 1), offset + NEARBY));
  return rule.test(`${before.replaceAll("@", "_")}@${after.replaceAll("@", "_")}`);
}

/** The offsets at which a variable is declared or assigned, anywhere in the file. */
function listBindings(place: Place, name: string): number[] {
  const { code, words, rules, bindings } = place;
  return remember(bindings, name, () =>
    words.find(name).filter((at) => {
      const end = at + name.length;
      if (!code.startsWith(name, at)) return false;
      // Most mentions are calls or accesses, which spares them the patterns.
      if (code[end] === "." || (code[end] === "(" && !code.endsWith(" ", at))) return false;
      return fits(rules.local, place, at, name) || findValue(code, end) || readVariableType(code, at, end, rules);
    }),
  );
}

/**
 * Where a variable is declared or assigned, from an offset back to the start of its function, nearest first.
 * Outside any declaration, as in a test's callbacks, the file is the scope.
 */
function findBindings(place: Place, name: string, offset: number): number[] {
  const { lines, symbols } = place;
  const all = listBindings(place, name);
  const [inner] = all.length > 0 ? findEnclosing(symbols, lines.lineAt(offset)) : [];
  const start = inner ? lines.offsetOf(inner.line) : 0;
  const end = countLeading(all, (at) => at <= offset);
  return all
    .slice(Math.max(0, end - MAX_BINDINGS), end)
    .filter((at) => start <= at)
    .reverse();
}

const linesOf = once((symbols: readonly SymbolFact[]) => new Set(symbols.map(({ line }) => line)));
const hasType = once((declarations: readonly Declaration[]) => declarations.some(({ symbol }) => isType(symbol)));

/** Whether a local variable or a parameter hides what the file declares or imports under the name. */
function isLocal(place: Place, offset: number, name: string): boolean {
  const { lines, words, rules, symbols, locals } = place;
  return findBindings(place, name, offset).some((at) =>
    remember(locals, at, () => {
      const line = lines.lineAt(at);
      if (!fits(rules.local, place, at, name) || linesOf(symbolsNamed(symbols, name)).has(line)) return false;
      const [from, to] = [lines.offsetOf(line), lines.offsetOf(line + 1)];
      return ["require", "import"].every((word) => firstBetween(words.find(word), from, to, 1).length === 0);
    }),
  );
}

export class Meanings {
  readonly scopes: Scopes;
  readonly members: Members;
  readonly #files = new Map<string, Promise<CodeFile>>();
  readonly #places = new Map<string, Promise<Place | undefined>>();
  readonly #around = new Answers<readonly Declaration[]>();
  readonly #implicit = new Answers<readonly Meaning[]>();
  readonly #assigned = new Answers<readonly Meaning[]>();
  readonly #fields = new Answers<readonly Meaning[]>();
  readonly #values = new Answers<readonly Meaning[]>();

  constructor(
    readonly graph: Graph,
    unindexed: readonly string[] = [],
  ) {
    this.scopes = new Scopes(graph, unindexed);
    this.members = new Members(this.scopes);
  }

  open(path: string): Promise<CodeFile> {
    return rememberRecent(this.#files, OPEN_FILES, path, () => openCode(this.graph, path));
  }

  async at(path: string, offset: number, name: string): Promise<readonly Meaning[]> {
    const place = await this.#placeOf(path);
    const qualifiers = place && readQualifiers(place.code, offset, place.rules);
    if (!place || !qualifiers) return [];
    // `$total` is another name than `total`, though a search for whole words finds it.
    if (place.code[offset - 1] === "$" || place.code[offset + name.length] === "$") return [];
    if (qualifiers.length === 0) {
      const isOther = fits(place.rules.label, place, offset, name) || isLocal(place, offset, name);
      return isOther ? [] : this.#bare(place, { name, offset, isCalled: false });
    }
    const found = await this.members.memberOf(await this.#evaluate(place, qualifiers, 0), name);
    if (found.length > 0 || qualifiers.some(({ isCalled }) => isCalled)) return found;
    return this.members.findQualified(
      path,
      qualifiers.map((link) => link.name),
      name,
    );
  }

  #placeOf(path: string): Promise<Place | undefined> {
    return rememberRecent(this.#places, OPEN_FILES, path, async () => {
      const [file, { symbols }] = [await this.open(path), await this.graph.facts(path)];
      return file.rules && { ...file, rules: file.rules, symbols, bindings: new Map(), locals: new Map() };
    });
  }

  #typesAround(place: Place, offset: number): Promise<readonly Declaration[]> {
    const { path, symbols, lines } = place;
    const line = lines.lineAt(offset);
    return this.#around.get(place, String(line), () =>
      allOf(findEnclosing(symbols, line), async (symbol) =>
        isType(symbol) ? [{ path, symbol }] : (await this.members.ownersOf({ path, symbol })).slice(0, MAX_OWNERS),
      ),
    );
  }

  async #bare(place: Place, { name, offset }: Link): Promise<readonly Meaning[]> {
    if (!place.rules.hasImplicitSelf) return this.scopes.lookUp(place.path, name);
    const types = await this.#typesAround(place, offset);
    const member = await this.#implicit.get(types, name, () =>
      firstOf(types, (type) => this.members.memberOf([type], name)),
    );
    return member.length > 0 ? member : this.scopes.lookUp(place.path, name);
  }

  /** The types, objects or modules that a chain's value may be. */
  async #evaluate(place: Place, links: readonly Link[], steps: number): Promise<readonly Meaning[]> {
    const [first, ...rest] = links;
    if (!first || steps > MAX_STEPS) return [];
    await this.graph.pause();
    let holders = await this.#start(place, first, steps);
    for (const [at, link] of rest.entries()) {
      const { name } = link;
      const before = links.slice(0, at + 1).map((each) => each.name);
      let found = await this.members.memberOf(holders, name);
      // A module may be known by a name with dots in it, or by its whole path.
      if (holders.length === 0) found = await this.scopes.lookUp(place.path, [...before, name].join("."));
      if (found.length === 0 && !link.isCalled) found = await this.members.findQualified(place.path, before, name);
      if (found.length > 0) holders = await this.#valueOf(found, link, steps);
      else if (name !== "new") holders = await this.#fieldOf(holders, name, steps);
    }
    return holders;
  }

  async #start(place: Place, link: Link, steps: number): Promise<readonly Meaning[]> {
    const { name, offset } = link;
    const { rules } = place;
    const types = (await this.#typesAround(place, offset)).slice(0, 1);
    if (isOneOf(rules.self, name) && types.length > 0) return types;
    if (isOneOf(rules.ownModule, name)) return [{ module: { kind: "file", path: place.path } }];
    if (isOneOf(rules.self, name)) return [];
    if (isOneOf(rules.super, name)) return types[0] ? (await this.members.lineageOf(types[0])).slice(1, 2) : [];
    const earlier = findBindings(place, name, offset - 1);
    const local = link.isCalled ? undefined : await this.#variable(place, name, earlier, steps, true);
    if (local) return local;
    const found = await this.#bare(place, link);
    if (found.length > 0) return this.#valueOf(found, link, steps);
    return rules.hasImplicitSelf ? this.#fieldOf(types, name, steps) : [];
  }

  /** The type that the first of the offsets to declare or assign a variable gives it. Undefined if none does. */
  async #variable(
    place: Place,
    name: string,
    offsets: readonly number[],
    steps: number,
    isInFunction: boolean,
  ): Promise<readonly Meaning[] | undefined> {
    const { code, rules, path } = place;
    let assigned: readonly Meaning[] | undefined;
    for (const at of offsets) {
      const isMember = readQualifiers(code, at, rules)?.length !== 0;
      if (isMember && isInFunction) continue;
      const written = readVariableType(code, at, at + name.length, rules);
      const types = written ? await this.members.findType(path, written) : [];
      // `cart: value` may be an object's entry and no declaration.
      if (hasType(types)) return types;
      const value = fits(rules.label, place, at, name) ? undefined : findValue(code, at + name.length);
      if (value !== undefined && !assigned?.length) {
        assigned = await this.#assigned.get(place, `${value} ${steps}`, () =>
          this.#evaluate(place, readChain(code, value, rules), steps + 1),
        );
      }
      if (isInFunction && (fits(rules.local, place, at, name) || (written && rules.typed !== "after-colon")))
        return assigned ?? [];
    }
    return assigned;
  }

  #fieldOf(holders: readonly Meaning[], name: string, steps: number): Promise<readonly Meaning[]> {
    return this.#fields.get(holders, name, () =>
      firstOf(declarationsAmong(holders), async (holder) =>
        firstOf(await this.members.lineageOf(holder), (type) => this.#ownField(type, name, steps)),
      ),
    );
  }

  #ownField({ path, symbol }: Declaration, name: string, steps: number): Promise<readonly Meaning[]> {
    return this.#fields.get(this, [path, symbol.line, name].join("\0"), async () => {
      const place = await this.#placeOf(path);
      if (!place) return [];
      const [from, to] = [place.lines.offsetOf(symbol.line), place.lines.offsetOf(symbol.end + 1)];
      // A field that is used as `$this->cart` is declared as `$cart`.
      const hasSign = firstBetween(place.words.find(`$${name}`), from, to, 1).some((at) => place.code[at] === "$");
      const spelled = hasSign ? `$${name}` : name;
      const offsets = firstBetween(listBindings(place, spelled), from, to, MAX_FIELD_BINDINGS);
      return (await this.#variable(place, spelled, offsets, steps, false)) ?? [];
    });
  }

  /** A type or a module stands for itself, a function for its result, and a constant for itself and its type. */
  #valueOf(found: readonly Meaning[], { isCalled }: Link, steps: number): Promise<readonly Meaning[]> {
    const evaluate = async (meaning: Meaning): Promise<readonly Meaning[]> => {
      if (!isDeclaration(meaning) || isType(meaning.symbol)) return [meaning];
      const { path, symbol } = meaning;
      const rules = await this.scopes.rulesOf(path);
      const written = rules && readResultType(symbol, rules);
      if (written && isOneOf(rules.self, written)) return this.members.ownersOf(meaning);
      const types = written ? await this.members.findType(path, written) : [];
      if (symbol.kind !== "constant" || isCalled) return types;
      const values = types.length > 0 ? types : await this.#initialValue(meaning, steps);
      return [meaning, ...values.slice(0, MAX_CONSTANT_VALUES)];
    };
    return this.#values.get(found, `${isCalled} ${steps}`, () => allOf(found, evaluate));
  }

  async #initialValue({ path, symbol: { name, line } }: Declaration, steps: number): Promise<readonly Meaning[]> {
    const place = await this.#placeOf(path);
    if (!place) return [];
    const offsets = firstBetween(
      listBindings(place, name),
      place.lines.offsetOf(line),
      place.lines.offsetOf(line + 1),
      1,
    );
    return (await this.#variable(place, name, offsets, steps, false)) ?? [];
  }
}
