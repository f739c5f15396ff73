// A text that is named like middleware, as `auth` is. Another file's `use(auth, users)` must learn that it is a path.
import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, dottedName, literalOf, partsOf } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn } from "../../../routes/paths.js";
import { MIDDLEWARE } from "./express.js";

const NAME = new RegExp(`${MIDDLEWARE.source}|rout(?:er|es)`, "i");
const BEFORE_VALUE = `(?:(?:${NAME.source})\\w{0,40}(?:: string)? ?[:=]|export default|module\\.exports =) ?(?:[\\w.()]{1,60} (?:\\+|\\|\\||\\?\\?) )?`;
const VALUE = /(?:["'`]\/|`\$\{|process\.env\b)/.source;

function isText(code: Code): boolean {
  if (code.kind === "text" || dottedName(code)?.startsWith("process.env.")) return true;
  // Of a condition's parts, only the last is surely one of its values.
  const parts = code.kind === "branch" ? code.items.slice(-1) : code.kind === "join" ? code.items : [];
  return parts.some(isText);
}

/** The file's own variables and exports, with the members of an object that is its default export. */
function definitionsIn(code: Code): (readonly [name: string, value: Code])[] {
  if (code.kind !== "assign") return code.kind === "other" ? partsOf(code).flatMap(definitionsIn) : [];
  return code.name === "default" && code.value.kind === "table" ? [...code.value.fields] : [[code.name, code.value]];
}

export const pathConstants: Framework = {
  // Every script is searched, and values are far rarer than names, so the value is sought first.
  signal: new RegExp(`${VALUE}(?<=${BEFORE_VALUE}${VALUE})`, "i"),
  read(source, out) {
    const definitions = source.code().flatMap(definitionsIn);
    for (const [name, value] of definitions) {
      if (!(name === "default" || NAME.test(name)) || !isText(value)) continue;
      const isSingle = !definitions.some(([other, its]) => other === name && its !== value && dottedName(its) !== name);
      const isRead = isSingle && (value.kind === "join" || literalOf(value) !== undefined);
      out.constants.set(name, isRead ? pathIn(value) : UNKNOWN_PART);
    }
  },
};
