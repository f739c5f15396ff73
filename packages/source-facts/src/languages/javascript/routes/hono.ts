import { ROOT_ROUTER } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { fieldOf, pathOf, referenceTo, routerValue, textsIn } from "../../../routes/values.js";
import { addRoutes, verbs } from "./verbs.js";

/** A runtime serves the default export of its entry file. */
const ENTRY = /(^|\/)src\/(index|main|app|server|worker)\.\w+$|^(index|main|app|server|worker)\.\w+$/;

export const hono: Framework = {
  signal: /\bHono\b|["']@?hono[/"']|\.route\(\s*["'`]\/[^\n]{0,500},/,
  uses: [verbs],
  call(call, tracer) {
    const { receiver, method, callee, args } = call;
    const { out, source } = tracer;
    if (/(^|\.)(OpenAPI)?Hono$/.test(callee))
      return routerValue(ENTRY.test(source.path) ? out.application() : out.router());
    if (/^(serve|handle)$/.test(method)) {
      const router = referenceTo(fieldOf(args[0], "fetch") ?? args[0])?.replace(/\.fetch$/, "");
      if (router) out.mount({ router, on: ROOT_ROUTER, prefix: "", mode: "fallback" });
    }
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const mounted = method === "route" ? referenceTo(args[1]) : undefined;
    if (mounted) out.mount({ router: mounted, on, prefix: segment(pathOf(args[0])) });
    else if (method === "on" && receiver?.kind === "router" && args.length > 2) {
      addRoutes(call, textsIn(args[0]), args[1], tracer);
    } else if (method === "basePath") {
      // The result is a second view of the same routes, and either one may be mounted or served.
      const prefix = segment(pathOf(args[0]));
      const view = out.router(prefix);
      out.mount({ router: view, on, prefix: "", mode: "fallback" });
      return routerValue(view);
    } else return undefined;
    return receiver;
  },
};
