// ASP.NET's `MapGet` and `MapGroup`.
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { handlerIn, pathOf, referenceTo, routerValue } from "../../../routes/values.js";

export const minimalApis: Framework = {
  signal: /\.Map(?:Get|Post|Put|Patch|Delete|Group)\(|\bWebApplication\b/,
  isRouter: ({ type = "" }) => /\b(IEndpointRouteBuilder|RouteGroupBuilder|WebApplication)$/.test(type),
  call({ receiver, method, callee, args, written, line }, tracer) {
    const { out } = tracer;
    if (/^WebApplication\.Create(\w*Builder\(\)\.Build)?$/.test(callee)) return routerValue(out.application());
    if (method === "UseEndpoints") tracer.pass(out.application(), args[0]);
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const path = segment(pathOf(args[0]));
    if (method === "MapGroup") return routerValue(out.group(on, path));
    if (/^Map(Get|Post|Put|Patch|Delete)$/.test(method)) {
      out.route([method.slice(3)], { on, path, handler: handlerIn(written[1]), line });
    } else if (receiver?.kind === "router" && /^(Map|Add|Register|Use)[A-Z]/.test(method) && args.length === 0) {
      // It may be one of the application's own extension methods.
      out.mount({ router: `*dotnet:${method}(0)`, on, prefix: "" });
    } else return undefined;
    return receiver;
  },
  finish({ out }) {
    for (const [name, router] of [...out.names]) {
      const method = /\.(\w+\(0\))$/.exec(name)?.[1];
      if (method) out.names.set(`*dotnet:${method}`, router);
    }
  },
};
