import type { NameTerm } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import type { Site } from "../files/code-file.js";
import { CodeFiles } from "../files/code-files.js";
import type { Scopes } from "../modules/scopes.js";
import { evaluate } from "./evaluate.js";
import { findExpected } from "./expected.js";
import { resolveName } from "./names/names.js";
import { type Env, type Resolution, type Resolver, UNKNOWN, type Values } from "./values.js";

/** How many questions may wait on each other, and how many one may lead to. Past either, the answer is unknown. */
const MAX_DEPTH = 150;
const MAX_STEPS = 5000;
const STEPS_PER_PAUSE = 500;

const UNDER_WAY: Values = [];

/** Keeps each answer, and ends questions that lead back to themselves or that have no end. */
export class TermResolver implements Resolver {
  readonly files: CodeFiles;
  readonly root: Env = { known: new Map() };
  cycles = 0;
  readonly #expected = new Map<Site, Values>();
  readonly #resolutions = new Map<Site, Resolution>();
  #depth = 0;
  #steps = 0;

  constructor(
    readonly codebase: Codebase,
    readonly scopes: Scopes,
  ) {
    this.files = new CodeFiles(codebase);
  }

  async resolve(site: Site<NameTerm>, env = this.root): Promise<Resolution> {
    const known = env === this.root ? this.#resolutions.get(site) : undefined;
    if (known) return known;
    const { cycles } = this;
    const found = await resolveName(this, site, env);
    if (env === this.root && cycles === this.cycles) this.#resolutions.set(site, found);
    return found;
  }

  valueOf(site: Site, env = this.root): Promise<Values> {
    return this.#ask(env.known, site, () => evaluate(this, site, env));
  }

  expectedOf(site: Site): Promise<Values> {
    return this.#ask(this.#expected, site, () => findExpected(this, site));
  }

  async #ask(known: Map<Site, Values>, site: Site, find: () => Promise<Values>): Promise<Values> {
    const earlier = known.get(site);
    if (earlier === UNDER_WAY) this.cycles++;
    if (earlier) return earlier === UNDER_WAY ? [] : earlier;
    if (this.#depth === 0) this.#steps = 0;
    if (this.#depth >= MAX_DEPTH || ++this.#steps > MAX_STEPS) return UNKNOWN;
    if (this.#steps % STEPS_PER_PAUSE === 0) await this.codebase.pause();
    known.set(site, UNDER_WAY);
    this.#depth++;
    const found = await find();
    this.#depth--;
    known.set(site, found);
    return found;
  }
}
