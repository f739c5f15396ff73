// gin, and Echo and Fiber, whose groups work in the same way.
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { handlerIn, itemsIn, pathOf, referenceTo, routerValue } from "../../../routes/values.js";
import { verbIn } from "./net-http.js";

export const gin: Framework = {
  signal:
    /\b(?:gin|echo|fiber)\.(?:New|Default|Engine|RouterGroup|IRoute|Echo|Group|App|Router)|\.(?:GET|POST|PUT|PATCH|DELETE|Group)\("/,
  isRouter: ({ type = "" }) =>
    /\b(gin\.(Engine|RouterGroup|IRouter|IRoutes)|echo\.(Echo|Group)|fiber\.(App|Router))$/.test(type),
  call({ receiver, method, callee, args, written, line }, { out, source }) {
    if (/^(gin\.(New|Default)|echo\.New|fiber\.New)$/.test(callee)) return routerValue(out.application());
    const on = referenceTo(receiver);
    // `Handle` and `Match` take the verbs first.
    const listed = /^(Handle|Match)$/.test(method) && args.length > 2 ? itemsIn(args[0]).map(verbIn) : undefined;
    const path = pathOf(args[listed ? 1 : 0]);
    if (!on || args[0]?.kind === "function" || (receiver?.kind !== "router" && !/^(\/|$)/.test(path))) return undefined;
    if (method === "Group") return routerValue(out.group(on, segment(path)));
    if (!listed && (!/^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Any)$/.test(method) || args.length < 2))
      return undefined;
    // Echo takes middleware after the handler, and gin before it.
    const handler = handlerIn(written.at(source.text.includes("labstack/echo") && !listed ? 1 : -1));
    out.route(listed ?? [method], { on, path: path && `/${path}`, handler, line });
    return receiver;
  },
};
