import { ancestorsOf, type Config, ROOT } from "@project-map/core-model";

export type PathMatcher = (path: string) => boolean;

/** As in .gitignore: a glob with no slash before its end matches at any depth. */
function normalise(glob: string): string {
  const slashed = glob.replace(/\\(?=[\w.*])/g, "/").replace(/(?<!\/)\/+$/, "");
  // Plain parentheses, as in the route group `(shop)`, would be read as a regular expression's.
  const bare = slashed.replace(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
  return bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
}

/**
 * Matches a path if a glob matches it or a directory above it. A glob that starts with `!` makes an exception.
 * Both are compared in one Unicode form, because macOS often stores names in another than people type.
 */
export async function compileGlobs(globs: readonly string[]): Promise<PathMatcher> {
  if (globs.length === 0) return () => false;
  const { default: micromatch } = await import("micromatch");
  const compile = (list: readonly string[]): PathMatcher => {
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
    return (path) => test(path) || ancestorsOf(path).some(test);
  };
  const matches = compile(globs.filter((glob) => !glob.startsWith("!")));
  const excepted = compile(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => matches(path) && !excepted(path);
}

/** The config's `ignore` and `include`, of which `include` wins. */
export async function compileConfigGlobs(config: Config): Promise<{ isKept: PathMatcher; isIncluded: PathMatcher }> {
  const [isIgnored, isIncluded] = await Promise.all([compileGlobs(config.ignore), compileGlobs(config.include)]);
  return { isKept: (path) => !isIgnored(path) || isIncluded(path), isIncluded };
}
