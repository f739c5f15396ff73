// Which files a runner's config takes. A runner passes over any other file, even one that it is given by name.
import { isWithin, pathBelow, resolvePath } from "@project-map/core-model";
import { compileGlob } from "../../../resolution/compile-glob.js";

export type Runner = "vitest" | "jest" | "playwright" | "cypress" | "mocha" | "node" | "bun" | "deno" | "ava";

export interface Pattern {
  readonly glob?: string;
  readonly regex?: string;
  /** It applies only under some condition. With neither a glob nor a regex, the pattern itself is computed. */
  readonly isUnsure?: true;
  /** The condition, if it reads nothing but these variables, and whether it holds while none of them is set. */
  readonly when?: { readonly variables: readonly string[]; readonly holdsUnset: boolean } | undefined;
}

/** One config, or one of its projects. */
export interface Selection {
  readonly name?: string | undefined;
  /** From the config's directory. Null if it is computed. */
  readonly root?: string | null | undefined;
  /** The directories below the root that are searched, if not all. */
  readonly folders?: readonly Pattern[] | undefined;
  /** Absent where the runner's default holds. */
  readonly include?: readonly Pattern[] | undefined;
  readonly exclude?: readonly Pattern[] | undefined;
}

export interface RunnerConfig {
  readonly runner: Runner;
  readonly selections: readonly Selection[];
  /** Globs for the directories or configs of further projects. */
  readonly projects?: readonly string[] | undefined;
}

/** `named` if one of the config's own patterns takes the file, and `taken` if the runner's default does. */
export type Verdict = "named" | "taken" | "unsure" | "refused";

const USUAL_NAME = "[._](test|spec)\\.[cm]?[jt]sx?$";
const DEFAULTS: Readonly<Record<Runner, string>> = {
  vitest: "\\.(test|spec)\\.[cm]?[jt]sx?$",
  jest: "(/__tests__/.*|[./](test|spec))\\.[cm]?[jt]sx?$",
  playwright: "\\.(test|spec)\\.[cm]?[jt]sx?$",
  cypress: "/cypress/e2e/.*\\.cy\\.[jt]sx?$",
  mocha: "/test/",
  node: "/test/|[./_-]test\\.[cm]?[jt]s$|/test-[^/]*$",
  bun: USUAL_NAME,
  deno: "[./_]test\\.[cm]?[jt]sx?$|/__tests__/",
  ava: `/(tests?|__tests__)/|${USUAL_NAME}`,
};
/** A repeated group that holds a repetition or a choice, which can take exponential time to match. */
const SLOW_REGEX = /\([^()]*[*+|}][^()]*\)[*+{]|\)\)[*+{]/;
const MAX_WILDCARDS = 8;

/** Undefined if the pattern cannot be tried. `file` is relative to the selection's root. */
export function matches({ glob, regex }: Pattern, file: string, path: string): boolean | undefined {
  const written = glob ?? regex;
  if (!written || (written.match(/[*+]+/g) ?? []).length > MAX_WILDCARDS) return undefined;
  try {
    if (regex !== undefined) {
      const anchored = /^\^?<rootDir>/.test(regex);
      const source = regex.replace(/^\^?<rootDir>/, "^");
      return SLOW_REGEX.test(source) ? undefined : new RegExp(source).test(`/${anchored ? file : path}`);
    }
    const own = written.replace(/^(?:<rootDir>\/|\.\/)+/, "").replace(/\/$/, "");
    return [own, `${own}/**`].some((each) => compileGlob(each)(file));
  } catch {
    return undefined;
  }
}

/** Settles the conditions on variables that a command does not set. */
export function settlePatterns(
  patterns: readonly Pattern[] | undefined,
  env: readonly string[],
): Pattern[] | undefined {
  return patterns?.flatMap((pattern) => {
    const { glob, regex, when } = pattern;
    if (!when || when.variables.some((name) => env.some((variable) => variable.startsWith(`${name}=`)))) return pattern;
    return when.holdsUnset ? { glob, regex } : [];
  });
}

function judgeList(patterns: readonly Pattern[], file: string, path: string): boolean | undefined {
  const results = patterns.map((pattern) => {
    const result = matches(pattern, file, path);
    return result && pattern.isUnsure ? undefined : result;
  });
  return results.includes(true) || (results.includes(undefined) ? undefined : false);
}

/** `dir` is the config's directory. */
export function judge(test: string, runner: Runner, selection: Selection, dir: string): Verdict {
  const { root = ".", folders, include, exclude = [] } = selection;
  const home = root === null ? undefined : resolvePath(dir, root);
  if (home === undefined) return "unsure";
  if (!isWithin(test, home)) return "refused";
  const file = pathBelow(test, home);
  const isNegated = ({ glob }: Pattern): boolean => glob?.startsWith("!") === true;
  const negated = (include ?? []).filter(isNegated).map((one) => ({ ...one, glob: one.glob?.slice(1) }));
  const isExcluded = judgeList([...exclude, ...negated], file, test);
  const results = [
    folders
      ? folders.some(({ glob }) => /^(<rootDir>|\.)\/?$/.test(glob ?? "")) || judgeList(folders, file, test)
      : true,
    judgeList(include?.filter((one) => !isNegated(one)) ?? [{ regex: DEFAULTS[runner] }], file, test),
    isExcluded === undefined ? undefined : !isExcluded,
  ];
  if (results.includes(false)) return "refused";
  if (results.includes(undefined)) return "unsure";
  return include || folders || home !== dir ? "named" : "taken";
}
