// The uses of one name in one file.
import type { SymbolFact } from "@project-map/core-model";
import type { LeftOutReason } from "../quoting.js";
import { fullNameOf } from "./code-file.js";
import { isDefinition } from "./declarations.js";
import { bindingsOf, findEnclosing, symbolsNamed } from "./fact-index.js";
import { findMentions, type Mention } from "./mentions.js";
import type { Targets, Verdict } from "./targets.js";
import { DEFAULT } from "./worklist.js";

export interface Use {
  readonly path: string;
  /** 1-based. */
  readonly line: number;
  /** The declaration around it, as `Owner.name` for a member. */
  readonly in?: string;
  /** Imports, package scope or a declared type tie it to a definition. False if it matches by name alone. */
  readonly certain: boolean;
  /** `import` is a re-export too, `override` an implementation too, and `text` is in a string or in a file that no parser reads. */
  readonly kind: "code" | "import" | "override" | "text";
  /** For a certain use, the position of its definition among those that were asked about. */
  readonly definition?: number;
  /** The line without its indentation. Of a long one, the part around the name. Empty where it is left out. */
  readonly text: string;
  /** Why the line is left out. */
  readonly leftOut?: LeftOutReason;
}

/** Another name that an import gives to a definition. */
export interface Alias {
  readonly name: string;
  /** Other files can import it. */
  readonly isPassedOn: boolean;
}

const MAX_TEXT = 160;

function quote(text: string, column: number): string {
  if (text.trim().length <= MAX_TEXT) return text.trim();
  const start = Math.max(text.length - text.trimStart().length, column - MAX_TEXT / 2);
  const [head, tail] = [text.slice(0, start).trim(), text.slice(start + MAX_TEXT).trim()];
  return `${head && "…"}${text.slice(start, start + MAX_TEXT).replace(/\p{Cs}/gu, "")}${tail && "…"}`;
}

/** What the file's imports of a name stand for. Undefined if it has none. */
async function readImports(
  targets: Targets,
  path: string,
  name: string,
  aliases: Alias[],
): Promise<Verdict | undefined> {
  const { graph, scopes } = targets.meanings;
  let verdict: Verdict | undefined;
  for (const { imported, binding } of bindingsOf((await graph.facts(path)).imports, name)) {
    const bound = await targets.judgeUse(await scopes.follow(path, imported, binding));
    if (typeof verdict !== "number") verdict = bound;
    if (typeof bound === "number") aliases.push({ name: binding.as ?? name, isPassedOn: imported.reexport === true });
  }
  return verdict;
}

/** At most two uses for a line: the first, and the first certain one. */
export async function readUses(
  targets: Targets,
  path: string,
  name: string,
): Promise<{ uses: Use[]; aliases: Alias[]; mentions: number }> {
  const { meanings } = targets;
  const [uses, aliases]: [Use[], Alias[]] = [[], []];
  const file = name === DEFAULT ? undefined : await meanings.open(path);
  const mentions = file ? findMentions(file, name) : [];
  const result = { uses, aliases, mentions: mentions.length };
  if (file && mentions.length === 0) return result;
  const imported = await readImports(targets, path, name, aliases);
  if (!file) return result;
  const { symbols } = await meanings.graph.facts(path);
  const namesakes = new Map(symbolsNamed(symbols, name).map((symbol) => [symbol.line, symbol]));
  const first = mentions.find(({ isCode }) => isCode);

  const judge = async (mention: Mention, around: SymbolFact | undefined): Promise<[Use["kind"], Verdict]> => {
    // Only a line's first mention is what it declares. Some languages write that in quotes.
    const symbol = namesakes.get(mention.line);
    if (!mention.isCode) return ["text", symbol && isDefinition(symbol) ? "other" : "perhaps"];
    // A function may be defined by several equations, each of which starts a line with its name.
    if (!symbol && around?.name === name && mention.offset === file.lines.offsetOf(mention.line))
      return ["code", "other"];
    namesakes.delete(mention.line);
    if (symbol && isDefinition(symbol)) return ["override", await targets.judgeDeclaration({ path, symbol })];
    const isImport = imported !== undefined && !around && (mention === first || symbol !== undefined);
    if (isImport && imported !== "perhaps") return ["import", imported];
    return [isImport ? "import" : "code", await targets.judgeUse(await meanings.at(path, mention.offset, name))];
  };

  for (const mention of mentions) {
    const { line, offset } = mention;
    const earlier = uses.at(-1)?.line === line ? uses.at(-1) : undefined;
    if (earlier?.certain) continue;
    await meanings.graph.pause();
    const [around] = findEnclosing(symbols, line);
    const [kind, verdict] = await judge(mention, around);
    const certain = typeof verdict === "number";
    if (verdict === "other" || (earlier && !certain)) continue;
    const text = quote(file.lines.slice(line), offset - file.lines.offsetOf(line));
    uses.push({
      path,
      line,
      ...(around && { in: fullNameOf(around) }),
      certain,
      kind,
      ...(certain && { definition: verdict }),
      text,
    });
  }
  return result;
}
