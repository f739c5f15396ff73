// A text that is its own key may be broken over lines, or stand in markup with its placeholders written otherwise.
import { splitWords } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { End } from "../link.js";
import { isCode, lineAt, textBefore } from "../mentions.js";
import { splitAtPlaceholders } from "./find-messages.js";

const VALUE = String.raw`\s*(\{\{[^{}]*\}\}|\$\{[^{}]*\})?\s*`;
/** What marks the text after it for translation, in Angular, Django, Twig and React. */
const MARK = new RegExp(
  String.raw`(i18n[^<>]*>|trans(late)?\b[^%]*%\}|<Trans\b[^<>]*>|\$localize\s*\x60(:[^:]*:)?|i18n-\w+[^<>]*=")${VALUE}$`,
);
const END = new RegExp(`^${VALUE}[<{"'\\x60]`);
/** Between two words, a string may end and the next one start. */
const GAP = String.raw`[\s"'+\\]{1,200}`;
const FILLED_IN = String.raw`[\s\S]{1,120}?`;

const toPattern = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/["']/g, "\\\\?$&");

export async function findPhrase(graph: Graph, text: string): Promise<Omit<End, "role">[]> {
  const parts = splitAtPlaceholders(text)
    .map((part) => part.split(/\s+/).filter(Boolean))
    .filter((part) => part.length > 0);
  const words = parts.flat().join("\n");
  const patterns = parts.map((part) => new RegExp(part.map(toPattern).join(GAP), "g"));
  const uses = [];
  for (const path of splitWords(words).length > 0 ? await graph.holding(words) : []) {
    await graph.pause();
    const { text: code } = isCode(graph, path) ? graph.text(path) : { text: "" };
    for (const { 0: first, index } of code.matchAll(patterns[0] as RegExp)) {
      // Each part is looked for by itself, so that many placeholders do not multiply the work.
      const end = patterns
        .slice(1)
        .reduce(
          (at, { source }) =>
            at + (new RegExp(`^${FILLED_IN}${source}`).exec(code.slice(at, at + 2000))?.[0].length ?? code.length),
          index + first.length,
        );
      const before = textBefore(code, index);
      const isSplit = kindOf(path) === "source" && code.slice(index, end).includes("\n") && /["']$/.test(before);
      if ((MARK.test(before) || isSplit) && END.test(code.slice(end, end + 60)))
        uses.push({ path, line: lineAt(graph, path, index), certain: true });
    }
  }
  return uses;
}
