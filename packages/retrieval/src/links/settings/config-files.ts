// The keys of config files, under the names by which code asks for them.
import { splitWords, stemOf } from "@project-map/core-model";
import type { ConfigKey } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { End } from "../link.js";
import { readLiteralKeys } from "../literal-keys.js";

/** Laravel names a setting by its file and the keys within it. */
const PHP_SETTINGS = /(^|\/)[Cc]onfig\/[\w-]+\.php$/;

export const isVariable = (name: string): boolean => /^[A-Z][A-Z\d_]+$/.test(name);

export const isNested = (name: string): boolean => /\w[.:]\w/.test(name);

/** Frameworks take `mail.reply-to` and `Mail:ReplyTo` for one setting, and some `MAIL_REPLYTO` too. */
export const simplify = (name: string): string => name.toLowerCase().replace(/[-_.:]/g, "");

/** An environment variable has the same name wherever a file lists it. */
export function nameOfSetting(key: ConfigKey): string {
  if (isVariable(key.name)) return key.name;
  const names: string[] = [];
  for (let at: ConfigKey | undefined = key; at; at = at.parent) names.unshift(at.name);
  return names.join(".");
}

export async function findInConfig(graph: Graph, name: string): Promise<End[]> {
  const ends: End[] = [];
  const wanted = simplify(name);
  // The words of a nested key are on separate lines.
  for (const path of await graph.holding(splitWords(name).join("\n"))) {
    for (const key of (graph.text(path).keys ?? []).filter((each) => wanted.endsWith(simplify(each.name)))) {
      const certain = isVariable(key.name) === isVariable(name);
      if (simplify(nameOfSetting(key)) === wanted && (certain || isNested(name) || isNested(nameOfSetting(key))))
        ends.push({ path, line: key.line, role: key.isRead ? "reader" : "definition", certain });
    }
  }
  for (const path of graph.paths.filter((each) => PHP_SETTINGS.test(each) && name.startsWith(`${stemOf(each)}.`))) {
    for (const { key, line } of await readLiteralKeys(graph, path))
      if (`${stemOf(path)}.${key}` === name) ends.push({ path, line, role: "definition", certain: true });
  }
  return ends;
}
