// The small constants that shown code uses, without which its limits and formats cannot be read.
import { type Declaration, remember, symbolsNamed } from "@project-map/code-graph";
import { codeOf } from "../../graph.js";
import { sizeOfSymbol } from "../places/spots.js";
import { type Range, rangeOf } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import { type Definition, type Search, toDefinitions } from "../search.js";
import type { Claim } from "./claims.js";
import { isMet } from "./cut.js";
import type { Selection } from "./selection.js";

/** In characters: for one constant, and for all. */
const MAX_SIZE = 400;
const MAX_TOTAL = 1200;
/** Constants are looked for in the first few excerpts, and each file that is shown only for one costs a heading. */
const MAX_RANGES = 12;
const MAX_FURTHER_FILES = 3;
const UPPER_CASE = /^[A-Z][A-Z\d_]+$/;
/** A value that is made by a call is a client, a logger or a store, unless its name says that it is a constant. */
const MADE = /\w[({]|=>|\bnew\b/;

async function findConstants(search: Search, file: ReadFile, range: Range): Promise<Definition[]> {
  const { graph, isWanted } = search;
  const mayBeConstant = async (name: string): Promise<boolean> => {
    if (UPPER_CASE.test(name)) return true;
    const declaring = await graph.declaring(name);
    for (const path of declaring.includes(file.path) ? [file.path] : declaring.slice(0, 3))
      if (symbolsNamed((await graph.facts(path)).symbols, name).some(({ kind }) => kind === "constant")) return true;
    return false;
  };
  const isConstant = ({ path, symbol }: Declaration): boolean =>
    isWanted(path) && (symbol.kind === "constant" || (symbol.kind === "field" && UPPER_CASE.test(symbol.name)));
  const values = await codeOf(graph).findValues(file.path, range, mayBeConstant);
  return (await toDefinitions(search, values.filter(isConstant))).filter(({ file: home, symbol }) => {
    if (home.reading !== "text" || sizeOfSymbol(home, symbol) > MAX_SIZE) return false;
    const text = home.lines.slice(symbol.line, symbol.end);
    // An enum's member without a value says no more than its name.
    return /=|^\s*#\s*define/.test(text) && (UPPER_CASE.test(symbol.name) || home === file || !MADE.test(text));
  });
}

/** Returns the step that adds them to a selection. A file or lines that were asked for as such come without any, and only a named declaration brings in another file. */
export function createConstantAdder(
  search: Search,
  claims: readonly Claim[],
): (selection: Selection, room: number) => Promise<void> {
  const known = new Map<string, Promise<Definition[]>>();
  const isAsIs = (file: ReadFile, { start, end }: Range): boolean =>
    claims.some(
      ({ file: own, kind, range }) =>
        own === file && kind !== "declaration" && range.start <= start && end <= range.end,
    );
  return async (selection, room) => {
    const named = claims.filter((claim) => claim.kind === "declaration" && isMet(claim, selection));
    const shown = selection.files.flatMap((file) => selection.rangesOf(file).map((range) => ({ file, range })));
    const pointed = shown.filter(
      ({ file, range }) =>
        !isAsIs(file, range) &&
        !named.some((claim) => claim.file === file && claim.range.start <= range.start && range.end <= claim.range.end),
    );
    const limit = Math.min(room, selection.spent + MAX_TOTAL);
    const maxFiles = selection.files.length + MAX_FURTHER_FILES;
    for (const [at, { file, range }] of [...named, ...pointed].slice(0, MAX_RANGES).entries()) {
      const used = await remember(known, `${file.path}:${range.start}-${range.end}`, () =>
        findConstants(search, file, range),
      );
      for (const { file: home, symbol } of used) {
        const mayOpen = at < named.length && selection.files.length < maxFiles;
        if (mayOpen || selection.files.includes(home)) selection.add(home, [rangeOf(symbol)], limit);
      }
    }
  };
}
