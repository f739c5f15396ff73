// The standard library's multiplexer and Gorilla's, and the calls that serve any router.
import { ROOT_ROUTER } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { handlerIn, pathOf, referenceTo, routerValue, UNKNOWN, type Value } from "../../../routes/values.js";

/** `"GET"` or `http.MethodGet`. */
export function verbIn(value: Value | undefined): string {
  return pathOf(value).replace(/^«http\.Method|»$/g, "");
}

export const netHttp: Framework = {
  signal: /\.Handle(?:Func)?\(\s*"|\bhttp\.(?:ListenAndServe|Serve\(|Server\{|NewServeMux)/,
  isRouter: ({ type = "" }) => /\b(http\.ServeMux|mux\.Router)$/.test(type),
  call({ receiver, method, callee, args, named, written, line }, { out }) {
    const mountOn = (on: string, value: Value | undefined, prefix = ""): void => {
      const router = referenceTo(value);
      if (router) out.mount({ router, on, prefix });
    };
    if (/^(http\.NewServeMux|mux\.NewRouter)$/.test(callee)) return routerValue(out.router());
    if (/^http\.(ListenAndServe(TLS)?|Serve|Server)$/.test(callee)) {
      mountOn(ROOT_ROUTER, named.get("Handler") ?? args.at(-1));
      return UNKNOWN;
    }
    if (callee === "http.StripPrefix") {
      const outer = out.router();
      mountOn(outer, args[1], segment(pathOf(args[0])));
      return routerValue(outer);
    }
    const on = callee.startsWith("http.") ? ROOT_ROUTER : referenceTo(receiver);
    if (!on) return undefined;
    if (method === "PathPrefix") return routerValue(out.group(on, segment(pathOf(args[0]))));
    const last = out.routes.at(-1);
    if (method === "Methods" && last?.on === on && last.line >= line - 1 && !last.verb) {
      out.routes.pop();
      out.route(args.map(verbIn), last);
      return receiver;
    }
    const [, verb, path] = /^(?:([A-Z]+) +)?([/«].*)$/.exec(pathOf(args[0])) ?? [];
    if (!/^Handle(Func)?$/.test(method) || path === undefined || args.length !== 2) return undefined;
    // A multiplexer hands the whole path to the one below it.
    if (method === "Handle") mountOn(on, args[1]);
    if (args[1]?.kind !== "router") out.route(verb ? [verb] : [], { on, path, handler: handlerIn(written[1]), line });
    return receiver;
  },
};
