import { type Attempt, type Dialect, parseCode, type Tree } from "./parse-code.js";
import type { Span } from "./spans.js";

export interface Recovered extends Tree {
  /** The top-level statements that could not be parsed. */
  readonly broken: readonly Span[];
}

const STATEMENT_START =
  "(?:import|export|(?:async )?function|(?:abstract )?class|const|let|var|interface|type|enum|declare|namespace|module|exports)\\b|/\\*\\*|@\\w";
const CLOSERS: Readonly<Record<string, string>> = { UnterminatedTemplate: "`", UnterminatedComment: "*/" };
/** A piece that fails is retried with more text, until the retries add up to this many times the file's length. */
const SPARE_WORK = 4;
/**
 * An error takes Babel as long as a page of code. After this many, declarations are read from their first words only.
 */
const MAX_FAULTS = 100;
/** A comment that starts a line. One that is never closed runs to the end. */
const COMMENT = /^([ \t]*)(\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S])))/gm;

/**
 * Reads a file that does not parse, by cutting it wherever a declaration starts a line and parsing each piece. An error
 * then loses at most one declaration, and usually only the body or member that it is in.
 */
export function recover(text: string, dialect: Dialect): Recovered {
  const cuts = findCuts(text);
  const trees: Tree[] = [];
  const broken: Span[] = [];
  let faults = 0;
  let spare = SPARE_WORK * text.length;

  /**
   * A cut may fall inside a template or comment. Extends the piece to where that closes, and returns it if it parses.
   */
  const extend = (start: number, last: number, { fault }: Attempt): { tree: Tree; last: number } | undefined => {
    let closer = CLOSERS[fault?.reasonCode ?? ""];
    for (let next = last; closer && spare > 0 && next < cuts.length - 1; ) {
      const close = text.indexOf(closer, cuts[next]);
      while (next < cuts.length - 1 && (close < 0 || (cuts[next] ?? 0) <= close)) next++;
      const code = text.slice(start, cuts[next]);
      spare -= code.length;
      const longer = parseCode(code, dialect, start);
      if (longer.tree && !longer.fault) return { tree: longer.tree, last: next };
      closer = CLOSERS[longer.fault?.reasonCode ?? ""];
    }
    return undefined;
  };

  for (let last = 1; last < cuts.length; last++) {
    const start = cuts[last - 1] ?? 0;
    const code = text.slice(start, cuts[last]);
    const attempt: Attempt = faults < MAX_FAULTS ? parseCode(code, dialect, start) : {};
    const longer = extend(start, last, attempt);
    const whole = longer?.tree ?? attempt.tree;
    const tree = whole ?? (attempt.fault && parseOutline(code, dialect, start));
    if (attempt.fault && !longer) faults++;
    last = longer?.last ?? last;
    trees.push(whole ?? { statements: tree?.statements ?? [], comments: guessComments(code, start) });
    if (!tree) broken.push({ start, end: start + code.trimEnd().length });
  }
  return {
    statements: trees.flatMap(({ statements }) => statements),
    comments: trees.flatMap(({ comments }) => comments),
    broken,
  };
}

/**
 * The offsets to cut at, including 0 and the text's length. It allows for a component's script being indented as a
 * whole, and never cuts between a decorator and its class.
 */
function findCuts(text: string): number[] {
  const first = Math.max(0, text.search(/\S/));
  const indent = Math.min(8, first - (text.lastIndexOf("\n", first) + 1));
  const starts = [...text.matchAll(new RegExp(`(?<=^[ \\t]{0,${indent}})(?:${STATEMENT_START})`, "gm"))];
  const cuts = starts.filter((_, i) => starts[i - 1]?.[0][0] !== "@").map(({ index }) => index);
  return [...new Set([0, ...cuts, text.length])];
}

/**
 * Parses a declaration with its function bodies blanked and, if that still fails, without the member that has the
 * error.
 */
function parseOutline(code: string, dialect: Dialect, start: number): Tree | undefined {
  const outline = blankBodies(code);
  const { tree, fault } = parseCode(outline, dialect, start);
  const indent = /\{\n+([ \t]{1,16})\S/.exec(outline)?.[1];
  if (tree || fault?.pos === undefined || !indent) return tree;
  const at = fault.pos - start;
  const starts = [...outline.matchAll(new RegExp(`^${indent}[^\\s)}\\]*]`, "gm"))].map(({ index }) => index);
  const last = starts.findLastIndex((index) => index <= at);
  // An unclosed bracket is only reported in the next member, so the one before is tried too.
  for (const i of [last, last - 1].filter((i) => i >= 0)) {
    const [from = 0, to = outline.lastIndexOf("}")] = starts.slice(i, i + 2);
    const rest = outline.slice(0, from).padEnd(to) + outline.slice(to);
    const mended = to > from ? parseCode(rest, dialect, start).tree : undefined;
    if (mended) return mended;
  }
  return undefined;
}

/**
 * Blanks function bodies. A body is the more deeply indented lines after a line that has parameters and ends in `{`.
 */
function blankBodies(code: string): string {
  let headIndent: number | undefined;
  const blankLine = (line: string): string => {
    const indent = line.search(/\S/);
    if (headIndent !== undefined && (indent < 0 || indent > headIndent)) return " ".repeat(line.length);
    const head = line.trim();
    headIndent = head.endsWith(" {") && head.includes(")") && !/\bclass\b|[:,] \{$/.test(head) ? indent : undefined;
    return line;
  };
  return code.split("\n").map(blankLine).join("\n");
}

function guessComments(code: string, offset: number): Span[] {
  return [...code.matchAll(COMMENT)].map(({ index, 0: whole, 1: indent = "" }) => ({
    start: offset + index + indent.length,
    end: offset + index + whole.length,
  }));
}
