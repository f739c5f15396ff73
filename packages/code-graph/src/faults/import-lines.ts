// Where an import stands. The facts have no lines for imports, since they must not change when lines move.
import type { ImportBinding, ImportFact, Lines } from "@project-map/core-model";
import type { CodeFile } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import type { Resolver } from "../resolver/values.js";
import { linesOf } from "./marks.js";

const STATEMENT = /\b(import|from|require\w*|use|mod|include\w*|using|part|export|load)\b/;
/** An import below one of these may be meant to fail, or never to run. */
const GUARD = /^\s*(\}\s*)?(try|begin|if(?!\s+(typing\.)?TYPE_CHECKING)|elif|else|except|catch|rescue|unless|with)\b/;
const EXCUSE = /@ts-(expect-error|ignore)|type:\s*ignore|^\s*#\[(cfg|path)\b|\btry\s*\{|(webpack|vite-)[iI]gnore/m;
/** How far a statement may run before the line that has its specifier. */
const MAX_STATEMENT_LINES = 200;

const indentOf = (text: string): number => text.search(/\S/);

function isGuarded(lines: Lines, line: number): boolean {
  let indent = indentOf(lines.slice(line));
  for (let above = line - 1; above > 0 && indent > 0; above--) {
    const text = lines.slice(above);
    if (indentOf(text) < 0 || indentOf(text) >= indent) continue;
    if (GUARD.test(text)) return true;
    indent = indentOf(text);
  }
  return EXCUSE.test(lines.slice(Math.max(1, line - 1), line));
}

function lineOfSpecifier(file: CodeFile, lines: Lines, { specifier }: ImportFact): number | undefined {
  // The facts may spell a specifier otherwise than its statement does, as they do Rust's `mod cart` and a grouped import.
  const spellings = [
    specifier,
    specifier.replace(/^(\.\/|self::)/, ""),
    /\w+(?=\W*$)/.exec(specifier)?.[0] ?? specifier,
  ];
  for (const written of new Set(spellings)) {
    for (let at = lines.text.indexOf(written); at >= 0; at = lines.text.indexOf(written, at + 1)) {
      const [before, after] = [lines.text[at - 1] ?? "", lines.text[at + written.length] ?? ""];
      const isWhole = written === specifier ? !/[\w./\\-]/.test(before + after) : !/[\w-]/.test(before + after);
      const text = lines.slice(lines.lineAt(at));
      if (
        isWhole &&
        !file.terms?.isInComment(at) &&
        (STATEMENT.test(text) || /^\s*([\w.]+\s+)?["'\w]\S*\s*$/.test(text))
      )
        return lines.lineAt(at);
    }
  }
  return undefined;
}

/** The line of the name, or else of the specifier. Undefined for an import that its code is ready to do without. */
export function placeOfImport(
  resolver: Resolver,
  file: CodeFile,
  imported: ImportFact,
  binding?: ImportBinding,
): number | undefined {
  const lines = linesOf(resolver, file);
  const own = lineOfSpecifier(file, lines, imported);
  const name = binding && (binding.name === "default" ? binding.as : binding.name);
  const written = file
    .named(name ?? "")
    .flatMap(({ term }) => (term.kind === "name" && term.role === "import" ? term.at : []));
  const distance = (line: number): number => Math.abs(line - (own ?? 1));
  const [named] = (written.length > 0 ? written : name ? findWord(lines.text, name) : [])
    .map((at) => lines.lineAt(at))
    .filter((line) => distance(line) <= MAX_STATEMENT_LINES)
    .sort((a, b) => distance(a) - distance(b));
  const line = named ?? own;
  return line === undefined || isGuarded(lines, line) ? undefined : line;
}
