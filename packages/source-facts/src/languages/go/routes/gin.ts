// gin, and Echo and Fiber, whose groups work in the same way.

import type { Framework } from "../../../routes/framework.js";
import { segment, withLeadingSlash } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { itemsIn, pathOf, referenceTo, routerValue } from "../../../routes/values.js";
import { verbIn } from "./net-http.js";
import { registries } from "./registries.js";

export const gin: Framework = {
  signal:
    /\b(?:gin|echo|fiber)\.(?:New|Default|Engine|RouterGroup|IRoute|Echo|Group|App|Router)|\.(?:GET|POST|PUT|PATCH|DELETE|Group)\("/,
  isApplication: ({ type = "" }) => /\b(gin\.Engine|echo\.Echo)$/.test(type),
  uses: [registries],
  isRouter: ({ type = "" }) => /\b(gin\.(RouterGroup|IRouter|IRoutes)|echo\.Group|fiber\.(App|Router))$/.test(type),
  call({ receiver, method, callee, args, written, handlerIn, line }, { out, source }) {
    if (/^(gin\.(New|Default)|echo\.New|fiber\.New)$/.test(callee)) {
      const router = out.application();
      if (!callee.startsWith("fiber")) out.mount({ router, prefix: "", mode: "absolute" });
      return routerValue(router);
    }
    const on = referenceTo(receiver);
    const isEcho = textHas(source, "labstack/echo");
    // These take the verbs first.
    const takesVerbs = /^(Handle|Match)$/.test(method) || (method === "Add" && isEcho && receiver?.kind === "router");
    const listed = takesVerbs && args.length > 2 ? itemsIn(args[0]).map(verbIn) : undefined;
    const own = pathOf(args[listed ? 1 : 0]);
    if (!on || args[0]?.kind === "function" || (receiver?.kind !== "router" && !/^(\/|$)/.test(own))) return undefined;
    // Echo joins a group and a path as plain text. gin puts a slash between them, and keeps a closing one.
    const path = isEcho ? own : withLeadingSlash(own);
    if (method === "Group") return routerValue(out.group(on, path));
    const mounted = method === "Use" && args[0]?.kind === "text" && referenceTo(args.at(-1));
    if (mounted) out.mount({ router: mounted, on, prefix: segment(path) });
    if (!listed && (!/^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Any|All)$/.test(method) || args.length < 2))
      return undefined;
    // Echo takes middleware after the handler, and gin before it.
    const handler = handlerIn(written.at(isEcho ? (listed ? 2 : 1) : -1));
    out.route(listed ?? [method], { on, path, handler, line });
    return receiver;
  },
};
