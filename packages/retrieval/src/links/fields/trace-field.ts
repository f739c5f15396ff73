// Follows one field through the layers. Types tie only some places to it, so the others are found by its spellings, and
// kept as far as the names around them speak of the field's type.
import { type Declaration, findEnclosing, fullNameOf, keyOf, openValues, shortOwnerOf } from "@project-map/code-graph";
import { dirOf, groupBy, Lines, nameOf } from "@project-map/core-model";
import { familyOf, isTest, kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { CHANGE_LOG } from "../../search/standing.js";
import type { End } from "../link.js";
import { isOtherLocale } from "../translations/catalogs.js";
import type { Field } from "./field.js";
import { layerOf } from "./layers.js";
import { findWithSiblings } from "./siblings.js";
import { findHolding, findSpelled, isSameName, type Spelled, speaksOf, subjectOf, wordsOfField } from "./spellings.js";
import { findWireNames } from "./wire-names.js";

export interface Trace {
  readonly ends: readonly End[];
  /** Some layer has it that no type ties to it. */
  readonly crossesLayers: boolean;
  /** The names that tags and annotations give it. */
  readonly wireNames: readonly string[];
  /** How many files have its name and were left out, since nothing in them speaks of its type. */
  readonly unrelated: number;
}

interface Holder {
  readonly path: string;
  readonly spelled: readonly Spelled[];
  /** Its path speaks of the type, or the resolver has found the field in it. */
  readonly isNear: boolean;
}

/** A name of several words that at most this many files have outside tests seldom means two things. */
const MAX_RARE = 60;
const MAX_FILES = 400;
const MAX_NAMES = 4;
const LINES_ABOVE = 3;
const MAX_OUTDENT_SEARCH = 200;
const BRIEF_LAYERS = /^(test|docs|generated)$/;

/** The line, the few above it, and the lines that open the blocks around it, such as `create_table :parcels do`. */
function linesAround(lines: Lines, line: number): string[] {
  const around: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = line; at >= Math.max(1, line - MAX_OUTDENT_SEARCH) && (depth > 0 || line - at <= LINES_ABOVE); at--) {
    const indent = lines.slice(at).search(/\S/);
    if (indent < 0) continue;
    if (indent < depth || line - at <= LINES_ABOVE) around.push(lines.slice(at));
    depth = Math.min(depth, indent);
  }
  return around;
}

function isProse(text: string, { name, at }: Spelled): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + name.length, at + name.length + 2)];
  return /^\p{L}\p{Ll}*$/u.test(name) && (/\p{L} $/u.test(before) || /^ \p{L}/u.test(after));
}

class Tracer {
  readonly ends: End[] = [];
  readonly names: string[];
  readonly unrelated = new Set<string>();
  /** Every file with one of its spellings, and those of them that the resolver lists. */
  readonly holding = new Set<string>();
  readonly resolved = new Set<string>();
  crossesLayers = false;
  readonly #subjects: readonly (readonly string[])[];
  readonly #rivals: (readonly string[])[] = [];
  readonly #tied = new Set<string>();

  constructor(
    private readonly graph: Graph,
    private readonly field: Field,
  ) {
    this.names = [field.field];
    this.#subjects = field.owners.map(subjectOf);
  }

  addNames(names: readonly string[]): void {
    for (const name of names)
      if (!this.names.some((known) => wordsOfField(known).join("") === wordsOfField(name).join("")))
        this.names.push(name);
  }

