import type * as t from "@babel/types";
import type { SourceFile } from "../../../language.js";
import { storeTerms } from "../../../occurrences/stored-terms.js";
import { languageOf } from "../../../traits/file-traits.js";
import { openFile, type Script } from "../syntax/script.js";
import { touches } from "../syntax/spans.js";
import { readExpression } from "./expressions.js";
import { readStatement } from "./statements.js";
import { readTemplate } from "./templates/read-template.js";
import { readType } from "./types.js";
import { type Readers, spanOf, Walk } from "./walk.js";

const READERS: Readers = { expression: readExpression, statement: readStatement, type: readType };

function namesIn(node: t.Node | null | undefined): string[] {
  if (node && "declaration" in node) return namesIn(node.declaration);
  if (node?.type === "VariableDeclaration") return node.declarations.flatMap(namesIn);
  return node && "id" in node && node.id?.type === "Identifier" ? [node.id.name] : [];
}

/** A declaration file without imports and exports is global as a whole. */
function markGlobals({ terms, globals }: Walk, { dialect, statements }: Script): void {
  const isWhole = dialect === "dts" && !statements.some(({ type }) => /Import|Export/.test(type));
  const spans = isWhole
    ? statements.filter((node) => !("id" in node && node.id?.type === "StringLiteral")).map(spanOf)
    : globals;
  for (let id = 0; id < terms.size && spans.length > 0; id++) {
    const term = terms.get(id);
    if (term.kind === "declaration" && term.inside === undefined && touches(spans, term.at, term.at + 1))
      term.isGlobal = true;
  }
}

/** Babel parses a chain of 10,000 calls, which overflows the stack here. Only the rest of that statement is then lost. */
function readAtTop(walk: Walk, statement: t.Node): void {
  try {
    walk.statement(statement);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    walk.reset();
  }
}

export function readTerms(file: SourceFile): string {
  const { script, component } = openFile(file);
  const { statements, comments, dialect } = script;
  const walk = new Walk(READERS, file.text, dialect !== "js", component && languageOf(file.path));
  for (const { start, end } of comments) walk.terms.comment(start, end);
  for (const statement of statements) {
    walk.top.statements.add(statement);
    for (const name of namesIn(statement)) walk.top.names.add(name);
  }
  for (const statement of statements) readAtTop(walk, statement);
  const finishTemplate = component && readTemplate(walk, component);
  const terms = walk.terms.finish();
  walk.narrowing.dropShadowed();
  finishTemplate?.();
  markGlobals(walk, script);
  return storeTerms(terms, file.text);
}
