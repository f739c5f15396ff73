// What a parser that knows nothing of redaction takes for a name in code.
import { languageOf } from "@project-map/source-facts";
import ts from "typescript";
import type { Parser } from "web-tree-sitter";
import { NAME_NODE, openParser } from "../support/grammar.js";

const BY_TYPESCRIPT = ["javascript", "typescript"];
export const PARSED: ReadonlySet<string> = new Set([
  ...BY_TYPESCRIPT,
  ...["python", "go", "rust", "java", "csharp", "ruby", "php", "scala", "solidity"],
]);

interface Identifier {
  readonly name: string;
  readonly row: number;
}

const parsers = new Map<string, Parser>();

function listByTypeScript(path: string, text: string): Identifier[] {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const found: Identifier[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) found.push({ name: node.text, row: file.getLineAndCharacterOfPosition(node.end).line });
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

export async function listIdentifiers(file: { path: string; text: string }, grammars: URL): Promise<Identifier[]> {
  const language = languageOf(file.path) ?? "";
  if (BY_TYPESCRIPT.includes(language)) return listByTypeScript(file.path, file.text);
  const parser = parsers.get(language) ?? (await openParser(grammars, language));
  parsers.set(language, parser);
  const tree = parser.parse(file.text);
  const types = parser.language?.types.filter((type) => NAME_NODE.test(type ?? "")) ?? [];
  const found = (tree?.rootNode.descendantsOfType([...new Set(types)]) ?? [])
    .filter(({ childCount }) => childCount === 0)
    .map(({ text, startPosition }) => ({ name: text, row: startPosition.row }));
  tree?.delete();
  return found;
}
