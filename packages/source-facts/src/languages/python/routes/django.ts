// Django's URL patterns, and those of Channels.

import { ROOT_ROUTER } from "@project-map/core-model";
import { dottedName, literalOf, methodOf } from "../../../routes/code.js";
import type { Framework, Tracer } from "../../../routes/framework.js";
import { textHas } from "../../../routes/text-has.js";
import { type Call, itemsIn, pathOf, referenceTo, routerValue, UNKNOWN, type Value } from "../../../routes/values.js";
import { djangoSettings, ROOT_URLCONF, withSettings } from "./django-settings.js";
import { fromRegExp } from "./reg-exp.js";

/** The patterns that some router of their file has been given. */
const attached = new WeakSet<Value>();

/** Mounts what a name stands for: a list, a router, or a module with its `urlpatterns`. */
function include(name: string, on: string, line: number, { out }: Tracer): void {
  const router = name.replace(/\.(urls|get_urls\(\))$/, "");
  const routers = /^#|patterns$/.test(name) ? [name] : [...new Set([router, name, `${name}.urlpatterns`])];
  for (const one of routers) out.mount({ router: one, on, prefix: "" });
  const handler = name.replace(/^<(.*)>\.urlpatterns$|\(\)$/, "$1");
  // `static` serves files while debugging.
  if (!/^#|(^|\.)static\w*\(\)$/.test(name)) out.unread({ on, path: "", handler, line, unless: routers });
}

/** Gives a router the patterns of a list, or those that a name stands for. */
function attach(patterns: Value | undefined, on: string, line: number, tracer: Tracer): void {
  for (const item of tracer.step() ? itemsIn(patterns) : []) {
    const name = referenceTo(item);
    attached.add(item);
    if (item.kind === "routes") item.attach(on);
    else if (item.kind === "list") attach(item, on, line, tracer);
    else if (name) include(name, on, line, tracer);
    else if (item.kind === "unknown") tracer.out.unread({ on, path: "", line });
  }
}

function pattern({ method, args, named, written, writtenNamed, handlerIn, line }: Call, tracer: Tracer): Value {
  const { out } = tracer;
  const route = pathOf(args[0] ?? named.get("route"));
  const path = withSettings(method === "path" ? route : fromRegExp(route), tracer.source);
  const [view, code] = [args[1] ?? named.get("view"), written[1] ?? writtenNamed.get("view")];
  const handler = handlerIn(code);
  // A view set that is routed by hand names the method of each verb.
  const [methods] = code?.kind === "call" && methodOf(code) === "as_view" ? code.args : [];
  return {
    kind: "routes",
    attach(on) {
      if (view?.kind === "list" || view?.kind === "router" || handler?.endsWith(".urls")) {
        attach(view, out.group(on, path), line, tracer);
      } else if (methods?.kind !== "table") out.route([], { on, path, handler, line });
      else {
        for (const [verb, name] of methods.fields) {
          out.route([verb], { on, path, handler: [handler, literalOf(name)].filter(Boolean).join("."), line });
        }
      }
    },
  };
}

function isUnused(value: Value): boolean {
  return itemsIn(value).some((item) => item.kind === "routes" && !attached.has(item));
}

export const django: Framework = {
  signal: /urlpatterns|ROOT_URLCONF|\.as_asgi\(/,
  uses: [djangoSettings],
  read(source, out) {
    for (const [, module] of source.matches(ROOT_URLCONF)) {
      out.mount({ router: `<${module}>.urlpatterns`, on: ROOT_ROUTER, prefix: "" });
    }
  },
  call(call, tracer) {
    const { out, globals } = tracer;
    const { receiver, method, args, line } = call;
    const [first] = args;
    if (/^(path|re_path|url)$/.test(method) && args.length + call.named.size > 1) return pattern(call, tracer);
    if (method === "include" && first) {
      // A pair is a module or a list, and the name of its application.
      const target = first.kind === "list" && first.items[1]?.kind === "text" ? (first.items[0] ?? first) : first;
      return {
        kind: "list",
        items: [target.kind === "text" ? { kind: "name", name: `<${target.text}>.urlpatterns` } : target],
      };
    }
    if (method === "i18n_patterns") {
      const prefix = dottedName(call.writtenNamed.get("prefix_default_language")) === "False" ? "" : "<language>/";
      return {
        kind: "routes",
        attach: (on) => attach({ kind: "list", items: args }, out.group(on, prefix), line, tracer),
      };
    }
    if (method === "format_suffix_patterns") return first;
    if (method === "URLRouter") {
      const router = textHas(tracer.source, "ProtocolTypeRouter") ? out.application() : out.router();
      attach(first, router, line, tracer);
      return routerValue(router);
    }
    if (receiver?.kind !== "list" || !/^(append|extend|insert)$/.test(method)) return undefined;
    for (const [name, value] of globals.own) {
      if (value === receiver) globals.own.set(name, { kind: "list", items: [...receiver.items, ...args.slice(-1)] });
    }
    return UNKNOWN;
  },
  finish(tracer) {
    const { globals, out, source } = tracer;
    // The last list comes first, so that one which it includes is not a second, unmounted copy of its routes.
    for (const name of new Set(["urlpatterns", ...[...globals.own.keys()].reverse()])) {
      const value = globals.own.get(name);
      if (!value || (name === "urlpatterns" ? value.kind !== "list" && value.kind !== "routes" : !isUnused(value)))
        continue;
      const router = out.router();
      attach(value, router, source.symbols.find((symbol) => symbol.name === name)?.line ?? 1, tracer);
      out.isRouteFile = true;
      globals.own.set(name, routerValue(router));
    }
  },
};
