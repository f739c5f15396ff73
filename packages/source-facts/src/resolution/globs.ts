/** The files that may load others by a pattern provide this name, so that a query finds them without a search. */
export const PATTERN_IMPORTS = "imports:by-pattern";

/** The library loads on first use, since few queries meet a glob. */
export async function matchesGlob(path: string, glob: string): Promise<boolean> {
  const { compileGlob } = await import("./compile-glob.js");
  try {
    return compileGlob(glob)(path);
  } catch {
    return false;
  }
}
