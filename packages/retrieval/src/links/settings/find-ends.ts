// The code, scripts and templates that read or set a setting.
import { openValues } from "@project-map/code-graph";
import { splitWords } from "@project-map/core-model";
import { kindOf, traitsOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { perGraph } from "../../per-graph.js";
import type { End } from "../link.js";
import {
  findInCode,
  findMentions,
  followHolder,
  lineAt,
  linesOf,
  type Mention,
  textBefore,
  wordsOf,
} from "../mentions.js";
import { findBoundFields } from "./bound-fields.js";
import { findInConfig, isNested, isVariable } from "./config-files.js";

type Role = "definition" | "reader" | undefined;

const STORE =
  /^((get|set|put|unset)?env(iron(ment)?|config|bool|int)?|config(uration)?|conf|cfg|settings?|propert(y|ies)|param(eter)?s?|viper|pref(erence)?s?)$/;
const SETS = /^(set(env|default)?|put(env)?|stub)$/;
export const IN_SETTINGS = /config|settings?|(^|\/)env\b/i;
/** What stands before a name that is read without quotes: `process.env.` and `settings.`, or `${` and `%env(`. */
const MEMBER = /(env(ironment)?|settings|config(uration)?|conf)\??(\.|::)$/i;
const PLACEHOLDER = { before: /(\$\{|%env\((\w+:)*|["']%)$/, after: /^[-:?})%]/ };
const WRITE = { before: /\bdel(ete)? [\w.["']*$/, after: /^(["']\]\s*=[^=]|\.[sS]et(Default)?\()/ };
const DESTRUCTURED = /^[^{};]*\}\s*=\s*[\w.]*\benv\b/;
/** A line that sets a variable in a Dockerfile, a script or a workflow. */
const SETTING_LINE = { before: /(^|\n)[ \t]*(ENV |ARG |export |- )?$/, after: /^( ?[?:]?=|:| )/ };

function roleOfString({ takers: [taker], holder, path }: Mention, name: string): Role {
  // `const Timeout Key = "mail.timeout"`, among the settings.
  if (!taker)
    return holder?.symbol.kind === "constant" && isNested(name) && IN_SETTINGS.test(path) ? "definition" : undefined;
  const isLabelled = STORE.test(taker.label ?? "");
  if (!isLabelled && (taker.position > 0 || !wordsOf(taker).some((word) => STORE.test(word)))) return undefined;
  return splitWords(taker.name).some((word) => SETS.test(word)) ? "definition" : "reader";
}

function roleInCode(before: string, after: string): Role {
  if (MEMBER.test(before) && !after.startsWith("(")) return /^\s*=[^=]/.test(after) ? "definition" : "reader";
  if (/settings\([^()]*$/.test(before) && /^=[^=]/.test(after)) return "definition";
  return DESTRUCTURED.test(after) ? "reader" : undefined;
}

function roleInScript(before: string, after: string, path: string): Role {
  if (before.endsWith("$") || (PLACEHOLDER.before.test(before) && PLACEHOLDER.after.test(after))) return "reader";
  const isSet = kindOf(path) !== "markup" && SETTING_LINE.before.test(before) && SETTING_LINE.after.test(after);
  return isSet ? "definition" : roleInCode(before, after);
}

/** Where the name is no string of its own. */
async function findBare(graph: Graph, name: string): Promise<[Mention, Role][]> {
  const found: [Mention, Role][] = [];
  for await (const { path, text, at, after } of findInCode(graph, name)) {
    const before = textBefore(text, at);
    const isScript = kindOf(path) !== "source" || traitsOf(path).isShell;
    const isPlaceholder = PLACEHOLDER.before.test(before) && PLACEHOLDER.after.test(after);
    const role = isScript ? roleInScript(before, after, path) : isPlaceholder ? "reader" : roleInCode(before, after);
    const values = role && (await openValues(codeOf(graph), path));
    if (!values || values.isInComment(at)) continue;
    const around = values.aroundName(name.slice(0, name.search(/[.:]|$/)), at);
    // A placeholder is text, and `${name}` in a JavaScript string is code. A member is code.
    if (!isScript && isPlaceholder === (around !== undefined)) continue;
    found.push([{ path, line: lineAt(graph, path, at), isCompared: false, takers: [], keys: [], ...around }, role]);
  }
  return found;
}

export const findSettingEnds = perGraph(async (graph, name): Promise<End[]> => {
  const ends = [...(await findInConfig(graph, name)), ...(await findBoundFields(graph, name))];
  const strings: [Mention, Role][] = [];
  for (const written of new Set([name, name.replaceAll(".", ":"), name.replaceAll(":", ".")]))
    for (const mention of await findMentions(graph, written)) strings.push([mention, roleOfString(mention, name)]);
  const isWrite = ({ path, line }: Mention, after: string): boolean => {
    const [before = "", rest = ""] = linesOf(graph, path).slice(line).split(after);
    return WRITE.before.test(before) || WRITE.after.test(rest);
  };
  for (const [mention, role] of [
    ...strings,
    ...(isVariable(name) || isNested(name) ? await findBare(graph, name) : []),
  ]) {
    // A constant may hold the name, and be given to `getenv` in its place.
    for (const use of role || mention.takers.length > 0 ? [] : await followHolder(graph, mention)) {
      const own = use.takers.length > 0 ? roleOfString(use, name) : undefined;
      if (own) ends.push({ path: use.path, line: use.line, role: own, certain: !use.isGuess, through: use.through });
    }
    if (!role) continue;
    const { path, line, holder } = mention;
    ends.push({ path, line, role: isWrite(mention, name) ? "definition" : role, certain: true });
    // Most code reads the constant or the field that the setting is kept in.
    if (!/^(constant|field)$/.test(holder?.symbol.kind ?? "") || !IN_SETTINGS.test(path)) continue;
    const own = holder?.symbol.name ?? "";
    for (const use of await followHolder(graph, mention)) {
      const through = own === name ? undefined : use.through;
      ends.push({
        path: use.path,
        line: use.line,
        role: isWrite(use, own) ? "definition" : "reader",
        certain: !use.isGuess,
        through,
      });
    }
  }
  return ends;
});
