import { type CallCode, type Code, dottedName, literalOf } from "../../../routes/code.js";

/** The calls of `Route::a()->b()`, in order, if what they start from has such a name. */
export function chainOf(code: Code, head: RegExp): CallCode[] | undefined {
  if (code.kind === "name") return head.test(code.name) ? [] : undefined;
  const before = code.kind === "call" && code.callee.kind === "member" ? chainOf(code.callee.object, head) : undefined;
  return before && code.kind === "call" ? [...before, code] : undefined;
}

/** `[Users::class, 'show']`, `'Users@show'` or `'Users::show'`, or a method of the group's controller. */
export function handlerOf(code: Code | undefined, controller?: string): string | undefined {
  if (code?.kind === "table") return handlerOf(code.fields.get("uses"), controller);
  if (code?.kind === "list") return code.items.map((item) => literalOf(item) ?? dottedName(item)).join(".");
  if (code?.kind === "join") return code.items.map((item) => handlerOf(item) ?? "").join("");
  const written = literalOf(code)?.replace(/^.*\\/, "").replace(/@|::?/, ".");
  return written && controller && !written.includes(".") ? `${controller}.${written}` : (written ?? dottedName(code));
}
