// The keys that some lines hand to a translator as they are, with no text to fall back on.
import { openValues } from "@project-map/code-graph";
import { codeOf, type Graph } from "../../graph.js";
import type { LineRange } from "../link.js";
import { linesOf, listStrings, readMention, textBefore } from "../mentions.js";

export interface ShownKey {
  readonly key: string;
  readonly line: number;
  /** The function, pipe or attribute that takes it. */
  readonly by: string;
}

/** Android's resources. Those of the system and of libraries have a qualifier. */
export const RESOURCE = "R.string";
const IN_RESOURCE = /(?<![\w.])R\.(?:string|plurals)\.(\w+)|["'>]@(?:string|plurals)\/([\w.]+)/g;
const IN_THYMELEAF = /(?:\bth:[\w-]+="|\[\[)#\{([\w.-]+)[(}]/g;
const TRANSLATOR = /^(\$?tc?|_?_t?|l|T|[Tt]r|trans(_choice|late|loco)?|lang|instant|getMessage|i18nKey|keypath|v-t)$/;
const KEY = /^\.?[A-Za-z][\w-]*(?:[.:][\w-]*[A-Za-z\d])*(?<![_-])$/;
const SYMBOL = /(?<=\b[lt][( ]\s*:)\w+/g;
/** The string is all of its argument. */
const ALONE = {
  before: /(\(|\{\{-?|\b(?:t|trans|translate) |=\{?|="|^)\s*["'`:]$/m,
  after: /^["'`]?\s*([,)|}>"]|-?%[>}]|\w+=|\/>|$)/m,
};
const HAS_DEFAULT =
  /^["'`]?\s*(,\s*["'`]|\)\s*(\|\||\?\?))|^(?:[^()]|\([^()]*\))*?(\bdefault\w*|\bfallback\w*|\b_)["']?\s*[:=]/;
const NEARBY = 400;

export async function listShownKeys(graph: Graph, path: string, range: LineRange): Promise<ShownKey[]> {
  const lines = linesOf(graph, path);
  const [{ text }, offset] = [lines, lines.offsetOf(range.start)];
  const part = lines.slice(range.start, range.end);
  const symbols = /\.(e?rb|haml|slim)$/.test(path) ? [...part.matchAll(SYMBOL)] : [];
  const written = [
    ...listStrings(graph, path, range),
    ...symbols.map(({ 0: name, index }) => ({ text: name, at: offset + index })),
  ];
  const shown: ShownKey[] = [];
  for (const { text: key, at } of written) {
    const [before, after] = [textBefore(text, at), text.slice(at + key.length, at + key.length + NEARBY)];
    if (
      !KEY.test(key) ||
      !ALONE.before.test(before.split("\n").at(-1) as string) ||
      ALONE.after.exec(after)?.index !== 0 ||
      HAS_DEFAULT.test(after)
    )
      continue;
    const mention = await readMention(graph, path, at, at + key.length);
    const [taker] = mention?.takers ?? [];
    const by = [taker?.label, taker?.position === 0 ? taker.name : undefined].find(
      (name) => name && TRANSLATOR.test(name),
    );
    if (mention && by) shown.push({ key, line: mention.line, by });
  }
  for (const { 1: inCode, 2: inMarkup, index } of part.matchAll(IN_RESOURCE)) {
    if (!(await openValues(codeOf(graph), path)).isInComment(offset + index))
      shown.push({ key: (inCode ?? inMarkup) as string, line: lines.lineAt(offset + index), by: RESOURCE });
  }
  for (const { 1: key = "", index } of path.endsWith(".html") ? part.matchAll(IN_THYMELEAF) : [])
    shown.push({ key, line: lines.lineAt(offset + index), by: "#" });
  return shown;
}
