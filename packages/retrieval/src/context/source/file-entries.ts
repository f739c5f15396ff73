// The files of an answer with source: those that have excerpts, and a few that are only pointed to.
import { namesFile } from "../named/find-named.js";
import type { ContextFile } from "../types.js";
import { isMet } from "./cut.js";
import type { Found } from "./found.js";
import { outlineOf } from "./outline.js";
import type { Selection } from "./selection.js";

export interface Listing {
  /** The files with source that the request asked for, as against ranked source and constants. */
  readonly asked: readonly string[];
  /** The files that were searched for what the request describes. In the others, no further match is of interest. */
  readonly searched: ReadonlySet<string>;
  /** How many good matches beside the leading files are listed, with or without source. */
  readonly pointers: number;
  /** In characters, for all outlines. */
  readonly forOutlines: number;
  /** The most leading files that are listed without source. */
  readonly maxLeading: number;
}

function listPaths(
  { leading, others }: Found,
  selection: Selection,
  { asked, pointers, maxLeading }: Listing,
): string[] {
  const excerpted = selection.files.map(({ path }) => path);
  const keep = (matches: Found["others"], count: number): string[] =>
    matches.map(({ path }) => path).filter((path, place) => place < count || excerpted.includes(path));
  return [...new Set([...keep(leading, maxLeading), ...asked, ...keep(others, pointers), ...excerpted])];
}

export async function listFiles(found: Found, selection: Selection, listing: Listing): Promise<ContextFile[]> {
  const { search, named, plan } = found;
  const isShown = selection.snapshot();
  const unmet = plan.claims.filter((claim) => !isMet(claim, selection));
  const keyed = named.files.filter(({ file }) => file.reading === "keys");
  const outlined = [
    ...unmet.map(({ file, range }) => ({ file, range })),
    ...keyed.flatMap(({ file, ranges }) =>
      (ranges.length > 0 ? ranges : [{ start: 1, end: file.lines.count }]).map((range) => ({ file, range })),
    ),
  ];
  const forOutline = listing.forOutlines / new Set(outlined.map(({ file }) => file)).size;
  const files: ContextFile[] = [];
  for (const path of listPaths(found, selection, listing)) {
    const [file, entry] = [await search.ranking.read(path), await found.describe(path)];
    const ranges = outlined.filter((each) => each.file === file).map(({ range }) => range);
    const isSettled = selection.files.includes(file) && !listing.searched.has(path);
    const isWhole = plan.claims.some((claim) => claim.file === file && claim.kind === "file" && !unmet.includes(claim));
    files.push({
      ...entry,
      ...(isSettled && { symbols: entry.symbols.filter(({ line }) => isShown(path, line)) }),
      ...selection.sourceOf(file),
      ...(file.reading === "text" && namesFile(named, path) && { lines: file.lines.count }),
      ...(isWhole && { whole: true }),
      ...(ranges.length > 0 && outlineOf(file, ranges, isShown, forOutline)),
      ...(file.reading !== "text" && { withheld: file.reading }),
    });
  }
  return files;
}