  /** The declarations, and the uses that the resolver ties to them. */
  async addTied(): Promise<void> {
    const { graph, field } = this;
    const { uses } = await codeOf(graph).findUses(field.declarations, { maxFiles: MAX_FILES });
    for (const { path } of uses) if (!isOtherLocale(graph, path)) this.resolved.add(path);
    for (const declaration of field.declarations) {
      const { path, symbol } = declaration;
      const layer = layerOf(graph, path);
      this.ends.push({ path, line: symbol.line, role: layer === "code" ? "model" : layer, certain: true });
      this.#tied.add(path);
      this.addNames(await findWireNames(graph, declaration));
    }
    for (const { path, line, certain } of uses.filter(({ definition }) => definition !== undefined)) {
      this.ends.push({ path, line, role: this.#layerOf(path), certain });
      this.#tied.add(path);
    }
  }

  #layerOf(path: string): string {
    const layer = layerOf(this.graph, path);
    return layer === "code" && this.field.declarations.some((own) => own.path === path) ? "model" : layer;
  }

  async #findHolders(words: readonly string[]): Promise<{ holders: Holder[]; isRare: boolean }> {
    const { graph } = this;
    const all: Holder[] = [];
    for (const path of await findHolding(graph, [words])) {
      await graph.pause();
      const spelled = findSpelled(graph.text(path).text, words);
      if (spelled.length > 0) this.holding.add(path);
      if (spelled.length > 0 && !isOtherLocale(graph, path) && !CHANGE_LOG.test(nameOf(path)))
        all.push({ path, spelled, isNear: this.#tied.has(path) || speaksOf(path, this.#subjects) });
    }
    const isRare = words.length > 1 && all.filter(({ path }) => !isTest(path)).length <= MAX_RARE;
    const speaking = isRare ? undefined : await findHolding(graph, this.#subjects);
    const isKept = ({ path, isNear }: Holder): boolean =>
      !speaking || isNear || (speaking.has(path) && !BRIEF_LAYERS.test(layerOf(graph, path)));
    const holders = all
      .filter(isKept)
      .sort((a, b) => Number(b.isNear) - Number(a.isNear))
      .slice(0, MAX_FILES);
    for (const { path } of all.filter((each) => !holders.includes(each))) this.unrelated.add(path);
    return { holders, isRare };
  }

  /** By each line that declares or uses a field of this name: whether that field's type is one of ours. */
  async #sortNamesakes(holders: readonly Holder[]): Promise<Map<string, boolean>> {
    const code = codeOf(this.graph);
    const byName = groupBy(
      holders.flatMap(({ path, spelled }) => spelled.filter(isSameName).map(({ name }) => ({ path, name }))),
      ({ name }) => name,
    );
    const own = new Set(this.field.declarations.map(keyOf));
    const near = new Set(holders.flatMap(({ path, isNear }) => (isNear ? path : [])));
    const isOurs = ({ path, symbol }: Declaration): boolean => {
      const owner = shortOwnerOf(symbol) ?? "";
      const subject = subjectOf(owner);
      if (this.#subjects.some((each) => each.join("") === subject.join(""))) return true;
      if (this.#rivals.some((rival) => speaksOf(owner, [rival]))) return false;
      return (
        speaksOf(owner, this.#subjects) ||
        (near.has(path) && !this.field.declarations.some((each) => each.path === path))
      );
    };
    const verdicts = new Map<string, boolean>();
    const groups: { fields: Declaration[]; paths: Set<string> }[] = [];
    for (const [name, places] of byName) {
      const paths = new Set(places.map(({ path }) => path));
      const declared = await code.findInner(name, (path) => paths.has(path), true);
      const fields = declared.filter(
        (each) => each.symbol.kind === "field" && each.symbol.owner && !own.has(keyOf(each)),
      );
      if (fields.length > 0) groups.push({ fields, paths });
      for (const field of fields) this.#noteRival(field);
    }
    for (const { fields, paths } of groups) {
      const ours = fields.map(isOurs);
      for (const [at, field] of fields.entries()) {
        verdicts.set(`${field.path}:${field.symbol.line}`, ours[at] as boolean);
        if (ours[at]) this.addNames(await findWireNames(this.graph, field));
      }
      for (const { path, line, definition } of (await code.findUses(fields, { isWanted: (other) => paths.has(other) }))
        .uses)
        if (definition !== undefined)
          verdicts.set(`${path}:${line}`, verdicts.get(`${path}:${line}`) || (ours[definition] as boolean));
    }
    return verdicts;
  }

  /** Another model beside ours that has the field, as `ParcelItem` may beside `Parcel`. What speaks of it is not about ours. */
  #noteRival({ path, symbol }: Declaration): void {
    const subject = subjectOf(shortOwnerOf(symbol) ?? "");
    const isBeside = this.field.declarations.some((own) => dirOf(own.path) === dirOf(path) && own.path !== path);
    if (isBeside && !speaksOf(this.field.owners.join(" "), [subject])) this.#rivals.push(subject);
  }

  #isAboutUs(text: string): boolean {
    return speaksOf(text, this.#subjects) && !speaksOf(text, this.#rivals);
  }

  /** A field under another name, whose tag or annotation gives it ours. */
  async #addRenamed(path: string, line: number, words: readonly string[]): Promise<void> {
    const symbol = (await codeOf(this.graph).symbolsOf(path)).find((each) => each.kind === "field" && line <= each.end);
    const names = symbol && symbol.line - line <= LINES_ABOVE ? await findWireNames(this.graph, { path, symbol }) : [];
    if (symbol && names.some((name) => wordsOfField(name).join("") === words.join(""))) this.addNames([symbol.name]);
  }

  async addSpelled(name: string): Promise<void> {
    const { graph, field } = this;
    const words = wordsOfField(name);
    const { holders, isRare } = await this.#findHolders(words);
    const verdicts = await this.#sortNamesakes(holders);
    const families = new Set(field.declarations.map(({ path }) => familyOf(path)));
    for (const { path, spelled } of holders) {
      const isNear = this.#tied.has(path) || this.#isAboutUs(path);
      const isRivals = !isNear && speaksOf(path, this.#rivals);
      const lines = new Lines(graph.text(path).text);
      const [values, { symbols }, layer] = [
        await openValues(codeOf(graph), path),
        await graph.facts(path),
        this.#layerOf(path),
      ];
      const found = spelled.filter((each) => {
        const isDeclaredInDoc = /@property/.test(lines.slice(lines.lineAt(each.at)));
        if (values.isInComment(each.at)) return isDeclaredInDoc;
        if (
          (kindOf(path) !== "source" || values.isInText(each.at)) &&
          layer !== "migration" &&
          isProse(lines.text, each)
        )
          return false;
        return (
          isSameName(each) ||
          words.length > 1 ||
          (each.after.length === 0 && speaksOf(each.before.join(" "), this.#subjects))
        );
      });
      const same = found.filter(isSameName);
      const before = this.ends.length;
      for (const each of same.length > 0 ? same : found) {
        const line = lines.lineAt(each.at);
        const isOurs = verdicts.get(`${path}:${line}`) ?? (isRivals ? false : undefined);
        const around = (): string[] => [...linesAround(lines, line), ...findEnclosing(symbols, line).map(fullNameOf)];
        const isLikely = isOurs ?? (isRare || isNear || around().some((text) => this.#isAboutUs(text)));
        if (!isLikely && (!isRare || BRIEF_LAYERS.test(layer)) && (isOurs === false || words.length < 2)) continue;
        this.ends.push({
          path,
          line,
          role: isLikely ? layer : isOurs === false ? "namesake" : "unlikely",
          certain: false,
        });
        if (!isLikely || BRIEF_LAYERS.test(layer) || !isSameName(each)) continue;
        this.crossesLayers ||=
          !families.has(familyOf(path)) || /^(migration|client|view|api)$/.test(layer) || values.isInText(each.at);
        if (values.isInText(each.at) && (isNear || isRare) && layer !== "migration")
          await this.#addRenamed(path, line, words);
      }
      if (this.ends.length === before && same.length > 0) this.unrelated.add(path);
    }
  }
}

export async function traceField(graph: Graph, field: Field): Promise<Trace> {
  const tracer = new Tracer(graph, field);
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
