// The standard library's multiplexer and Gorilla's, and the calls that serve any router.
import { ROOT_ROUTER } from "@project-map/core-model";
import { dottedName } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { type Call, pathOf, referenceTo, routerValue, UNKNOWN, type Value } from "../../../routes/values.js";

/** The standard library's handlers, none of which is a router. */
const PLAIN_HANDLER = /^http\.\w+\(\)$/;
/** A function that wraps a router, and leaves its paths as they are. */
const MIDDLEWARE = /middleware|auth|cors|logg|recover|gzip|compress|csrf/i;

/** `"GET"` or `http.MethodGet`. */
export function verbIn(value: Value | undefined): string {
  return pathOf(value).replace(/^«http\.Method|»$/g, "");
}

/** A router that matches the request's whole path, whatever group it is put in. */
function absoluteRouter(out: RouteCollector): string {
  const router = out.router();
  out.mount({ router, prefix: "", mode: "absolute" });
  return router;
}

/** A multiplexer hands the whole path to the handler below it, which may be another. */
function handle(
  on: string,
  pattern: string,
  { method, args, written, handlerIn, line }: Call,
  out: RouteCollector,
): void {
  const [, verb, path = ""] = /^(?:([A-Z]+) +)?(.*)$/s.exec(pattern) ?? [];
  const router = method === "Handle" ? referenceTo(args[1]) : undefined;
  if (router) out.mount({ router, on, prefix: "" });
  if (args[1]?.kind === "router") return;
  const route = { on, path, handler: handlerIn(written[1]), line, unless: router ? [router] : undefined };
  if (router && /.\/\*?$/.test(path) && !PLAIN_HANDLER.test(router))
    out.unread({ ...route, path: path.replace(/\*$/, "") });
  out.route(verb ? [verb] : [], route);
}

export const netHttp: Framework = {
  signal: /\.Handle(?:Func)?\(\s*"|\bhttp\.(?:ListenAndServe|Serve\(|Server\{|NewServeMux|StripPrefix)|gorilla\/mux/,
  isRouter: ({ type = "" }) => /\b(http\.ServeMux|mux\.Router)$/.test(type),
  call(call, { out }) {
    const { receiver, method, callee, args, named, written, line } = call;
    if (/^(http\.NewServeMux|mux\.NewRouter)$/.test(callee)) return routerValue(absoluteRouter(out));
    if (/^http\.(ListenAndServe(TLS)?|Serve|Server)$/.test(callee)) {
      const router = referenceTo(named.get("Handler") ?? args.at(-1));
      if (router) out.mount({ router, on: ROOT_ROUTER, prefix: "" });
      return UNKNOWN;
    }
    if (callee === "http.StripPrefix") {
      const [on, router] = [absoluteRouter(out), referenceTo(args[1])];
      const name = dottedName(written[1]?.kind === "call" ? written[1].callee : written[1]);
      if (router && !PLAIN_HANDLER.test(router)) {
        out.include({ router, on, prefix: segment(pathOf(args[0])), mode: "strip" }, name, line);
      }
      return routerValue(on);
    }
    const [wrapped] = args;
    if (wrapped?.kind === "router" && args.length === 1 && MIDDLEWARE.test(callee) && !/strip|prefix/i.test(callee)) {
      // It may as well be a function that adds routes, such as `registerAuth(mux)`.
      out.mount({ router: `${callee}(0)`, on: wrapped.name, prefix: "" });
      return wrapped;
    }
    const on = callee.startsWith("http.") ? ROOT_ROUTER : referenceTo(receiver);
    if (!on) return undefined;
    if (method === "PathPrefix") return routerValue(out.group(on, segment(pathOf(args[0]))));
    // Gorilla's `PathPrefix("/x").Handler(h)` leaves the path whole too.
    const group = out.mounts.findLast(({ router }) => router === on);
    const inner = method === "Handler" && args.length === 1 && referenceTo(args[0]);
    if (inner && group?.on) out.mount({ router: inner, on: group.on, prefix: "" });
    const last = out.routes.at(-1);
    if (method === "Methods" && last?.on === on && last.line >= line - 1 && !last.verb) {
      out.routes.pop();
      out.route(args.map(verbIn), last);
      return receiver;
    }
    const pattern = pathOf(args[0]);
    if (!/^Handle(Func)?$/.test(method) || !/^([A-Z]+ +)?[/«]/.test(pattern) || args.length !== 2) return undefined;
    handle(on, pattern, call, out);
    return receiver;
  },
};
