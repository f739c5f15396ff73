// Express, and Koa with its router and koa-mount.

import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, dottedName, methodOf } from "../../../routes/code.js";
import type { Framework, Tracer } from "../../../routes/framework.js";
import { constantPart, segment } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { type Call, itemsIn, optionIn, pathOf, referenceTo, routerValue, type Value } from "../../../routes/values.js";
import { factories } from "./factories.js";
import { isRouterLike, verbs } from "./verbs.js";

const PATH_NAME =
  /[pP]refix|[pP]ath|[uU]rl|[mM]ount|[eE]ndpoint|(Base|Root|Route)$|\b[A-Z][A-Z_\d]+$|\b(config|conf|cfg|env|settings|options|opts|constants)>?\./;
export const MIDDLEWARE =
  /auth|middleware|limit|guard|cors|check|verify|require|valid|protect|logg|pars|json|static|session|csrf|helmet|cache|error|express\./i;
const ROUTER = /rout(er|es)|(app|api|server)(>|\(\))?$/i;

/** The prefixes that the first of several arguments of `use` gives. Undefined if it is middleware. */
function prefixesIn(value: Value | undefined, written: Code | undefined): string[] | undefined {
  if (value?.kind === "list") return prefixesIn(value.items[0], written) && value.items.map(pathOf);
  if (value?.kind === "text" || (value?.kind === "unknown" && written?.kind !== "call")) return [pathOf(value)];
  if (value?.kind !== "name") return undefined;
  const { name } = value;
  if (name.includes("("))
    return /([pP]refix|[pP]ath|[uU]rl|\.join|config\.get)\(\)$/.test(name) ? [UNKNOWN_PART] : undefined;
  // What is named like middleware is a path only if its value turns out to be one.
  const isMiddleware = !PATH_NAME.test(name) && (MIDDLEWARE.test(name) || /rout(er|es)$/i.test(name));
  return [constantPart(name, isMiddleware ? "" : undefined)];
}

function use(on: string, { args, written, line }: Call, { out, source }: Tracer): void {
  const prefixes = args.length > 1 ? prefixesIn(args[0], written[0]) : undefined;
  const last = written.at(-1);
  // Koa's router joins a prefix and a path as plain text.
  const isKoa = last?.kind === "call" && /^(routes|middleware)$/.test(methodOf(last));
  const name = dottedName(last?.kind === "call" ? last.callee : last)?.replace(/[<>]/g, "") ?? "";
  // Other applications, such as Vue's, have a `use` too.
  const isServer = textHas(source, /express|koa/);
  const mayServe = isServer && (ROUTER.test(name) || (prefixes && name && !MIDDLEWARE.test(name)));
  for (const path of prefixes ?? [""]) {
    const prefix = isKoa ? path : segment(path);
    for (const value of args.flatMap(itemsIn)) {
      const router = referenceTo(value)?.replace(/\.(routes|middleware)\(\)$/, "");
      if (!router) continue;
      if (value === args.at(-1) && mayServe && !name.endsWith("allowedMethods"))
        out.include({ router, on, prefix }, name, line);
      else out.mount({ router, on, prefix: value === args[0] ? "" : prefix });
    }
  }
}

/** koa-mount's `mount("/x", app)`. */
function mountBelow({ callee, args, written, line }: Call, { out, source }: Tracer): Value | undefined {
  const router = referenceTo(args.at(-1))?.replace(/\.(routes|middleware)\(\)$/, "");
  if (!router || args.length > 2) return undefined;
  const isMount =
    callee === "<koa-mount>" ||
    (/^\w+$/.test(callee) &&
      textHas(source, new RegExp(`\\b${callee}(?: from |\\s*=\\s*require\\()["']koa-mount["']`)));
  if (!isMount) return undefined;
  const on = out.router();
  const last = written.at(-1);
  const name = dottedName(last?.kind === "call" ? last.callee : last) ?? "";
  const mount = { router, on, prefix: args.length === 2 ? segment(pathOf(args[0])) : "" };
  if (MIDDLEWARE.test(name) || name === "serve") out.mount(mount);
  else out.include(mount, name, line);
  return routerValue(on);
}

export const express: Framework = {
  signal: /["'](?:express|koa|koa-router|koa-mount|@koa\/router)["']|\b(?:app|[rR]outer)\s*\.(?:use|route)\(/,
  uses: [verbs, factories],
  call(call, tracer) {
    const { receiver, method, callee, args } = call;
    const { out, source } = tracer;
    if (/^<?(express|koa)>?(\.default)?$/i.test(callee)) return routerValue(out.application());
    const isMade = /(^|\.)(Koa)?Router$|^<(koa-|@koa\/)router>$/.test(callee) && textHas(source, /express|koa/);
    if (isMade) {
      const prefix = textHas(source, "koa") ? optionIn(args[0], "prefix") : undefined;
      return routerValue(out.router(prefix && pathOf(prefix)));
    }
    const on = referenceTo(receiver);
    if (!on) return textHas(source, "koa-mount") ? mountBelow(call, tracer) : undefined;
    if (method === "route" && args.length === 1 && args[0]?.kind !== "table" && isRouterLike(receiver)) {
      return { kind: "router", name: on, path: pathOf(args[0]) };
    }
    if (method === "prefix" && receiver?.kind === "router") out.mount({ router: on, prefix: segment(pathOf(args[0])) });
    if (method !== "use") return undefined;
    use(on, call, tracer);
    return receiver;
  },
};
