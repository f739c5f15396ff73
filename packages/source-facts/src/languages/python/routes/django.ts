import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import { dottedName } from "../../../routes/code.js";
import type { Framework, Tracer } from "../../../routes/framework.js";
import {
  type Call,
  handlerIn,
  itemsIn,
  pathOf,
  referenceTo,
  routerValue,
  UNKNOWN,
  type Value,
} from "../../../routes/values.js";

const ROOT_URLCONF = /\bROOT_URLCONF\s*=\s*["']([\w.]+)["']/g;

/** `^(?P<id>\d+)/$` as `<id>/`. From the first piece that is neither a plain name nor a named group, it is unknown. */
function fromRegExp(pattern: string): string {
  return pattern
    .replace(/^\^|\/\?\$$|\$$|\\Z$/g, (end) => (end.startsWith("/") ? "/" : ""))
    .replace(/\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)(?![?*])/g, "<$1>")
    .replace(/(?:(?<!\\)[([|.]|\\[a-zA-Z]|.[?*+{]).*/, UNKNOWN_PART)
    .replaceAll("\\", "");
}

/** Gives a router the patterns of a list, or those that a name stands for. */
function attach(patterns: Value | undefined, on: string, tracer: Tracer): void {
  for (const item of tracer.step() ? itemsIn(patterns) : []) {
    const router = referenceTo(item)?.replace(/\.urls$/, "");
    if (item.kind === "routes") item.attach(on);
    else if (item.kind === "list") attach(item, on, tracer);
    else if (router) tracer.out.mount({ router, on, prefix: "" });
  }
}

function pattern({ method, args, named, written, writtenNamed, line }: Call, tracer: Tracer): Value {
  const { out } = tracer;
  const route = pathOf(args[0] ?? named.get("route"));
  const path = method === "path" ? route : fromRegExp(route);
  const view = args[1] ?? named.get("view");
  const handler = handlerIn(written[1] ?? writtenNamed.get("view"));
  return {
    kind: "routes",
    attach(on) {
      if (view?.kind === "list") attach(view, out.group(on, path), tracer);
      // An application of another package, such as the admin site, serves what lies below the path.
      else out.route([], { on, path: handler?.endsWith(".urls") ? path + UNKNOWN_PART : path, handler, line });
    },
  };
}

export const django: Framework = {
  signal: /urlpatterns|ROOT_URLCONF|\b(?:Default|Simple)Router\(/,
  read(source, out) {
    for (const [, module] of source.matches(ROOT_URLCONF)) {
      out.mount({ router: `<${module}>.urlpatterns`, on: ROOT_ROUTER, prefix: "" });
    }
  },
  call(call, tracer) {
    const { out, globals } = tracer;
    const { receiver, method, args, written, line } = call;
    const [first] = args;
    if (/^(path|re_path|url)$/.test(method) && args.length + call.named.size > 1) return pattern(call, tracer);
    if (method === "include" && first) {
      // A pair is a module or a list, and the name of its application.
      const target = first.kind === "list" && first.items[1]?.kind === "text" ? (first.items[0] ?? first) : first;
      if (target.kind === "text")
        return { kind: "list", items: [{ kind: "name", name: `<${target.text}>.urlpatterns` }] };
      const module: Value[] = target.kind === "name" ? [{ kind: "name", name: `${target.name}.urlpatterns` }] : [];
      return { kind: "list", items: [target, ...module] };
    }
    if (method === "i18n_patterns") {
      const prefix = dottedName(call.writtenNamed.get("prefix_default_language")) === "False" ? "" : "<language>/";
      return { kind: "routes", attach: (on) => attach({ kind: "list", items: args }, out.group(on, prefix), tracer) };
    }
    if (method === "format_suffix_patterns") return first;
    if (/^(Default|Simple)Router$/.test(method)) return routerValue(out.router());
    if (method === "register" && receiver?.kind === "router") {
      // Which paths a view set serves depends on the methods that it inherits.
      out.route([], {
        on: receiver.name,
        path: `${pathOf(first)}/${UNKNOWN_PART}`,
        handler: handlerIn(written[1]),
        line,
      });
      return UNKNOWN;
    }
    if (receiver?.kind !== "list" || !/^(append|extend)$/.test(method)) return undefined;
    for (const [name, value] of globals.own) {
      if (value === receiver) globals.own.set(name, { kind: "list", items: [...receiver.items, ...args] });
    }
    return UNKNOWN;
  },
  finish(tracer) {
    const { globals, out } = tracer;
    for (const [name, value] of globals.own) {
      if ((value.kind !== "list" && value.kind !== "routes") || !/patterns$/.test(name)) continue;
      // A list that this file has used already is not a second, unmounted copy of its routes.
      if (name !== "urlpatterns" && globals.own.has("urlpatterns")) continue;
      const router = out.router();
      attach(value, router, tracer);
      out.isRouteFile = true;
      out.names.set(name, router);
    }
  },
};
