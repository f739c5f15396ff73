// A base path that Django's root URL patterns take from a setting, and that is empty unless a deployment gives one.

import { type Code, dottedName, literalOf, partsOf } from "../../../routes/code.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { constantPart } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";

export const ROOT_URLCONF = /\bROOT_URLCONF\s*=\s*["']([\w.]+)["']/g;
const LOOKUP = /^(getattr|(os\.)?(getenv|environ\.get)|env(\.str)?|config)$/;
/** A function of one parameter whose whole body is `return ... if parameter else ""`. */
const KEEPS_EMPTY =
  /^def (\w+)\((\w+)(?:: \w+)?\)(?: -> \w+)?:\s+(?:"""[^"]*"""\s+)?return (?:(?! if ).)+ if \2 else (?:''|"")$/gm;

/** The key names the root patterns' module, so that one project of a repository does not take another's settings. */
function keyOf(module: readonly string[], setting: string): string {
  return `*django:${module.slice(-2).join(".")}:${setting}`;
}

/** The text that a setting has by default, if that is empty or is what a function makes of an empty text. */
function emptyDefaultOf(code: Code | undefined): string | undefined {
  if (code?.kind !== "call") return literalOf(code) === "" || isBlank(code) ? "" : undefined;
  const callee = dottedName(code.callee) ?? "";
  if (LOOKUP.test(callee)) return emptyDefaultOf(code.named?.get("default") ?? code.args[callee === "getattr" ? 2 : 1]);
  const takesEmpty = callee && code.args.length === 1 && !code.named?.size && emptyDefaultOf(code.args[0]) === "";
  return takesEmpty ? constantPart(`${callee}('')`) : undefined;
}

function isBlank(code: Code | undefined): boolean {
  return code?.kind === "join" && code.items.length === 0;
}

function assignmentsIn(code: Code): Extract<Code, { kind: "assign" }>[] {
  return code.kind === "assign" ? [code] : code.kind === "function" ? [] : partsOf(code).flatMap(assignmentsIn);
}

/** Makes the `settings.NAME` in a path refer to the settings that have this file as their root patterns. */
export function withSettings(path: string, source: RouteSource): string {
  if (!path.includes("«settings.") || !textHas(source, /^from django\.conf import .*\bsettings\b/m)) return path;
  const module = source.path.replace(/(\/__init__)?\.py$/, "").split("/");
  return path.replace(/«settings\.(\w+)»/g, (_, setting: string) => constantPart(keyOf(module, setting)));
}

export const djangoSettings: Framework = {
  read(source, out) {
    for (const [, name] of source.matches(KEEPS_EMPTY)) out.constants.set(`${name}('')`, "");
    for (const [, module = ""] of source.matches(ROOT_URLCONF)) {
      const assignments = source.code().flatMap(assignmentsIn);
      for (const { name, value } of assignments) {
        const text = emptyDefaultOf(value);
        // A setting that is assigned again may no longer be empty.
        if (text === undefined || assignments.filter((other) => other.name === name).length > 1) continue;
        out.constants.set(keyOf(module.split("."), name), text);
      }
    }
  },
};
