import type { Collector } from "./collector.js";
import type { Node } from "./nodes.js";
import { isCodeAt } from "./not-code.js";
import { recoverMembers } from "./recover-members.js";

const MODIFIER =
  "pub(?:\\(\\w+\\))?|public|private|internal|protected|open|final|abstract|sealed|static|partial|async|unsafe|" +
  "data|enum|value|inline|suspend|actual|expect|annotation|readonly|fun";
const KEYWORD = "def|fn|func?|function|class|struct|interface|trait|enum|object|protocol|record|type|module";
/** A Go receiver or Kotlin's type parameters, and then a qualifier, may come before the name. */
const DECLARATION = new RegExp(
  String.raw`^(?:(?:${MODIFIER}) )*(?:${KEYWORD}) (?:\([^()\n]*\) |<[^<>\n]*> )?(?:\w+(?:\.|::))*([A-Za-z]\w*)`,
  "gm",
);

export interface RecoveryRules {
  /** Matches the start of an unindented declaration and captures its name, where that is easy. */
  readonly pattern?: RegExp;
  /** Put before a part of a file to make it parse on its own. */
  readonly opening?: string;
  /** The grammar can misread a declaration without reporting an error. */
  readonly always?: boolean;
  /** Methods are recovered too. The language must have `public class Name { … }`. */
  readonly members?: boolean;
  /** A stray quote makes a string of the rest of the file, so a declaration counts even in a string, if not in a heredoc. */
  readonly inStrings?: boolean;
}

interface Part {
  readonly name: string | undefined;
  readonly row: number;
  /** Up to the next unindented declaration. */
  readonly text: string;
}

function splitAtDeclarations(root: Node, rules: RecoveryRules, out: Collector): Part[] {
  const { text } = out.file;
  const isDeclaration = ({ index }: RegExpExecArray): boolean =>
    isCodeAt(root, index) ||
    (rules.inStrings === true && /string/.test(root.descendantForIndex(index, index + 1)?.type ?? ""));
  const matches = [...text.matchAll(rules.pattern ?? DECLARATION)].filter(isDeclaration);
  let row = 0;
  return matches.map((match, index) => {
    row += text.slice(matches[index - 1]?.index ?? 0, match.index).split("\n").length - 1;
    return { name: match.slice(1).find(Boolean), row, text: text.slice(match.index, matches[index + 1]?.index) };
  });
}

/**
 * One syntax error can swallow the rest of a file. Each swallowed declaration is parsed on its own, and failing
 * that, its head alone. Returns the row of the first named declaration that is still missing.
 */
export function recover(
  root: Node,
  rules: RecoveryRules,
  out: Collector,
  visit: (root: Node) => void,
): number | undefined {
  if (!root.hasError && !rules.always) return undefined;
  const { opening = "" } = rules;
  const parts = splitAtDeclarations(root, rules, out);
  const missing = (): Part[] => {
    const names = new Set(out.symbols.filter(({ owner, exported }) => exported || !owner).map(({ name }) => name));
    return parts.filter(({ name, row }) => !out.readRows.has(row) && !(name && names.has(name)));
  };
  for (const { text, row } of missing()) out.read(opening + text, row, visit);
  for (const { text, row } of missing()) {
    const brace = text.indexOf("{");
    if (brace <= 0) continue;
    out.read(`${opening}${text.slice(0, brace)}{\n}\n`, row, visit);
    out.extend(row, row + text.slice(0, Math.max(brace, text.lastIndexOf("}"))).split("\n").length);
  }
  if (rules.members && root.hasError) recoverMembers(out, visit);
  return root.hasError ? missing().find(({ name }) => name)?.row : undefined;
}
