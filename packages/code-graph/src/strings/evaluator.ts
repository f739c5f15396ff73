// Works out the text of a string from the terms, without running anything. Every branch counts as taken.
import { once } from "@project-map/core-model";
import type { CallTerm, HoleTerm, NameTerm, StringTerm } from "@project-map/source-facts";
import { type Declared, isDeclared, type Site, valuesOf } from "../files/code-file.js";
import { isBound, type Resolver } from "../resolver/values.js";
import { evaluateCall } from "./calls.js";
import { evaluateField, memberOf, selfAt } from "./fields.js";
import {
  anyOf,
  concatenate,
  type Evaluator,
  type Frame,
  isSomething,
  isText,
  type Knowns,
  NO_FRAME,
  NOT_KNOWN,
  NOTHING,
  textOf,
  through,
} from "./known.js";
import { fillFormat } from "./string-functions.js";
import { evaluateVariable } from "./variables.js";

/** How many terms one question may evaluate, and how many may wait on each other. */
const MAX_STEPS = 2000;
const MAX_DEPTH = 60;
/** For all the questions about one file. */
const MAX_ALL_STEPS = 100_000;
const MAX_PARTS = 40;
const OPENING = /^(?:[A-Za-z@$]{0,3}(#*)("""|'''|["'`])|:)/;

export class TextEvaluator implements Evaluator {
  /** A question has run out of steps, so a part of its answer is unknown that might have been known. */
  isCut = false;
  readonly #underWay = new Map<Site, Frame[]>();
  readonly #known = once((_frame: Frame) => new Map<Site, Knowns>());
  #allSteps = 0;
  #depth = 0;
  #steps = 0;

  constructor(readonly resolver: Resolver) {}

  async evaluate(site: Site, frame: Frame): Promise<Knowns> {
    const known = this.#known(frame);
    const earlier = known.get(site);
    if (earlier) return earlier;
    if (this.#depth === 0) this.#steps = 0;
    const frames = this.#underWay.get(site) ?? [];
    // A function may be entered twice, as in `join(join(a, b), c)`. More than that is a recursion.
    if (frames.includes(frame) || frames.length >= 2) return NOT_KNOWN;
    if (this.#depth >= MAX_DEPTH || ++this.#steps > MAX_STEPS || ++this.#allSteps > MAX_ALL_STEPS) {
      this.isCut = true;
      return NOT_KNOWN;
    }
    this.#underWay.set(site, [...frames, frame]);
    this.#depth++;
    const found = await this.#evaluate(site, frame);
    this.#depth--;
    this.#underWay.set(site, frames);
    known.set(site, found);
    return found;
  }

  async #evaluate(site: Site, frame: Frame): Promise<Knowns> {
    const { file, term } = site;
    const read = (id: number): Promise<Knowns> => this.evaluate(file.site(id), frame);
    switch (term.kind) {
      case "string":
        return this.#string(site as Site<StringTerm>, frame);
      case "joined": {
        if (term.parts.length > MAX_PARTS) return NOT_KNOWN;
        const [first, second] = term.parts.map((id) => file.site(id));
        if (term.isFormat && first && second) {
          const given = second.term.kind === "tuple" ? second.term.parts.map((id) => file.site(id)) : [second];
          return fillFormat(this, await read(first.id), given, frame);
        }
        const parts: Knowns[] = [];
        for (const id of term.parts) parts.push(await read(id));
        return concatenate(parts);
      }
      case "name":
        return this.#name(site as Site<NameTerm>, frame);
      case "declaration":
        return this.#declared(site as Declared, frame);
      case "call":
        return evaluateCall(this, site as Site<CallTerm>, frame);
      case "either": {
        const all = await anyOf(term.parts.slice(0, MAX_PARTS), read);
        return term.isFallback && all.length > 1 ? all.filter(({ kind }) => kind !== "nothing") : all;
      }
      case "list":
      case "tuple":
        return [{ kind: "list", items: term.parts.map((id) => file.site(id)), frame }];
      case "item":
        return anyOf(await read(term.of), (value) => {
          if (value.kind !== "list") return term.isLoose && term.position === 0 ? [value] : NOT_KNOWN;
          const item = value.items[term.position];
          return item ? this.evaluate(item, value.frame) : NOT_KNOWN;
        });
      case "instance":
        return read(term.type);
      case "cast":
      case "hole":
      case "unwrap":
      case "promised":
        return read(term.of);
      case "self":
      case "super":
        return selfAt(site, frame);
      case "nothing":
        return NOTHING;
      default:
        return NOT_KNOWN;
    }
  }

  async #string(site: Site<StringTerm>, frame: Frame): Promise<Knowns> {
    const { file, term } = site;
    const { text } = this.resolver.codebase.text(file.path);
    const [opening, hashes = "", quote = ""] = OPENING.exec(text.slice(term.at, term.at + 12)) ?? [];
    if (opening === undefined || (term.holes?.length ?? 0) > MAX_PARTS) return NOT_KNOWN;
    const holes = (term.holes ?? []).map((id) => file.site(id) as Site<HoleTerm>);
    const parts: Knowns[] = [];
    let at = term.at + opening.length;
    for (const hole of holes.sort((a, b) => a.term.at - b.term.at)) {
      parts.push(textOf(text.slice(at, hole.term.at)), await this.evaluate(hole, frame));
      at = hole.term.end;
    }
    return concatenate([...parts, textOf(text.slice(at, term.end - quote.length - hashes.length), site)]);
  }

  #declared(site: Declared, frame: Frame, use?: Site<NameTerm>): Promise<Knowns> | Knowns {
    const { form } = site.term;
    if (form === "object" || form === "function" || form === "class") return [{ kind: form, site, frame }];
    if (form === "field" || form === "case") return evaluateField(this, site, frame);
    return form === "variable" || form === "parameter" ? evaluateVariable(this, site, frame, use) : NOT_KNOWN;
  }

  async #name(site: Site<NameTerm>, frame: Frame): Promise<Knowns> {
    const values = await this.#named(site, frame);
    if (!site.file.rules.hasBareCalls || site.term.role === "call") return values;
    return anyOf(values, (value) =>
      value.kind === "function" ? anyOf(valuesOf(value.site), (each) => this.evaluate(each, value.frame)) : [value],
    );
  }

  async #named(site: Site<NameTerm>, frame: Frame): Promise<Knowns> {
    const { file, term } = site;
    const bound = term.binding === undefined ? undefined : file.site(term.binding);
    if (isDeclared(bound) && !bound.term.isImport) return this.#declared(bound, frame, site);
    if (term.receiver !== undefined) {
      const receiver = file.site(term.receiver);
      const owners = await this.evaluate(receiver, frame);
      const found = await anyOf(owners, async (owner) =>
        through(await memberOf(this, owner, term.name, receiver), owner.from),
      );
      if (found.some(isSomething) || owners.every(({ kind }) => kind === "object" || kind === "text")) return found;
    }
    const { choices, open } = await this.resolver.resolve(site);
    const [first] = choices.length === 1 && !open ? (choices[0] ?? []).filter(isBound) : [];
    if (!first || first.site.file.isLibrary) return NOT_KNOWN;
    const { isMember, isStatic, form } = first.site.term;
    // Where `this` may be left out, a derived class can still give the member another value.
    const [self] = isMember && !isStatic && term.receiver === undefined ? selfAt(site, frame) : [];
    const own = self ? await memberOf(this, self, term.name) : [];
    if (own.some(isSomething)) return own;
    const values = await this.#declared(first.site, NO_FRAME);
    // A field of an object that was not followed starts with this value. Only a path is likely to keep it.
    const mayChange = form === "field" && !isStatic && term.receiver !== undefined && /[a-z]/.test(term.name);
    return mayChange
      ? anyOf(values, (value) => (isText(value) && !value.text.includes("/") ? NOT_KNOWN : [value]))
      : values;
  }
}
