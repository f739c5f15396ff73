// Huma, which adds operations to another framework's router through an adapter.
import type { Framework } from "../../../routes/framework.js";
import { fieldOf, pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { verbIn } from "./net-http.js";
import { registries } from "./registries.js";

export const huma: Framework = {
  signal: /danielgtaylor\/huma|\bhuma\.(?:Register|API)\b/,
  uses: [registries],
  isRouter: ({ type = "" }) => /\bhuma\.(API|Group)$/.test(type),
  call({ method, callee, args, named, written, handlerIn, line }, { out }) {
    if (callee === "huma.Operation") return { kind: "table", fields: named };
    const [first, second] = args;
    const on = referenceTo(first) ?? (callee.startsWith("huma") ? out.router() : undefined);
    if (!on) return undefined;
    if (/^huma\w+\.New(Adapter|V\d)?$/.test(callee)) return first;
    if (/^huma\w+\.NewWithGroup$/.test(callee)) return second;
    if (callee === "huma.NewAPI") return second;
    if (/^huma\w+\.NewWithPrefix$/.test(callee)) return routerValue(out.group(on, pathOf(second)));
    if (callee === "huma.NewGroup") {
      const router = out.router();
      for (const prefix of second ? args.slice(1).map(pathOf) : [""]) out.mount({ router, on, prefix });
      return routerValue(router);
    }
    const handler = handlerIn(written.at(-1));
    const path = fieldOf(second, "Path");
    if (/^huma\.(Get|Post|Put|Patch|Delete|Head|Options)$/.test(callee)) {
      out.route([method], { on, path: pathOf(second), handler: handlerIn(written[2]), line });
    } else if (path && args.length > 2) {
      // A function of the application's own may change the operation, unless it is named as Huma's is.
      const route = { on: method === "Register" ? on : out.router(), path: pathOf(path), handler, line };
      out.route([verbIn(fieldOf(second, "Method"))], route);
    } else if (callee === "huma.AutoRegister" || (callee === "huma.Register" && second?.kind === "name")) {
      out.unread({ on, path: "", handler, line });
    } else return undefined;
    return UNKNOWN;
  },
};
