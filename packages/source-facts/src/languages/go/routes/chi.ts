import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { handlerIn, pathOf, referenceTo, routerValue } from "../../../routes/values.js";
import { verbIn } from "./net-http.js";

export const chi: Framework = {
  signal: /\bchi\.(?:New|Router|Mux)|\.(?:Get|Post|Put|Patch|Delete|Mount|Route)\("\/[^\n]{0,500},/,
  isRouter: ({ type = "" }) => /\bchi\.(Router|Mux)$/.test(type),
  call({ receiver, method, callee, args, written, line }, tracer) {
    const { out, source } = tracer;
    if (/^chi\.New(Router|Mux)$/.test(callee)) return routerValue(out.router());
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const [first, second] = args;
    const path = pathOf(first);
    const isRouter = receiver?.kind === "router" || /\b(r|[rR]outer|[mM]ux)$/.test(on);
    if (method === "With" && isRouter) return receiver;
    if (method === "Group" && args.length === 1 && first?.kind !== "text" && !source.text.includes("gin-gonic")) {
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
    if (mounted) out.mount({ router: mounted, on, prefix: segment(path) });
    else if (/^(Get|Post|Put|Patch|Delete|Head|Options)$/.test(method)) {
      const unsure = isRouter ? undefined : true;
      out.route([method], { on, path: segment(path), handler: handlerIn(written.at(-1)), line, unsure });
    } else if (/^Method(Func)?$/.test(method)) {
      out.route([verbIn(first)], { on, path: segment(pathOf(second)), handler: handlerIn(written.at(-1)), line });
    } else return undefined;
    return receiver;
  },
};
