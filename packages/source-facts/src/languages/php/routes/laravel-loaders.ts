// A static method that loads a file of routes whose name its caller completes, as `Routes::load('api')` may.
// The method states the text around its parameter as constants, and the link step puts each caller's word between them.
import { type CallCode, type Code, dottedName, literalOf, methodOf } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import { constantPart, pathIn } from "../../../routes/paths.js";

export interface Loader {
  /** `Class.method`. */
  readonly name: string;
  readonly parameters: readonly string[];
  /** That of the groups inside the method. */
  readonly prefix: string;
}

function keyOf(loader: string, at: number, part: "before" | "after" | "prefix"): string {
  return `*laravel:${loader}(${at}) ${part}`;
}

function templateIn(code: Code | undefined): string {
  if (code?.kind !== "call" || methodOf(code) !== "sprintf" || code.args.length !== 2) return pathIn(code);
  return pathIn(code.args[0]).replace("%s", () => pathIn(code.args[1]));
}

/** States what the method loads, if the code is a `base_path` with one of its parameters in it. */
export function stateLoader(code: Code | undefined, { name, parameters, prefix }: Loader, out: RouteCollector): void {
  if (code?.kind !== "call" || methodOf(code) !== "base_path") return;
  const [, before = "", variable = "", after = ""] =
    /^([\w./-]*)«(\$\w+)»([\w./-]*)$/.exec(templateIn(code.args[0])) ?? [];
  const at = variable ? parameters.indexOf(variable) : -1;
  if (at < 0 || out.constants.has(keyOf(name, at, "before"))) return;
  out.constants.set(keyOf(name, at, "before"), `/${before}`);
  out.constants.set(keyOf(name, at, "after"), after);
  out.constants.set(keyOf(name, at, "prefix"), prefix);
}

/** Mounts the file that the call loads, should it turn out to be a call of such a method. */
export function callLoader({ callee, args }: CallCode, on: string, out: RouteCollector): void {
  const name = dottedName(callee) ?? "";
  for (const [at, argument] of /^[A-Z]\w*\.\w+$/.test(name) ? args.entries() : []) {
    const word = literalOf(argument) ?? "";
    if (!/^[\w./-]+$/.test(word)) continue;
    const router = `<${constantPart(keyOf(name, at, "before"))}${word}${constantPart(keyOf(name, at, "after"))}>`;
    out.mount({ router, on, prefix: constantPart(keyOf(name, at, "prefix")) });
  }
}
