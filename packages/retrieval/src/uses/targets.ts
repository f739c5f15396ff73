// The definitions that a search is for, and whether a name in the code is one of them.
import { findWord } from "./code-file.js";
import { type Declaration, keyOf } from "./declarations.js";
import type { Meanings } from "./meanings.js";
import { isDeclaration, type Meaning } from "./scopes.js";

/** The position of the definition that a name stands for, or else whether it could still be one of them. */
export type Verdict = number | "perhaps" | "other";

export class Targets {
  readonly #positions = new Map<string, number>();

  constructor(
    readonly meanings: Meanings,
    readonly definitions: readonly Declaration[],
  ) {
    for (const [at, definition] of definitions.entries()) this.#add(definition, at);
  }

  /** The definitions under all their names: `export { total as sum }` declares a second one on the same lines. */
  async addTwins(): Promise<Declaration[]> {
    const all: Declaration[] = [];
    for (const [at, { path, symbol }] of this.definitions.entries()) {
      const { symbols } = await this.meanings.graph.facts(path);
      for (const twin of symbols) {
        if (twin.line !== symbol.line || twin.end !== symbol.end || twin.kind !== symbol.kind) continue;
        if (twin.name !== symbol.name) {
          const line = (await this.meanings.open(path)).lines.slice(symbol.line);
          if ([twin, symbol].every(({ name }) => findWord(line, name).length > 0)) continue;
        }
        this.#add({ path, symbol: twin }, at);
        all.push({ path, symbol: twin });
      }
    }
    return all;
  }

  /** For a name that stands for `meanings`. A module that is called, as in `require("./total")()`, is its default export. */
  async judgeUse(meanings: readonly Meaning[]): Promise<Verdict> {
    const { scopes } = this.meanings;
    const opened = meanings.map((each) =>
      isDeclaration(each) || each.module.kind !== "file" ? [each] : scopes.exportOf(each.module, "default"),
    );
    const found = (await Promise.all(opened)).flat().filter(isDeclaration);
    const direct = found.map((each) => this.#positions.get(keyOf(each))).find((at) => at !== undefined);
    return direct ?? (await this.#findOverridden(found)) ?? ((await this.#mayReach(found)) ? "perhaps" : "other");
  }

  /** A declaration is a use if it overrides a definition. It may implement an interface without saying so. */
  async judgeDeclaration(declared: Declaration): Promise<Verdict> {
    const mayImplement = declared.symbol.owner && !this.#positions.has(keyOf(declared));
    const overridden = await this.#findOverridden([declared]);
    return overridden ?? (mayImplement && (await this.#hasInterface(this.definitions)) ? "perhaps" : "other");
  }

  #add(definition: Declaration, position: number): void {
    if (!this.#positions.has(keyOf(definition))) this.#positions.set(keyOf(definition), position);
  }

  async #findOverridden(found: readonly Declaration[]): Promise<number | undefined> {
    const { members } = this.meanings;
    for (const member of found.filter(({ symbol }) => symbol.owner)) {
      const [base] = await members.findOverridden(member, this.definitions);
      if (base) return this.#positions.get(keyOf(base));
    }
    return undefined;
  }

  /** A call through a base type or an interface may run a definition. */
  async #mayReach(found: readonly Declaration[]): Promise<boolean> {
    if (found.length === 0) return true;
    const methods = this.definitions.filter(({ symbol }) => symbol.owner);
    if (methods.length === 0 || !found.some(({ symbol }) => symbol.owner)) return false;
    for (const method of methods) {
      if ((await this.meanings.members.findOverridden(method, found)).length > 0) return true;
    }
    return this.#hasInterface([...found, ...methods]);
  }

  async #hasInterface(members: readonly Declaration[]): Promise<boolean> {
    for (const member of members) {
      if ((await this.meanings.members.ownersOf(member)).some(({ symbol }) => symbol.kind === "type")) return true;
    }
    return false;
  }
}
