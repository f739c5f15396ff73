import { NO_FACTS } from "@project-map/core-model";
import { loadUseRules, Occurrences, type UseRules } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import type { Declaration } from "../declarations.js";
import { remember } from "../remember.js";
import { CodeFile, type Declared } from "./code-file.js";

const NO_RULES: UseRules = {};

/** Opens each file once. */
export class CodeFiles {
  /** How many characters of stored terms are held. */
  size = 0;
  readonly #files = new Map<string, Promise<CodeFile>>();
  readonly #libraries = new Map<UseRules["library"], Promise<CodeFile>>();

  constructor(private readonly codebase: Codebase) {}

  open(path: string): Promise<CodeFile> {
    return remember(this.#files, path, async () => {
      const facts = await this.codebase.facts(path);
      const rules = await loadUseRules(path, facts);
      return new CodeFile(
        path,
        facts,
        rules ?? NO_RULES,
        rules && this.#read(await this.codebase.occurrences({ path })),
      );
    });
  }

  async siteOf({ path, symbol }: Declaration): Promise<Declared> {
    return (await this.open(path)).siteOf(symbol);
  }

  /** The top-level declarations of a name in the description of the language's standard library. */
  async fromLibrary({ rules }: CodeFile, name: string): Promise<readonly Declared[]> {
    const { library } = rules;
    if (!library?.text.includes(name)) return [];
    const file = await remember(this.#libraries, library, async () => {
      const terms = this.#read(await this.codebase.occurrences(library));
      return new CodeFile(`\0${library.path}`, NO_FACTS, rules, terms, true);
    });
    return file.declarationsOf(name).get(undefined) ?? [];
  }

  #read(stored: string): Occurrences | undefined {
    this.size += stored.length;
    return stored === "" ? undefined : new Occurrences(stored);
  }
}
