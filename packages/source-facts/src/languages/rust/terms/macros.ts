// Macros and attributes. The grammar gives their arguments as bare tokens, so those are parsed again where they are
// expressions, statements or items, and read one by one where they are not.
import type { TermId } from "../../../occurrences/terms.js";
import { childOf, type Node } from "../../../tree-sitter/nodes.js";
import { childrenOf } from "../../../tree-sitter/term-items.js";
import { declareAt, fieldOf } from "../../../tree-sitter/term-nodes.js";
import type { ReadItem, Terms } from "../../../tree-sitter/term-rules.js";
import { readMatch } from "./expressions.js";
import { readPath } from "./paths.js";
import { bindBranches } from "./select.js";

/** The macros whose first string may name variables, as in `"{total:>width$}"`. */
const FORMATS =
  /^(format(_args)?|e?print(ln)?|write(ln)?|panic|unreachable|todo|unimplemented|(debug_)?assert(_eq|_ne)?|trace|debug|info|warn|error|anyhow|bail|ensure)$/;
const HOLE = /\{\{|\\u\{|(?:\{(?=[\p{L}\p{N}_]+[:}])|[:<^>.](?=[\p{L}\p{N}_]+\$))([\p{L}_][\p{L}\p{N}_]*)/gu;
/** These hold code for another place, whose names mean nothing here. */
const TEMPLATES = /^(quote\w*|parse_quote\w*|stringify|cfg)$/;
const DECLARES = /^(let|mut|for|ref)$/;
const MAX_TOKEN_DEPTH = 64;

/** `lazy_static!` differs from Rust only by a word. */
function innerOf(tokens: Node, terms: Terms): string {
  return terms
    .text(tokens)
    .slice(1, -1)
    .replace(/\bstatic ref /g, "static     ");
}

/** Keeps the tokens from being read as names. Their comments and strings are still read. */
function claimTokens(tokens: Node, terms: Terms): void {
  for (const token of tokens.descendantsOfType(["identifier", "self", "metavariable"])) terms.claim(token);
}

function tokensIn(tokens: Node): Node[] {
  return tokens.children.filter(({ type }) => !type.endsWith("comment"));
}

/** A name after `.` or `::` is a member of what precedes it, and one before parentheses is called. */
function readTokens(tokens: Node, terms: Terms, depth = 0, all = tokensIn(tokens)): void {
  const { out } = terms;
  const texts = all.map((token) => (token.childCount > 0 ? (token.firstChild?.type ?? "") : terms.text(token)));
  let last: TermId | undefined;
  for (const [at, token] of all.entries()) {
    const [before = "", text = "", after = ""] = [texts[at - 1], texts[at], texts[at + 1]];
    const receiver = before === "." || before === "::" ? (last ?? out.unknown) : undefined;
    if (token.type.startsWith("token_")) {
      if (depth < MAX_TOKEN_DEPTH && !(text === "{" && readStatements(token, "{}", terms)))
        readTokens(token, terms, depth + 1);
      const [start, end] = [token.startIndex, token.endIndex];
      const callee = text === "(" ? last : undefined;
      last =
        callee === undefined ? callee : out.add({ kind: "call", at: start, end, callee, arguments: [out.unknown] });
    } else if (text === "self" || text === "Self") last = out.add({ kind: "self", at: token.startIndex });
    else if (token.type === "identifier" || /^(\$?crate|super|default)$/.test(text)) {
      const isKey = receiver === undefined && (after === ":" || after === "=" || before === "fn");
      if (DECLARES.test(before) && texts[at - 2] !== "&" && /^(=|:|in|;)$/.test(after))
        last = declareAt(terms, "variable", token, token, { from: token.endIndex });
      else if (isKey) last = terms.name(token, "value", out.unknown);
      else if (text === "$crate") last = out.name("crate", token.startIndex + 1, "type");
      else last = terms.name(token, after === "!" ? "macro" : after === "::" ? "type" : "value", receiver);
    } else if (text !== "." && text !== "::") last = undefined;
  }
}

/** `edges` replace the brackets: braces make a scope, and spaces let items belong to the module around the macro. */
function readStatements(tokens: Node, edges: string, terms: Terms): boolean {
  const text = `${edges[0]}${innerOf(tokens, terms)}${edges[1]}\n`;
  const isRead = terms.readPart(text, tokens.startIndex, () => true) === true;
  if (isRead) claimTokens(tokens, terms);
  return isRead;
}

function readHoles(string: Node | undefined, labels: ReadonlySet<string>, terms: Terms): void {
  for (const { 1: name, index } of string ? terms.text(string).matchAll(HOLE) : []) {
    if (!string || !name || labels.has(name)) continue;
    const [at, end] = [string.startIndex + index, string.startIndex + terms.text(string).indexOf("}", index) + 1];
    terms.out.hole(terms.value(string), terms.out.name(name, at + 1), at, end);
  }
}

/** The tokens as the items of a list. In `format!("{sum}", sum = total)`, `sum` is a label. */
function readArguments(tokens: Node, isFormat: boolean, terms: Terms): TermId[] | undefined {
  return terms.readPart(`[${innerOf(tokens, terms)}];`, tokens.startIndex, (root) => {
    const nodes = childrenOf(root.firstNamedChild?.firstNamedChild ?? root);
    const labels = new Set<string>();
    const values = nodes.map((node) => {
      const label = node.type === "assignment_expression" ? fieldOf(node, "left") : undefined;
      const assignment = terms.itemOf(node, "assign");
      if (label?.type !== "identifier" || !assignment) return terms.value(node);
      terms.skip(assignment);
      labels.add(terms.text(label));
      terms.name(label, "label");
      return terms.value(fieldOf(node, "right"));
    });
    if (isFormat) for (const node of nodes) if (node.type.endsWith("string_literal")) readHoles(node, labels, terms);
    return values;
  });
}

/** `matches!(value, pattern)` as `match value {pattern => ()}`. */
function readMatches(tokens: Node, terms: Terms): TermId[] | undefined {
  const commas = tokens.children.filter(({ type }) => type === ",").map((each) => each.startIndex - tokens.startIndex);
  const text = terms.text(tokens);
  const [value, pattern] = [text.slice(1, commas[0]), text.slice((commas[0] ?? 0) + 1, -1).replace(/,\s*$/, "")];
  const start = tokens.startIndex - "match".length;
  return terms.readPart(`match ${value}{${pattern}\n=>()}`, start, (root) => {
    const item = terms.itemOf(root.firstNamedChild?.firstNamedChild ?? root, "match");
    if (item) terms.skip(item);
    return item ? [readMatch(item.node, terms, tokens.endIndex)] : [];
  });
}

const readMacroCall: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const [path, tokens] = [fieldOf(node, "macro"), childOf(node, "token_tree")];
  const callee = readPath(path, "macro", terms);
  const name = terms.text(fieldOf(path, "name") ?? path ?? node);
  if (!tokens) return undefined;
  let values: TermId[] | undefined = [];
  const isBraced = tokens.firstChild?.type === "{";
  if (/^select(_biased)?$/.test(name) && tokens.children.some(({ type }) => type === "=>"))
    readTokens(tokens, terms, 0, bindBranches(tokensIn(tokens).slice(1, -1), terms));
  else if (!TEMPLATES.test(name) && !(isBraced && readStatements(tokens, "  ", terms))) {
    values = name.endsWith("matches") ? readMatches(tokens, terms) : readArguments(tokens, FORMATS.test(name), terms);
    if (!values && !readStatements(tokens, "{}", terms)) readTokens(tokens, terms);
  }
  if (values) claimTokens(tokens, terms);
  if (name === "vec" && values) return out.add({ kind: "list", parts: values });
  const call = out.add({ kind: "call", at: node.startIndex, end: node.endIndex, callee, arguments: values ?? [] });
  return /^(panic|unreachable|todo|unimplemented|bail)$/.test(name) ? out.nothing : call;
};

const readDefinition: ReadItem = ({ node }, terms) => {
  const id = declareAt(terms, "function", node, fieldOf(node, "name"), {}, { isMacro: true });
  for (const rule of childrenOf(node)) {
    const [left, right] = [fieldOf(rule, "left"), fieldOf(rule, "right")];
    if (left) {
      claimTokens(left, terms);
      terms.out.comment(left.startIndex, left.endIndex);
    }
    if (right && !readStatements(right, "{}", terms)) readTokens(right, terms);
  }
  return id;
};

/** Only `derive` is known to take names of code. The words of any other attribute match by name alone. */
const readAttribute: ReadItem = ({ node }, terms) => {
  const { out } = terms;
  const attribute = childOf(node, "attribute");
  const [path, tokens] = [attribute?.firstNamedChild ?? undefined, fieldOf(attribute, "arguments")];
  const callee = readPath(path, "macro", terms);
  const isDerive = path !== undefined && terms.text(path) === "derive";
  const values = tokens && isDerive ? readArguments(tokens, false, terms) : undefined;
  const strings = (tokens?.descendantsOfType("string_literal") ?? []).map((each) => terms.value(each));
  if (tokens) claimTokens(tokens, terms);
  const [at, end] = [node.startIndex, node.endIndex];
  const call = out.add({ kind: "call", at, end, callee, arguments: values ?? strings });
  if (node.type === "attribute_item") out.annotate(call, at, end);
  return undefined;
};

export const MACROS: Readonly<Record<string, ReadItem>> = {
  "macro-call": readMacroCall,
  "macro-definition": readDefinition,
  attribute: readAttribute,
};
