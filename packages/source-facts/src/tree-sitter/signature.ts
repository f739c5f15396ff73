import { shorten } from "../text/doc-text.js";
import { SLASH_COMMENT } from "../text/literals.js";

const MAX_SIGNATURE = 200;
/** Enough of a head to fill a signature, however many comments and defaults it holds. */
const MAX_HEAD = 4000;
const STRING = String.raw`"""[\s\S]*?"""|"(?:\\.|[^"\\])*"`;
const QUOTED = String.raw`'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'`;
const OTHER = String.raw`[-=]>|[=!<>]=|\w+|[\s\S]`;

/** `plain` has no default arguments, and its `'` and `=` belong to types. `dash` is the same, with `--` comments. */
export type Syntax = "hash" | "slash" | "plain" | "dash";

const TOKENS: Readonly<Record<Syntax, RegExp>> = {
  hash: new RegExp(`(#.*)|${STRING}|${QUOTED}|${OTHER}`, "g"),
  slash: new RegExp(`(${SLASH_COMMENT.source})|${STRING}|${QUOTED}|${OTHER}`, "g"),
  plain: new RegExp(`(${SLASH_COMMENT.source})|${STRING}|${OTHER}`, "g"),
  dash: new RegExp(`(--.*)|${STRING}|${OTHER}`, "g"),
};

function dropCommentsAndValues(head: string, syntax: Syntax): string {
  const open: string[] = [];
  let kept = "";
  let previous = "";
  let valueDepth: number | undefined;
  for (const [token, comment] of head.matchAll(TOKENS[syntax])) {
    if (comment) continue;
    if (/^[([{]$/.test(token) || (token === "<" && /\w/.test(previous))) open.push(token);
    else if (token === ">" && open.at(-1) === "<") open.pop();
    else if (/^[)\]}]$/.test(token)) while (open.pop() === "<");
    previous = token;
    if (valueDepth !== undefined) {
      if (open.length > valueDepth || (open.length === valueDepth && token !== ",")) continue;
      valueDepth = undefined;
    }
    if (token === "=" && (syntax === "hash" || syntax === "slash") && open.length > 0) {
      kept += kept.endsWith(" ") ? "= …" : "=…";
      valueDepth = open.length;
    } else if (/^["']./s.test(token)) {
      // Python quotes the types that it refers to ahead of their definition.
      kept += syntax === "hash" && /(:|->)\s*$/.test(kept.slice(-8)) ? token.slice(1, -1) : "…";
    } else kept += token;
  }
  return kept;
}

/** One line from a declaration's head, without comments, annotations, default values or strings. */
export function tidySignature(head: string, syntax: Syntax): string {
  const line = dropCommentsAndValues(head.slice(0, MAX_HEAD), syntax)
    .replace(/\s+/g, " ")
    .replace(/(@[A-Z][\w.]*(\([^()]*\))?|#\[[^\]]*\]|(?<=[(,] ?)\[[A-Z][^\]]*\](?= )) ?/g, "")
    .replace(/([([]|(?<=\w)<) /g, "$1")
    .replace(/,? ?([)\]])|, ?(>)| (,)/g, "$1$2$3")
    .replace(/ where .*|[ :;={]+$/, "")
    .trim();
  return shorten(line, MAX_SIGNATURE).replace(/( ?= ?…)?…$/, "…");
}
