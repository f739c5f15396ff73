// The messages of a whole project, with the lines that quote their keys. To follow each key as `refs` does would take
// longer than all the rest of the view, so the code is read once, as text.
import { groupBy } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import { mayHoldSecretAt } from "../../quoting.js";
import { ALL_LINES, type End, type KeyEnds } from "../link.js";
import { isCode, linesOf, listStrings, textBefore } from "../mentions.js";
import { readWordsBeside } from "../words-beside.js";
import { catalogsOf } from "./catalogs.js";
import { isSource, keyOfMessage, listMessages } from "./find-messages.js";
import { spellKey, weighQuoted } from "./find-uses.js";

const COMMENT = /^\s*(\/\/|\{?\/?\*|#\s|<!--|\{#|\{\{--)/;
const NEARBY = 120;

export async function listTranslations(graph: Graph): Promise<KeyEnds[]> {
  const all = await listMessages(graph, [...catalogsOf(graph).values()].filter(isSource));
  // A key that is a sentence is a text, which may hold a secret.
  const shown = all.filter(
    ({ key, catalog, line }) => !key.includes(" ") || !mayHoldSecretAt(graph, catalog.path, line),
  );
  const keys = [...groupBy(shown, keyOfMessage)].map(([name, messages]) => ({
    name,
    spellings: spellKey(
      name,
      messages.flatMap(({ catalog }) => catalog.namespace ?? []),
    ),
    ends: messages.map(
      ({ catalog: { path }, line, textLine }): End => ({
        path,
        line: textLine ?? line,
        role: "message",
        certain: true,
      }),
    ),
  }));
  const bySpelling = groupBy(
    keys.flatMap(({ spellings, ends }) => [...spellings].map((written) => ({ written, ends }))),
    ({ written }) => written,
  );
  for (const path of keys.length > 0 ? graph.paths : []) {
    await graph.pause();
    if (!graph.isMapped(path) || !isCode(graph, path)) continue;
    const lines = linesOf(graph, path);
    for (const { text, at } of listStrings(graph, path, ALL_LINES).filter((each) => bySpelling.has(each.text))) {
      const [line, end] = [lines.lineAt(at), at + text.length];
      if (COMMENT.test(lines.slice(line))) continue;
      const [before, after] = [textBefore(lines.text, at - 1), lines.text.slice(end + 1, end + NEARBY)];
      const { takers } = readWordsBeside(before, after, kindOf(path) !== "source");
      const use = weighQuoted(graph, text, { path, line, takers, keys: [], isCompared: false });
      if (use) for (const { ends } of bySpelling.get(text) ?? []) ends.push({ ...use, role: "user" });
    }
  }
  return keys;
}
