import type { Framework } from "../../../routes/framework.js";
import { segment, strictSegment } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { pathOf, referenceTo, routerValue } from "../../../routes/values.js";
import { verbIn } from "./net-http.js";
import { registries } from "./registries.js";

export const chi: Framework = {
  signal: /\bchi\.(?:New|Router|Mux)|\.(?:Get|Post|Put|Patch|Delete|Mount|Route)\("\/[^\n]{0,500},/,
  uses: [registries],
  isRouter: ({ type = "" }) => /\bchi\.(Router|Mux)$/.test(type),
  call({ receiver, method, callee, args, written, handlerIn, line }, tracer) {
    const { out, source } = tracer;
    if (/^chi\.New(Router|Mux)$/.test(callee)) return routerValue(out.router());
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const [first, second] = args;
    const path = pathOf(first);
    const isRouter = receiver?.kind === "router" || /\b(r|[rR]outer|[mM]ux)$/.test(on);
    if (method === "With" && isRouter) return receiver;
    if (method === "Group" && args.length === 1 && first?.kind !== "text" && !textHas(source, "gin-gonic")) {
      tracer.pass(on, first);
      return receiver;
    }
    if (args.length < 2 || (receiver?.kind !== "router" && !path.startsWith("/"))) return undefined;
    if (method === "Route") {
      const group = out.group(on, segment(path));
      tracer.pass(group, second);
      return routerValue(group);
    }
    const mounted = method === "Mount" && referenceTo(second);
    const made = written[1]?.kind === "call" ? written[1].callee : written[1];
    if (mounted) out.include({ router: mounted, on, prefix: segment(path) }, handlerIn(made), line);
    else if (method === "Mount") out.unread({ on, path, handler: handlerIn(made), line });
    else if (/^(Get|Post|Put|Patch|Delete|Head|Options)$/.test(method)) {
      const unsure = isRouter ? undefined : true;
      out.route([method], { on, path: strictSegment(path), handler: handlerIn(written.at(-1)), line, unsure });
    } else if (/^Method(Func)?$/.test(method)) {
      out.route([verbIn(first)], { on, path: strictSegment(pathOf(second)), handler: handlerIn(written.at(-1)), line });
    } else return undefined;
    return receiver;
  },
};
