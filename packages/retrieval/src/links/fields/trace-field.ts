// Follows one field through the layers. Types tie only some places to it, so the others are found by its spellings, and
// kept as far as the names around them speak of the field's type.
import { nameOf } from "@project-map/core-model";
import { familyOf, isTest } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { CHANGE_LOG } from "../../search/standing.js";
import type { End } from "../link.js";
import { isOtherLocale } from "../translations/catalogs.js";
import type { Field } from "./field.js";
import { layerOf } from "./layers.js";
import { type Holder, sortNamesakes } from "./namesakes.js";
import { type Hit, LINES_ABOVE, readHolder } from "./read-holder.js";
import { findWithSiblings } from "./siblings.js";
import {
  findHolding,
  findSpeaking,
  findSpelled,
  isSameName,
  type Spelled,
  speaksOf,
  wordsOfField,
} from "./spellings.js";
import { Subjects } from "./subjects.js";
import { findNamesOn, findTableNames, findWireNames } from "./wire-names.js";

export interface Trace {
  readonly ends: readonly End[];
  /** Some layer has it that no type ties to it. */
  readonly crossesLayers: boolean;
  /** The names that tags and annotations give it. */
  readonly wireNames: readonly string[];
  /** How many files have its name and were left out, since nothing in them speaks of its type. */
  readonly unrelated: number;
}

/** A name of several words that at most this many files have outside tests seldom means two things. */
const MAX_RARE = 60;
const MAX_FILES = 400;
const MAX_NAMES = 4;
const BRIEF_LAYERS = /^(test|docs|generated)$/;
/** No resolver knows the fields of these. */
const SCHEMA = /\.(sql|prisma|proto|graphqls?|gql)$/;

const keyOfName = (name: string): string => wordsOfField(name).join("");

class Tracer {
  readonly ends: End[] = [];
  readonly names: string[];
  readonly unrelated = new Set<string>();
  /** Every file with one of its spellings, and those of them that the resolver lists. */
  readonly holding = new Set<string>();
  readonly resolved = new Set<string>();
  crossesLayers = false;
  /** The files, and the lines as `path:line`, that the resolver ties to the field. */
  readonly #tied = new Set<string>();

  constructor(
    private readonly graph: Graph,
    private readonly field: Field,
    private readonly subjects: Subjects,
  ) {
    this.names = [field.field];
  }

