// ASP.NET's `MapGet` and `MapGroup`.
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { pathOf, referenceTo, routerValue, textsIn } from "../../../routes/values.js";

/** The framework's calls that add routes which are not read. */
const UNREAD =
  /^Map((Default|Area)?ControllerRoute|RazorPages|RazorComponents|IdentityApi|Hub|GrpcService|GraphQL|HealthChecks|ReverseProxy)$/;

export const minimalApis: Framework = {
  signal: /\.Map(?:Get|Post|Put|Patch|Delete|Methods|Group|ControllerRoute|RazorPages)\(|\.MapHub<|\bWebApplication\b/,
  isRouter: ({ type = "" }) => /\b(IEndpointRouteBuilder|RouteGroupBuilder|WebApplication)$/.test(type),
  call({ receiver, method, callee, args, written, handlerIn, line }, tracer) {
    const { out } = tracer;
    if (/^WebApplication\.Create(\w*Builder\(\)\.Build)?$/.test(callee)) return routerValue(out.application());
    if (method === "UseEndpoints")
      tracer.pass(receiver?.kind === "router" ? receiver.name : out.application(), args[0]);
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const path = segment(pathOf(args[0]));
    if (method === "MapGroup") return routerValue(out.group(on, path));
    const branch = method === "Map" && args[1]?.kind === "function" ? args[1] : undefined;
    // A function that is given a builder sets up the requests below the path.
    if (branch && /^(app|builder|branch|[a-z])$|(App|Builder)$/.test(branch.code.parameters[0]?.name ?? "")) {
      tracer.pass(out.group(on, path), branch);
    } else if (method === "MapMethods") {
      out.route(textsIn(args[1]), { on, path, handler: handlerIn(written[2]), line });
    } else if (UNREAD.test(method)) {
      out.unread({
        on,
        path: args[0]?.kind === "text" && !method.endsWith("Route") ? path : "",
        handler: method,
        line,
      });
    } else if (/^Map(Get|Post|Put|Patch|Delete)$/.test(method)) {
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
