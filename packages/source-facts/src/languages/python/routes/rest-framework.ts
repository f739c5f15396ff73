// The routers of Django REST framework. Which routes a view set gets is found when the files are linked.
// The API's root view and format suffixes are left out.

import { UNKNOWN_PART } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { textHas } from "../../../routes/text-has.js";
import { optionOf, pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { django } from "./django.js";
import { fromRegExp } from "./reg-exp.js";

const OTHER_ROUTER = /(API|URL|ProtocolType|ChannelName)Router$/;

export const restFramework: Framework = {
  signal: /\wRouter\(|[rR]outer\w*\.register\(/,
  uses: [django],
  call({ receiver, method, callee, args, named, written, writtenNamed, handlerIn, line }, { out, source }) {
    const isDjango =
      textHas(source, /rest_framework|urlpatterns/) && !/^(URL|ProtocolType|ChannelName)Router$/.test(method);
    if (/\wRouter$/.test(method) && (isDjango || !OTHER_ROUTER.test(method))) {
      const isNested = method.includes("Nested") && args.length > 1;
      const slash = optionOf(named, "trailing_slash") ?? (isNested ? undefined : args[0]);
      const value = pathOf(slash).replace(/^«(True|False)»$/, "$1");
      const router = out.shaped({ bases: [callee], values: slash && { trailing_slash: [value] } });
      if (isNested) {
        const above = out.mounts.find((mount) => mount.router === referenceTo(args[0]) && !mount.on)?.prefix ?? "";
        const lookup = named.has("lookup") ? pathOf(named.get("lookup")) : "nested";
        const outer = args[0]?.kind === "router" ? above : `${UNKNOWN_PART}/`;
        out.mount({ router, prefix: `${outer}${fromRegExp(pathOf(args[1]))}/<${lookup}_pk>/` });
      }
      return routerValue(router);
    }
    const on = referenceTo(receiver);
    const other = method === "extend" ? referenceTo(args[0])?.replace(/\.registry$/, "") : undefined;
    if (other && on && (out.shapes.has(on) || on.endsWith(".registry"))) {
      out.mount({ router: other, on: on.replace(/\.registry$/, ""), prefix: "" });
      return UNKNOWN;
    }
    const [prefix, viewSet] = [args[0] ?? named.get("prefix"), args[1] ?? named.get("viewset")];
    if (method !== "register" || !on || !viewSet || !(out.shapes.has(on) || /router/i.test(on))) return undefined;
    const handler = handlerIn(written[1] ?? writtenNamed.get("viewset"));
    const shape = { kind: "view set", name: referenceTo(viewSet) ?? "" } as const;
    out.route([], { on, path: fromRegExp(pathOf(prefix)), handler, line, shape, unsure: true });
    return UNKNOWN;
  },
};
