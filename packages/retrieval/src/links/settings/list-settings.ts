// The settings of a whole project. A search of the text proposes their names, and `findSettingEnds` confirms them.
import { isTest, kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { KeyEnds } from "../link.js";
import { isCode } from "../mentions.js";
import { isNested, isVariable } from "./config-files.js";
import { findSettingEnds, IN_SETTINGS } from "./find-ends.js";

/** `process.env.PORT`, `os.getenv("PORT")`, `config('mail.host')`, `%env(PORT)%` and `@Value("${mail.host}")`. */
const MAY_READ =
  /(?:env|conf|setting|propert|param|viper)\w{0,20}(?:\??\.([A-Z]\w+)\b(?!\()|(?:(?:\.|->|::)\w{1,30})?[([]\s{0,40}["']([\w.:-]{2,100})["'])|(?:"\$\{|%env\((?:\w+:)*)([\w.-]{2,100})[:})]/gi;
/** A constant that holds a setting's name. */
const MAY_NAME = /= ["'`]([a-z]\w*(?:\.\w+)+)["'`];?$/gm;
/** Each is followed through the code, as for one question of `refs`. */
const MAX_SETTINGS = 500;

export async function listSettings(graph: Graph): Promise<{ keys: KeyEnds[]; unlisted: number }> {
  const names = new Set<string>();
  for (const path of graph.paths.filter((each) => graph.isMapped(each) && !isTest(each))) {
    await graph.pause();
    if (kindOf(path) === "document" || path.endsWith(".json")) continue;
    const { text, keys = [] } = graph.text(path);
    for (const { name } of keys) if (isVariable(name)) names.add(name);
    if (!isCode(graph, path)) continue;
    for (const [, name = ""] of IN_SETTINGS.test(path) ? text.matchAll(MAY_NAME) : []) names.add(name);
    for (const [, member, quoted, placeholder] of text.matchAll(MAY_READ)) {
      const name = member ?? quoted ?? placeholder ?? "";
      if (isVariable(name) || isNested(name)) names.add(name);
    }
  }
  const keys: KeyEnds[] = [];
  for (const name of [...names].slice(0, MAX_SETTINGS)) keys.push({ name, ends: await findSettingEnds(graph, name) });
  return { keys, unlisted: Math.max(0, names.size - MAX_SETTINGS) };
}
