import { type MountFact, ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import { findAnnotation, pathsIn } from "../../../routes/annotated.js";
import { type Code, lastName, writtenOption } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment, VERBS } from "../../../routes/paths.js";
import {
  fieldOf,
  itemsIn,
  optionIn,
  pathOf,
  referenceTo,
  textsIn,
  UNKNOWN,
  type Value,
} from "../../../routes/values.js";

/** Controllers belong to the nearest application. */
const APPLICATION = "*nest";
const VERB = /^(Get|Post|Put|Patch|Delete|Head|Options|All|Sse)$/;

function versionsIn(value: Code | undefined): (Record<string, string> | undefined)[] {
  if (value === undefined) return [undefined];
  return pathsIn(value).map((one) => ({
    version: one.includes("VERSION_NEUTRAL") ? "" : `/v${one}`.replace(/«.*»/, UNKNOWN_PART),
  }));
}

export const nestControllers: Framework = {
  signal: /@Controller\(/,
  read(source, out) {
    for (const type of source.annotated()) {
      const controller = findAnnotation(type, /^Controller$/);
      if (!controller) continue;
      out.isRouteFile = true;
      const first = controller.args[0];
      const options = first?.kind === "table" ? first.fields : undefined;
      const on = out.application();
      out.mount({ router: on, on: APPLICATION, prefix: "", unsure: true });
      const bases = pathsIn(options ? writtenOption(options, "path") : first).map(segment);
      for (const method of type.methods) {
        const mapping = findAnnotation(method, VERB);
        if (!mapping) continue;
        const version = findAnnotation(method, /^Version$/)?.args[0] ?? options?.get("version");
        const paths = pathsIn(mapping.args[0]).flatMap((own) => bases.map((base) => base + segment(own)));
        const route = { on, handler: `${type.name}.${method.name}`, line: mapping.line };
        for (const fill of versionsIn(version)) {
          for (const path of paths) out.route([mapping.name.replace("Sse", "Get")], { ...route, path, fill });
        }
      }
    }
  },
};

function applicationIn(out: RouteCollector): string {
  const router = out.names.get(APPLICATION) ?? out.router();
  if (!out.names.has(APPLICATION)) out.mount({ router, on: ROOT_ROUTER, prefix: "", mode: "fallback" });
  out.names.set(APPLICATION, router);
  return router;
}

function versionPart(options: Value | undefined): string {
  const type = optionIn(options, "type");
  if (type?.kind === "unknown") return `/${UNKNOWN_PART}`;
  if (type && !pathOf(type).includes("URI")) return "";
  const version = fieldOf(options, "defaultVersion");
  const [only, ...more] = textsIn(version);
  if (fieldOf(options, "prefix") || more.length > 0) return `/${UNKNOWN_PART}`;
  if (!version || pathOf(version).includes("VERSION_NEUTRAL")) return "‹version|›";
  return `‹version|/v${only ?? UNKNOWN_PART}›`;
}

/** An entry of `exclude`, which is a pattern or has one and a verb. */
function exclusionsIn(entry: Value): NonNullable<MountFact["except"]> {
  const verb = lastName(referenceTo(fieldOf(entry, "method")) ?? "");
  const pattern = pathOf(fieldOf(entry, "path") ?? entry)
    .replace(/\(\.\*\)|\*\w*|:\w+[*+]/g, "*")
    .replace(/:\w+/g, ":");
  // Braces hold an optional part.
  const paths = new Set([pattern.replace(/[{}]/g, ""), pattern.replace(/\{\/[^}]*\}/g, "").replace(/[{}]/g, "")]);
  return [...paths].map((path) => ({
    path: /[()?]/.test(path) ? UNKNOWN_PART : segment(path),
    ...(VERBS.includes(verb.toLowerCase()) && { verb }),
  }));
}

export const nestApplication: Framework = {
  signal: /\.(?:setGlobalPrefix|enableVersioning)\(|\bNestFactory\.create\b(?![A-Z])/,
  call({ method, callee, args: [first, options] }, { out }) {
    if (method === "setGlobalPrefix") {
      const except = itemsIn(optionIn(options, "exclude")).flatMap(exclusionsIn);
      // An exclusion that cannot be read may take the prefix from any route.
      const prefix = except.some(({ path }) => /[…«]/.test(path)) ? UNKNOWN_PART : pathOf(first);
      out.mount({ router: applicationIn(out), on: ROOT_ROUTER, prefix: segment(prefix), except });
    } else if (method === "enableVersioning") out.mount({ router: applicationIn(out), prefix: versionPart(first) });
    else if (callee === "NestFactory.create") applicationIn(out);
    else return undefined;
    return UNKNOWN;
  },
};

/** `RouterModule` gives prefixes to modules, and a module's controllers are not traced, so every path may lack one. */
export const nestRouterModule: Framework = {
  signal: /\bRouterModule\.register\(/,
  read: (_, out) => out.mount({ router: APPLICATION, prefix: `/${UNKNOWN_PART}` }),
};
