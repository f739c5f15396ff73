// The `cfg` attributes that decide whether a file's tests are compiled.
import type { Condition } from "../../../testing/conditions.js";
import { SLASH_COMMENT, withoutComments } from "../../../text/literals.js";

/** A run of attributes, and the name of the module if they stand before one. */
const ITEM = /((?:#\[(?:[^[\]]|\[[^[\]]*\]){0,500}\]\s*){1,20})(?:(?:pub(?:\([\w :]+\))?\s+)?mod\s+(\w+)\s*([;{]))?/g;

/** A name is `unix` or `feature=std`. */
function parseCfg(text: string): Condition {
  const tokens = text.match(/\w+(?:\s*=\s*"[^"]*")?|[()]/g) ?? [];
  const read = (): Condition => {
    const token = (tokens.shift() ?? "").replace(/[\s"]/g, "");
    if (tokens[0] !== "(") return token;
    tokens.shift();
    const of: Condition[] = [];
    while (tokens.length > 0 && tokens.at(0) !== ")") of.push(read());
    tokens.shift();
    return { operator: token === "any" || token === "not" ? token : "all", of };
  };
  return read();
}

function conditionsIn(attributes: string, start: RegExp): Condition[] {
  return [...attributes.matchAll(start)].map(([, cfg = ""]) => parseCfg(cfg));
}

export interface Gates {
  /** Of the whole file. */
  readonly file: readonly Condition[];
  /** Of each test, and of each module that is written in the file. */
  readonly items: readonly Condition[];
  /** The conditions of `mod name;`, or undefined if the file has no such declaration. */
  ofModule(name: string): readonly Condition[] | undefined;
}

export function readGates(text: string): Gates {
  const code = withoutComments(text, SLASH_COMMENT);
  const items = [...code.matchAll(ITEM)].map(([, attributes = "", name, end]) => ({
    declared: end === ";" ? name : undefined,
    holdsTests: end === "{" || /#\[(\w+::)*(rs)?test\b/.test(attributes),
    conditions: conditionsIn(attributes, /#\[(cfg\([^\]]*)\]/g),
  }));
  const declared = new Set([...code.matchAll(/\bmod\s+(\w+)\s*;/g)].map(([, name]) => name));
  return {
    file: conditionsIn(code, /^#!\[(cfg\([^\]]{0,1000})\]/gm),
    items: items.filter(({ holdsTests }) => holdsTests).map(({ conditions }) => ({ operator: "all", of: conditions })),
    ofModule: (name) =>
      declared.has(name) ? (items.find((item) => item.declared === name)?.conditions ?? []) : undefined,
  };
}
