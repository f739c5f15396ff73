import { type Area, areaOfDirectory, areaWithoutCode } from "../area.js";
import { nameOf } from "../paths.js";
import { isBelowPlaceFor } from "./bulk.js";
import type { RankedFile } from "./rank-files.js";
import type { DirectoryInput, DirectoryKind } from "./types.js";

const KINDS: Readonly<Record<Area, DirectoryKind>> = {
  product: "product",
  tooling: "tooling",
  docs: "docs",
  example: "examples",
  test: "tests",
};

/** Tests are code, or scenarios in a format of their own. Documents and settings are none. */
function mayHoldTests({ children, folded, traitsOf }: DirectoryInput, files: readonly RankedFile[]): boolean {
  const names = [...files.map(({ name }) => name), ...folded.flatMap((each) => each.files)];
  const mayBeTest = (name: string): boolean => /^(source|other)$/.test(traitsOf(name).kind);
  return names.some(mayBeTest) || children.some(({ kind }) => kind === "tests");
}

export function directoryKindOf(input: DirectoryInput, files: readonly RankedFile[]): DirectoryKind {
  const { dir, children } = input;
  const named = areaOfDirectory(dir);
  const instead = named === "test" ? areaWithoutCode(dir) : undefined;
  const area = instead && !mayHoldTests(input, files) ? instead : named;
  if (area !== "product") return KINDS[area];
  const code = files.filter(({ isProduct }) => isProduct).length;
  const codeBelow = children.reduce((sum, { region }) => sum + region.files, 0);
  if (code + codeBelow > 0) return "product";
  const bulk = [...files.map((file) => file.bulk), ...children.map(({ kind }) => kind)].find(
    (kind) => kind === "migrations" || kind === "locales",
  );
  // A directory such as `db` or `config` holds more than the bulk files in one of its subdirectories.
  if (bulk && isBelowPlaceFor(bulk, dir)) return bulk;
  const source = files.filter(({ kind }) => kind === "source");
  const isGenerated =
    children.every(({ kind }) => kind === "generated") && source.every(({ facts }) => facts.unparsed === "generated");
  return isGenerated && source.length + children.length > 0 ? "generated" : "product";
}

/** The label, such as `tests`, that marks a directory as not product code. Undefined if its name already says so. */
export function wordFor(dir: string, kind: string): string | undefined {
  const isEvident = nameOf(dir)
    .toLowerCase()
    .includes(kind.slice(0, Math.min(6, kind.length - 1)));
  return kind === "product" || isEvident ? undefined : kind;
}
