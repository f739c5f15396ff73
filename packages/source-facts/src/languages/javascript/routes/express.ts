// Express, and Koa's router, which differs only in its `prefix` option.
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { fieldOf, itemsIn, pathOf, referenceTo, routerValue, type Value } from "../../../routes/values.js";
import { isRouterLike, verbs } from "./verbs.js";

const PATH_NAME = /[pP]refix|[pP]ath|[uU]rl|\b[A-Z][A-Z_\d]+$/;
const MIDDLEWARE = /\(|auth|middleware|limit|guard|cors|check|verify|require|valid|protect|logg|pars|rout(er|es)$/i;

/** The first of several arguments of `use` is a path unless it looks like middleware. */
function isPath(value: Value | undefined, written: string | undefined): boolean {
  if (value?.kind === "list") return isPath(value.items[0], written);
  if (value?.kind === "name") return PATH_NAME.test(value.name) || !MIDDLEWARE.test(value.name);
  return value?.kind === "text" || (value?.kind === "unknown" && written !== "call");
}

export const express: Framework = {
  signal: /["'](?:express|koa|koa-router|@koa\/router)["']|\b(?:app|[rR]outer)\s*\.(?:use|route)\(/,
  uses: [verbs],
  call({ receiver, method, callee, args, written }, { out, source }) {
    if (/^<?(express|koa)>?(\.default)?$/i.test(callee)) return routerValue(out.application());
    const isMade = /(^|\.)Router$|^<(koa-|@koa\/)router>$/.test(callee) && /express|koa/.test(source.text);
    const prefix = fieldOf(args[0], "prefix");
    if (isMade) return routerValue(out.router(prefix && segment(pathOf(prefix))));
    const on = referenceTo(receiver);
    if (!on) return undefined;
    if (method === "route" && args.length === 1 && args[0]?.kind !== "table" && isRouterLike(receiver)) {
      return { kind: "router", name: on, path: pathOf(args[0]) };
    }
    if (method === "prefix" && receiver?.kind === "router") out.mount({ router: on, prefix: segment(pathOf(args[0])) });
    if (method !== "use") return undefined;
    const hasPath = args.length > 1 && isPath(args[0], written[0]?.kind);
    for (const path of hasPath ? itemsIn(args[0]).map(pathOf) : [""]) {
      for (const value of args.slice(hasPath ? 1 : 0).flatMap(itemsIn)) {
        const router = referenceTo(value)?.replace(/\.routes\(\)$/, "");
        if (router) out.mount({ router, on, prefix: segment(path) });
      }
    }
    return receiver;
  },
};
