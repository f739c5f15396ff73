import type * as t from "@babel/types";
import type { SourceFile } from "../../../language.js";
import { storeTerms } from "../../../occurrences/stored-terms.js";
import { languageOf } from "../../../traits/file-traits.js";
import { openFile } from "../syntax/script.js";
import { readStatement } from "./statements.js";
import { readTemplate } from "./templates/read-template.js";
import { Walk } from "./walk.js";

function namesIn(node: t.Node | null | undefined): string[] {
  if (node && "declaration" in node) return namesIn(node.declaration);
  if (node?.type === "VariableDeclaration") return node.declarations.flatMap(namesIn);
  return node && "id" in node && node.id?.type === "Identifier" ? [node.id.name] : [];
}

export function readTerms(file: SourceFile): string {
  const { script, component } = openFile(file);
  const { statements, comments, dialect } = script;
  const walk = new Walk(file.text, dialect !== "js", component && languageOf(file.path));
  for (const { start, end } of comments) walk.terms.comment(start, end);
  for (const statement of statements) {
    walk.top.statements.add(statement);
    for (const name of namesIn(statement)) walk.top.names.add(name);
  }
  for (const statement of statements) readStatement(walk, statement);
  const finishTemplate = component && readTemplate(walk, component);
  const terms = walk.terms.finish();
  walk.narrowing.dropShadowed();
  finishTemplate?.();
  return storeTerms(terms, file.text);
}
