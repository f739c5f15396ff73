import { type ParseError, type ParserOptions, type ParserPlugin, parse } from "@babel/parser";
import type { Statement } from "@babel/types";
import { meter } from "./metered-text.js";
import type { Span } from "./spans.js";

/** `dts` is a TypeScript declaration file. */
export type Dialect = "js" | "ts" | "tsx" | "dts";

export interface Tree {
  readonly statements: readonly Statement[];
  readonly comments: readonly Span[];
}

/** Babel recovers from some faults, so an attempt may have both a tree and a fault. */
export interface Attempt {
  readonly tree?: Tree;
  readonly fault?: Fault;
}

export interface Fault {
  /** The offset. Absent if the code is nested so deeply that Babel overflowed its stack or was stopped by `meter`. */
  readonly pos?: number;
  readonly reasonCode?: string;
  readonly message: string;
}

const LONG_TEXT = 50_000;
/**
 * The errors that Babel recovers from and that we report. Others, such as a name declared twice, leave the tree sound.
 */
const SYNTAX_ERROR =
  /^(MissingSemicolon|Unexpected(Token|Keyword|ImportExport)$|Unterminated|InvalidLhs|InvalidCoverInit|MissingClosingTag|UnwrappedAdjacent)/;
const PROPOSALS: ParserPlugin[] = [
  "decoratorAutoAccessors",
  "deprecatedImportAssert",
  "deferredImportEvaluation",
  "explicitResourceManagement",
  "exportDefaultFrom",
  "sourcePhaseImports",
];

/**
 * Parses code that starts at `startIndex` in its file. If every set of options fails, the fault is from the parse that
 * got furthest.
 */
export function parseCode(code: string, dialect: Dialect, startIndex = 0): Attempt {
  let furthest: Fault | undefined;
  let recovered: Tree | undefined;
  for (const options of listOptions(dialect)) {
    let fault: Fault | undefined;
    try {
      const { program, comments, errors } = parseLeniently(code, { ...options, startIndex, startColumn: 0 });
      const tree = { statements: program.body, comments: (comments ?? []) as readonly Span[] };
      fault = errors?.find(({ reasonCode }) => SYNTAX_ERROR.test(reasonCode));
      if (!fault) return { tree };
      recovered ??= tree;
    } catch (error) {
      if (error instanceof RangeError) return { fault: { message: "nested too deeply to parse" } };
      fault = error as Fault;
    }
    if (!furthest || (fault.pos ?? 0) > (furthest.pos ?? 0)) furthest = fault;
  }
  return { tree: recovered, fault: furthest };
}

/** Babel spends far longer on an error than on a token, so a long text of nothing but errors stops at its first. */
function parseLeniently(code: string, options: ParserOptions): ReturnType<typeof parse> {
  try {
    if (code.length > LONG_TEXT) return parse(meter(code), { ...options, errorRecovery: false });
  } catch (error) {
    if (SYNTAX_ERROR.test((error as Partial<ParseError>).reasonCode ?? "")) throw error;
  }
  return parse(meter(code), options);
}

/** The usual reading of the dialect, then one with Flow, legacy decorators and sloppy mode. */
function listOptions(dialect: Dialect): ParserOptions[] {
  const syntax: ParserPlugin[] = dialect === "js" || dialect === "tsx" ? [...PROPOSALS, "jsx"] : [...PROPOSALS];
  if (dialect !== "js") syntax.push(["typescript", { dts: dialect === "dts" }]);
  const flow: ParserPlugin[] = dialect === "js" ? [["flow", { all: true }]] : [];
  const lenient: ParserOptions = {
    errorRecovery: true,
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
  };
  return [
    { ...lenient, sourceType: "module", plugins: [...syntax, "decorators"] },
    { ...lenient, sourceType: "unambiguous", plugins: [...syntax, ...flow, "decorators-legacy"] },
  ];
}
