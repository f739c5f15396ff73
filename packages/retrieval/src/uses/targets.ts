// The definitions that a search is for, and whether a name in the code is one of them.
import { type Declaration, keyOf } from "./declarations.js";
import { symbolsOn } from "./fact-index.js";
import type { Meanings } from "./meanings.js";
import { Answers, allOf } from "./remember.js";
import { declarationsAmong, isDeclaration, type Meaning } from "./scopes.js";
import { firstBetween } from "./word-finder.js";

/** The position of the definition that a name stands for, or else whether it could still be one of them. */
export type Verdict = number | "perhaps" | "other";

export class Targets {
  readonly #positions = new Map<string, number>();
  readonly #verdicts = new Answers<Verdict>();
  readonly #methods: readonly Declaration[];
  /** The keys of the types that the definitions' own types derive from. */
  #bases: ReadonlySet<string> | undefined;

  constructor(
    readonly meanings: Meanings,
    readonly definitions: readonly Declaration[],
  ) {
    this.#methods = definitions.filter(({ symbol }) => symbol.owner);
    for (const [at, definition] of definitions.entries()) this.#add(definition, at);
  }

  /** The definitions under all their names: `export { total as sum }` declares a second one on the same lines. */
  async addTwins(): Promise<Declaration[]> {
    const all: Declaration[] = [];
    const seen = new Set<string>();
    for (const [at, { path, symbol }] of this.definitions.entries()) {
      const { line, end, kind, name } = symbol;
      if (seen.size === seen.add([path, line, end, kind, name].join("\0")).size) continue;
      for (const twin of symbolsOn((await this.meanings.graph.facts(path)).symbols, line)) {
        if (twin.end !== end || twin.kind !== kind) continue;
        if (twin.name !== name) {
          const { lines, words } = await this.meanings.open(path);
          const isOnLine = (word: string): boolean =>
            firstBetween(words.find(word), lines.offsetOf(line), lines.offsetOf(line + 1), 1).length > 0;
          if (isOnLine(twin.name) && isOnLine(name)) continue;
        }
        this.#add({ path, symbol: twin }, at);
        all.push({ path, symbol: twin });
      }
    }
    return all;
  }

  /** For a name that stands for `meanings`. A module that is called, as in `require("./total")()`, is its default export. */
  judgeUse(meanings: readonly Meaning[]): Promise<Verdict> {
    const { scopes } = this.meanings;
    return this.#verdicts.get(meanings, "", async () => {
      const opened = await allOf(meanings, async (each) =>
        isDeclaration(each) || each.module.kind !== "file" ? [each] : scopes.exportOf(each.module, "default"),
      );
      const found = declarationsAmong(opened);
      const direct = found.map((each) => this.#positions.get(keyOf(each))).find((at) => at !== undefined);
      return direct ?? (await this.#findOverridden(found)) ?? ((await this.#mayReach(found)) ? "perhaps" : "other");
    });
  }

  /** A declaration is a use if it overrides a definition. It may implement an interface without saying so. */
  async judgeDeclaration(declared: Declaration): Promise<Verdict> {
    const mayImplement = declared.symbol.owner && !this.#positions.has(keyOf(declared));
    const overridden = await this.#findOverridden([declared]);
    return overridden ?? (mayImplement && (await this.#hasInterface(this.#methods)) ? "perhaps" : "other");
  }

  #add(definition: Declaration, position: number): void {
    if (!this.#positions.has(keyOf(definition))) this.#positions.set(keyOf(definition), position);
  }

  async #findOverridden(found: readonly Declaration[]): Promise<number | undefined> {
    for (const member of this.#methods.length > 0 ? found : []) {
      const [base] = await this.meanings.members.findOverridden(member, this.#methods);
      if (base) return this.#positions.get(keyOf(base));
    }
    return undefined;
  }

  /** A call through a base type or an interface may run a definition. */
  async #mayReach(found: readonly Declaration[]): Promise<boolean> {
    if (found.length === 0) return true;
    if (this.#methods.length === 0 || !found.some(({ symbol }) => symbol.owner)) return false;
    const { members } = this.meanings;
    this.#bases ??= new Set((await allOf(this.#methods, (method) => members.basesAround(method))).map(keyOf));
    const owners = await allOf(found, (member) => members.ownersOf(member));
    if (owners.some((owner) => this.#bases?.has(keyOf(owner)))) return true;
    return (await this.#hasInterface(found)) || this.#hasInterface(this.#methods);
  }

  async #hasInterface(members: readonly Declaration[]): Promise<boolean> {
    return (await this.meanings.members.ofInterfaces(members)).length > 0;
  }
}
