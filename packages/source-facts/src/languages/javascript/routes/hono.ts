import { ROOT_ROUTER } from "@project-map/core-model";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { strictSegment } from "../../../routes/paths.js";
import { fieldOf, optionIn, pathOf, referenceTo, routerValue, textsIn, type Value } from "../../../routes/values.js";
import { factories } from "./factories.js";
import { addRoutes, verbs } from "./verbs.js";

/** A runtime serves the default export of its entry file. */
const ENTRY = /(^|\/)src\/(index|main|app|server|worker)\.\w+$|^(index|main|app|server|worker)\.\w+$/;

/** What `createRoute` is given, which `app.openapi` takes in this file or another. */
function operationIn(config: Value | undefined, out: RouteCollector): string | undefined {
  if (config?.kind !== "table") return referenceTo(config);
  const [method, path] = [optionIn(config, "method"), optionIn(config, "path")];
  return out.shaped({ values: { method: [pathOf(method)], path: [strictSegment(pathOf(path))] } });
}

export const hono: Framework = {
  signal: /\bHono\b|["']@?hono[/"']|\.route\(\s*["'`]\/[^\n]{0,500},|\.openapi\(\s*(?:createRoute\(|[\w.]+,)/,
  uses: [verbs, factories],
  call(call, tracer) {
    const { receiver, method, callee, args, written, handlerIn, line } = call;
    const { out, source } = tracer;
    if (/(^|\.)(OpenAPI)?Hono$/.test(callee))
      return routerValue(ENTRY.test(source.path) ? out.application() : out.router());
    if (/^(serve|handle)$/.test(method)) {
      const router = referenceTo(fieldOf(args[0], "fetch") ?? args[0])?.replace(/\.fetch$/, "");
      if (router) out.mount({ router, on: ROOT_ROUTER, prefix: "", mode: "fallback" });
    }
    const operation = method === "createRoute" && operationIn(args[0], out);
    if (operation) return { kind: "name", name: operation };
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const prefix = strictSegment(pathOf(args[0]));
    const mounted = method === "route" ? referenceTo(args[1]) : undefined;
    if (mounted) out.include({ router: mounted, on, prefix }, handlerIn(written[1]), line);
    else if (method === "openapi" && args.length > 1 && args[0]?.kind !== "text") {
      const shape = { kind: "operation", name: operationIn(args[0], out) ?? "" } as const;
      out.route([], { on, path: "", handler: handlerIn(written[1]), line, shape });
    } else if (method === "mount" && args.length > 1) {
      out.unread({ on, path: prefix, handler: handlerIn(written[1]), line, unsure: true });
    } else if (method === "on" && receiver?.kind === "router" && args.length > 2) {
      addRoutes(call, textsIn(args[0]), args[1], tracer);
    } else if (method === "basePath") {
      // The result is a second view of the same routes, and either one may be mounted or served.
      const view = out.router(prefix);
      out.mount({ router: view, on, prefix: "", mode: "fallback" });
      return routerValue(view);
    } else return undefined;
    return receiver;
  },
};
