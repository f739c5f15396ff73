import { type Code, dottedName, lastName } from "./code.js";
import type { Scope } from "./scope.js";
import type { Value } from "./values.js";

/** A function that makes a handler out of its arguments, as against one that wraps the handler that it is given. */
const FACTORY =
  /^(handle[A-Z_]|Handle[A-Z]|([nN]ew|[mM]ake|[cC]reate|[bB]uild)([A-Z_]|$))|[hH]andler(For)?$|FileServer/;
const WRAPPER = /^(async|[wW]rap|[cC]atch|[wW]ith|[tT]ry|[eE]rror|Timeout|MaxBytes|express[A-Z]|make(HTTP)?Handler)/;
/** What a handler is made from. */
const DEPENDENCY =
  /^(db|cfg|conf|ctx|app|env|opts|deps|svc|log|pool)$|(config|store|service|logger|repo|repository|options|client)$/i;
/** A constructor with such a name makes a type of that name. */
const HANDLER_TYPE = /(Handlers?|Controller|API|Api|Service|Server|Resource)$/;

/** `Parcels.list` for `h.list`, where the source shows that `h` is a `Parcels`. */
function typedName(written: string, scope: Scope<Value>): string {
  const [head = "", ...members] = written.split(".");
  const value = scope.get(head);
  if (value?.kind === "name" && members.length === 0) return /^(.+)\.as_view\(\)$/.exec(value.name)?.[1] ?? written;
  const isTyped = value?.kind === "name" && value.isInstance && (!value.madeBy || HANDLER_TYPE.test(value.name));
  const declared = value?.kind === "unknown" ? /^[:*&\s]*([\w.]+)$/.exec(value.type ?? "")?.[1] : undefined;
  const type = isTyped ? value.name : declared;
  if (type && members.length === 1 && !/^(any|default)$|</.test(type)) return `${type}.${members[0]}`;
  return written.replace(/^(this|self)\./, "");
}

/** Whether an argument may be the handler that a call wraps. */
function mayBeHandler(code: Code, scope: Scope<Value>): boolean {
  if (code.kind === "call") return !code.makes;
  const name = dottedName(code);
  if (!name) return code.kind === "function";
  const value = scope.get(name);
  if (value?.kind === "function") return true;
  const isData = value && (value.kind !== "name" || value.isInstance);
  return !isData && !DEPENDENCY.test(lastName(name)) && !/^(nil|null|None|true|false|[A-Z_\d]+)$/.test(lastName(name));
}

/** The name of a handler, looking through wrappers such as `guarded(users.show)` and `Page.as_view()`. */
export function nameHandler(code: Code | undefined, scope: Scope<Value>): string | undefined {
  if (code?.kind === "function") return code.name;
  const written = dottedName(code?.kind === "call" ? code.callee : code);
  if (code?.kind !== "call") return written && typedName(written, scope);
  const owner = written?.match(/^(.+)\.(as_view|as_asgi|bind)$/)?.[1];
  if (owner) return typedName(owner, scope);
  const callee = written && typedName(written, scope);
  const given = code.args.filter((arg) => mayBeHandler(arg, scope));
  const functions = given.filter(
    (arg) => arg.kind === "function" || scope.get(dottedName(arg) ?? "")?.kind === "function",
  );
  if (functions.length === 1) return nameHandler(functions[0], scope);
  const isFactory = FACTORY.test(lastName(written ?? "")) && !WRAPPER.test(lastName(written ?? ""));
  if (isFactory || given.length === 0) return callee;
  // Among several values, any may be the handler, or none.
  const isAlone = code.args.every((arg) => arg === given[0] || arg.kind === "text" || arg.kind === "join");
  return isAlone ? nameHandler(given[0], scope) : undefined;
}
