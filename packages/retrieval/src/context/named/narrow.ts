// Which of a name's declarations the request means, going by what else it names.
import { findWord, keyOf, shortOwnerOf } from "@project-map/code-graph";
import { codeOf } from "../../graph.js";
import type { Name } from "../request/request.js";
import { type Definition, isProduct, prefer, type Search, toDeclaration } from "../search.js";
import { isInNamedDirectory, type NamedFile } from "./named-files.js";

/** What else the request names. */
export interface Company {
  readonly files: readonly NamedFile[];
  /** The declarations of its other names, where those have few. */
  readonly definitions: readonly Definition[];
}

/** Overloads count once. */
export const countDistinct = (definitions: readonly Definition[]): number =>
  new Set(definitions.map((definition) => keyOf(toDeclaration(definition)))).size;

/** A member of a type, or a function within another. In Go, Rust and C++, a method may lie apart from its type. */
export function isPartOf(part: Definition, { file, symbol }: Definition): boolean {
  if (part.file !== file)
    return (
      shortOwnerOf(part.symbol) === symbol.name && !part.file.facts.symbols.some(({ name }) => name === symbol.name)
    );
  const isInside = part.symbol !== symbol && symbol.line <= part.symbol.line && part.symbol.end <= symbol.end;
  return (
    shortOwnerOf(part.symbol) === symbol.name ||
    (isInside && part.symbol.end - part.symbol.line < symbol.end - symbol.line)
  );
}

/** Those in the named files, types and functions or, failing that, directories. Empty if there are none. */
export function keepNamed(search: Search, all: readonly Definition[], company: Company): readonly Definition[] {
  // A file that picks its own names, as in `cart.ts:total`, picks no others, unless nothing else does.
  const open = company.files.filter(({ names }) => names.length === 0);
  const tests = [
    (each: Definition) =>
      company.definitions.some((other) => isPartOf(each, other)) || open.some(({ file }) => file === each.file),
    (each: Definition) => company.files.some(({ file }) => file === each.file),
    (each: Definition) => isInNamedDirectory(search, each.file.path),
  ];
  return tests.map((test) => all.filter(test)).find((kept) => kept.length > 0) ?? [];
}

/** Those that the named files and declarations are known to use. */
export async function keepUsed(
  { graph }: Search,
  name: Name,
  all: readonly Definition[],
  { files, definitions }: Company,
): Promise<readonly Definition[]> {
  const users = [...files, ...definitions].filter(({ file }) => findWord(file.lines.text, name.text).length > 0);
  if (users.length === 0) return [];
  const isWanted = (path: string): boolean => users.some(({ file }) => file.path === path);
  const { uses } = await codeOf(graph).findUses(all.map(toDeclaration), { isWanted });
  const isNamed = (path: string, line: number): boolean =>
    files.some(({ file }) => file.path === path) ||
    definitions.some(({ file, symbol }) => file.path === path && symbol.line <= line && line <= symbol.end);
  const used = uses.flatMap(({ path, line, definition = -1 }) => (isNamed(path, line) && all[definition]) || []);
  const keys = new Set(used.map((definition) => keyOf(toDeclaration(definition))));
  return all.filter((definition) => keys.has(keyOf(toDeclaration(definition))));
}

/** The product's own before a test's stand-in, and a function, type or constant before the fields of its name. */
export function keepWeightiest(search: Search, all: readonly Definition[]): readonly Definition[] {
  const inCode = prefer(all, ({ file }) => search.ranking.standingOf(file.path) === "code");
  const shipped = prefer(inCode, ({ file }) => isProduct(search, file.path));
  return prefer(
    prefer(shipped, ({ file }) => search.ranking.standingOf(file.path) !== "test"),
    ({ symbol }) => symbol.kind !== "field",
  );
}