  #addNames(names: readonly string[]): void {
    for (const name of names)
      if (!this.names.some((known) => keyOfName(known) === keyOfName(name))) this.names.push(name);
  }

  #isHome(path: string): boolean {
    return this.field.declarations.some((own) => own.path === path);
  }

  #layerOf(path: string): string {
    const layer = layerOf(this.graph, path);
    return layer === "code" && this.#isHome(path) ? "model" : layer;
  }

  /** The declarations, and the uses that the resolver ties to them. */
  async addTied(): Promise<void> {
    const { graph, field } = this;
    const { uses } = await codeOf(graph).findUses(field.declarations, { maxFiles: MAX_FILES });
    for (const { path } of uses) if (!isOtherLocale(graph, path)) this.resolved.add(path);
    const own = field.declarations.map(({ path, symbol }) => ({ path, line: symbol.line, certain: true }));
    for (const { path, line, certain } of [...own, ...uses.filter(({ definition }) => definition !== undefined)]) {
      this.ends.push({ path, line, role: this.#layerOf(path), certain });
      this.#tied.add(path).add(`${path}:${line}`);
    }
    for (const declaration of field.declarations) this.#addNames(await findWireNames(graph, declaration));
  }

  async #findHolders(words: readonly string[]): Promise<{ holders: Holder[]; isRare: boolean }> {
    const { graph, subjects } = this;
    const all: Holder[] = [];
    for (const path of await findHolding(graph, [words])) {
      await graph.pause();
      const spelled = findSpelled(graph.text(path).text, words);
      if (spelled.length > 0) this.holding.add(path);
      if (spelled.length > 0 && !isOtherLocale(graph, path) && !CHANGE_LOG.test(nameOf(path)))
        all.push({ path, spelled, isNear: this.#tied.has(path) || speaksOf(path, subjects.own) });
    }
    const isRare = words.length > 1 && all.filter(({ path }) => !isTest(path)).length <= MAX_RARE;
    const speaking = isRare ? undefined : await findSpeaking(graph, subjects.own);
    const isKept = ({ path, isNear }: Holder): boolean =>
      !speaking || isNear || (speaking.has(path) && !BRIEF_LAYERS.test(layerOf(graph, path)));
    const holders = new Set(
      all
        .filter(isKept)
        .sort((a, b) => Number(b.isNear) - Number(a.isNear))
        .slice(0, MAX_FILES),
    );
    for (const { path } of all.filter((each) => !holders.has(each))) this.unrelated.add(path);
    return { holders: [...holders], isRare };
  }

  /** A field under another name whose annotation gives it ours, or in a schema the reverse. */
  async #addRenamed(path: string, { line, isInText }: Hit, name: string): Promise<void> {
    const { graph } = this;
    if (SCHEMA.test(path)) return this.#addNames(await findNamesOn(graph, path, { start: line, end: line }));
    const symbol =
      isInText && (await codeOf(graph).symbolsOf(path)).find((each) => each.kind === "field" && line <= each.end);
    if (!symbol || symbol.line - line > LINES_ABOVE) return;
    if ((await findWireNames(graph, { path, symbol })).some((each) => keyOfName(each) === keyOfName(name)))
      this.#addNames([symbol.name]);
  }

  async addSpelled(name: string): Promise<void> {
    const { graph, field, subjects } = this;
    const words = wordsOfField(name);
    const { holders, isRare } = await this.#findHolders(words);
    const { verdicts, twins } = await sortNamesakes(graph, subjects, {
      declarations: field.declarations,
      holders,
      isRare,
    });
    for (const twin of twins) this.#addNames(await findWireNames(graph, twin));
    const families = new Set(field.declarations.map(({ path }) => familyOf(path)));
    const mayBeLonger = ({ before, after }: Spelled): boolean =>
      words.length > 1 || (after.length === 0 && subjects.isOurs(before.join(" ")));
    for (const holder of holders) {
      const { path } = holder;
      const layer = this.#layerOf(path);
      // In a schema, the type around a field is all that it belongs to.
      const isTyped = SCHEMA.test(path) && !path.endsWith(".sql") && field.owners.length > 0;
      const ofFile = this.#tied.has(path) || (subjects.judge([path]) ?? (isTyped ? false : undefined));
      const hits = await readHolder(graph, holder, layer === "migration", mayBeLonger);
      const before = this.ends.length;
      for (const hit of hits.filter(({ line }) => !this.#tied.has(`${path}:${line}`))) {
        const isOurs = verdicts.get(`${path}:${hit.line}`) ?? subjects.judge(hit.around()) ?? ofFile;
        const isLikely = isOurs ?? (isRare && (isSameName(hit) || /^(translation|view)$/.test(layer)));
        if (!isLikely && (!isRare || BRIEF_LAYERS.test(layer)) && (isOurs === false || words.length < 2)) continue;
        this.ends.push({
          path,
          line: hit.line,
          role: isLikely ? layer : isOurs === false ? "namesake" : "unlikely",
          certain: false,
        });
        if (!isLikely || BRIEF_LAYERS.test(layer) || !isSameName(hit)) continue;
        const isOtherwise = hit.name !== field.field && !this.#isHome(path);
        this.crossesLayers ||=
          isOtherwise || hit.isInText || !families.has(familyOf(path)) || /^(migration|client|view|api)$/.test(layer);
        if (layer !== "migration") await this.#addRenamed(path, hit, name);
      }
      if (this.ends.length === before && hits.some(isSameName)) this.unrelated.add(path);
    }
  }
}

export async function traceField(graph: Graph, field: Field): Promise<Trace> {
  const tracer = new Tracer(
    graph,
    field,
    new Subjects([...field.owners, ...(await findTableNames(graph, field.owners))]),
  );
  await tracer.addTied();
  // The list grows as tags and annotations are met.
  for (let at = 0; at < Math.min(tracer.names.length, MAX_NAMES); at++)
    await tracer.addSpelled(tracer.names[at] as string);
  const { ends, crossesLayers, names, unrelated, holding, resolved } = tracer;
  const listed = new Set(ends.map(({ path }) => path));
  for (const path of listed) unrelated.delete(path);
  // The guesses below never make the answer longer than a search for the field's spellings would be.
  const room = holding.size - new Set([...listed, ...resolved]).size;
  if (crossesLayers && room > 0) ends.push(...(await findWithSiblings(graph, field, listed)).slice(0, room));
  return { ends, crossesLayers, wireNames: names.slice(1, MAX_NAMES), unrelated: unrelated.size };
}
