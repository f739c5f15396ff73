// `app.get("/x", handler)`, which Express, Fastify, Hono and Koa share, and which HTTP clients resemble.

import { lastName } from "../../../routes/code.js";
import type { Framework, Tracer } from "../../../routes/framework.js";
import { strictSegment, VERBS } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { type Call, itemsIn, pathOf, referenceTo, type Value } from "../../../routes/values.js";

const ROUTER_NAME = /^(app|server|fastify|hono|\w*[rR]outer|routes)$/;
const ROUTER_TYPE = /\b(Express|Application|Router|FastifyInstance|Hono)\b/;
const REQUEST = /^_?(req|request|c|ctx|context)$/;

export function isRouterLike(value: Value | undefined): boolean {
  return value?.kind === "router" || (value?.kind === "name" && ROUTER_NAME.test(lastName(value.name)));
}

/** Declares the routes of a call whose last argument is the handler. */
export function addRoutes(call: Call, methods: readonly string[], paths: Value | undefined, tracer: Tracer): boolean {
  const { receiver, args, written, handlerIn, line } = call;
  // Hono puts a slash between a prefix and a path. The others join them as plain text.
  const spell = textHas(tracer.source, /\bhono\b/i) ? strictSegment : (path: string) => (path === "/" ? "" : path);
  const on = referenceTo(receiver);
  const last = args.at(-1);
  const isHandler = last?.kind === "table" ? last.fields.has("handler") : last && last.kind !== "text";
  if (!on || !isHandler) return false;
  const takesRequest = last?.kind === "function" && REQUEST.test(last.code.parameters[0]?.name ?? "");
  const code = written.at(-1);
  const handler = handlerIn(code?.kind === "table" ? code.fields.get("handler") : code);
  const unsure = isRouterLike(receiver) || takesRequest ? undefined : true;
  for (const path of itemsIn(paths).map(pathOf)) {
    if (receiver?.kind === "router" || /^[/*«]/.test(path)) {
      tracer.out.route(methods, { on, path: spell(path), handler, line, unsure });
    }
  }
  return true;
}

export const verbs: Framework = {
  signal: /\.(?:get|post|put|patch|delete|all)(?:<[^()]{0,400}>)?\(\s*\[?["'`][/*][^\n]{0,500},/,
  isRouter: ({ name, type }) => (type ? ROUTER_TYPE.test(type) : ROUTER_NAME.test(name)),
  call(call, tracer) {
    const { receiver, args } = call;
    const method = call.method === "del" && receiver?.kind === "router" ? "delete" : call.method;
    if (method !== "all" && !VERBS.includes(method)) return undefined;
    const chained = receiver?.kind === "router" ? receiver.path : undefined;
    const hasPath = args.length > 1 && (chained === undefined || args[0]?.kind === "text");
    // On a path's own chain, `all` adds middleware.
    if (!hasPath && (chained === undefined || method === "all")) return undefined;
    // In Koa, a route's name may come before its path.
    const path: Value | undefined = hasPath
      ? args[args.length > 2 && args[1]?.kind === "text" ? 1 : 0]
      : { kind: "text", text: chained ?? "" };
    if (!addRoutes(call, [method], path, tracer)) return undefined;
    return receiver?.kind === "router"
      ? { ...receiver, path: path?.kind === "text" ? path.text : undefined }
      : receiver;
  },
};
