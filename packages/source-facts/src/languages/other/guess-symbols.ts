import type { SymbolFact } from "@project-map/core-model";

const MAX_LINE = 300;
const MODIFIER =
  "pub|public|private|protected|export|static|final|abstract|async|pure|elemental|recursive|integer|real|logical|double precision";
const ROUTINE = "c?p?def|fn|fun|func|function!?|sub|subroutine|proc|procedure|macro|program";
const TYPE = "class|struct|interface|trait|enum|record|type(?: alias)?|module|service|entity";
const NAME = String.raw`(?<name>[A-Za-z_][\w.:!?-]*(?<![.:-]))`;

/** What opens a definition in most languages. */
const PATTERNS = [
  // After a keyword comes a name and then no further prose. MATLAB puts the results first.
  String.raw`^[ \t]{0,4}(?:(?:${MODIFIER})(?:\(\w+\))? +)*(?<keyword>${ROUTINE}|${TYPE}) +(?:(?<=function +)(?:\w+|\[[\w, ]*\]) *= *)?${NAME}(?=\s*(?:$|[(<[{:=;*#!]|(?:is|extends|implements|exposing|where)\b|-))`,
  // Lisps
  String.raw`^\((?<keyword>def(?:n-?|un|macro|ine|multi|record|protocol|class|struct|type)?) +\(?(?:\^\S+ +)?(?<name>[^\s()[\]]+)`,
  // R
  String.raw`^${NAME} *(?:<-|=) *(?<keyword>function) *\(`,
  // Erlang's clauses, a shell's functions, and type annotations as in Elm
  String.raw`^${NAME}(?:\(.*\)(?: when .*)? *->|\(\) *\{| ::? .*->)`,
].map((pattern) => new RegExp(pattern, "i"));

const indentOf = (line: string): number => line.search(/\S/);

/** Each is taken to end before the next one that is indented no further. */
export function guessSymbols(text: string): SymbolFact[] {
  const lines = text.trimEnd().split("\n");
  const symbols: { -readonly [Key in keyof SymbolFact]: SymbolFact[Key] }[] = [];
  const open: typeof symbols = [];
  let lastCode = 0;
  for (const [row, line] of lines.entries()) {
    const found =
      line.length > MAX_LINE ? undefined : PATTERNS.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
    const { keyword = "", name } = found ?? {};
    // A further clause of the same function adds nothing.
    if (name && (keyword || name !== symbols.at(-1)?.name)) {
      for (let last = open.at(-1); last && indentOf(lines[last.line - 1] ?? "") >= indentOf(line); last = open.at(-1)) {
        last.end = Math.max(last.line, lastCode);
        open.pop();
      }
      const symbol = {
        name,
        kind: new RegExp(`(${TYPE}|protocol)$`, "i").test(keyword) ? ("class" as const) : ("function" as const),
        exported: !name.startsWith("_") && !/^\s*private\b|^\(defn-/i.test(line),
        signature: `${keyword.toLowerCase()} ${name} (approximate)`.trim(),
        line: row + 1,
        end: lines.length,
      };
      symbols.push(symbol);
      open.push(symbol);
    }
    if (/^\s*(?!\/[/*]|--)[^\s#%;!*]/.test(line)) lastCode = row + 1;
  }
  return symbols;
}
