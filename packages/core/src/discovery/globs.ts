import { ancestorsOf, type Config, ROOT } from "@project-map/core-model";

export type PathMatcher = (path: string) => boolean;

/** As in .gitignore: a glob with no slash before its end matches at any depth. */
function normalise(glob: string): string {
  const slashed = glob.replace(/\\(?=[\w.*])/g, "/").replace(/(?<!\/)\/+$/, "");
  // Plain parentheses, as in the route group `(shop)`, would be read as a regular expression's.
  const bare = slashed.replace(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
  return bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
}

/** The directory that a glob names before its first wildcard, and how many levels below that it can match. */
export function startOfGlob(glob: string): { start: string; depth: number } {
  const steps = glob.startsWith("!") ? [] : normalise(glob).split("/");
  const at = steps.findIndex((step) => /[*?[{(\\]/.test(step));
  const [plain, wild] = at < 0 ? [steps, []] : [steps.slice(0, at), steps.slice(at)];
  return { start: plain.join("/"), depth: wild.includes("**") ? Number.POSITIVE_INFINITY : wild.length };
}

/** Matches a directory that a glob names itself. Neither `vendor` nor `vendor/**` names what lies in `vendor`. */
export function compileNaming(globs: readonly string[]): Promise<PathMatcher> {
  const exact = globs.map((glob) => (glob.startsWith("!") ? glob : glob.replace(/\/\*\*(\/\*?)?$/, "/")));
  return compileGlobs(exact, false);
}

/**
 * Matches a path if a glob matches it or, with `isInherited`, a directory above it. A glob that starts with `!` makes an
 * exception. Both are compared in one Unicode form, because macOS often stores names in another than people type.
 */
export async function compileGlobs(globs: readonly string[], isInherited = true): Promise<PathMatcher> {
  if (globs.length === 0) return () => false;
  const { default: micromatch } = await import("micromatch");
  const compile = (list: readonly string[], looksAbove = true): PathMatcher => {
    const matchers = list
      .map(normalise)
      .filter(Boolean)
      .map((glob) => micromatch.matcher(glob.normalize(), { dot: true }));
    const known = new Map<string, boolean>([[ROOT, false]]);
    const test = (path: string): boolean => {
      if (!known.has(path))
        known.set(
          path,
          matchers.some((matches) => matches(path.normalize())),
        );
      return known.get(path) === true;
    };
    return (path) => test(path) || (looksAbove && ancestorsOf(path).some(test));
  };
  const matches = compile(
    globs.filter((glob) => !glob.startsWith("!")),
    isInherited,
  );
  const excepted = compile(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => matches(path) && !excepted(path);
}

/** The config's `ignore` and `include`, of which `include` wins. */
export async function compileConfigGlobs(config: Config): Promise<{ isKept: PathMatcher; isIncluded: PathMatcher }> {
  const [isIgnored, isIncluded] = await Promise.all([compileGlobs(config.ignore), compileGlobs(config.include)]);
  return { isKept: (path) => !isIgnored(path) || isIncluded(path), isIncluded };
}
