// `@router.get("/x")` and `@app.route("/x", methods=[…])`, which FastAPI and Flask share.

import type { RouteFact } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { VERBS, withLeadingSlash } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { type Call, optionOf, pathOf, referenceTo, textsIn, UNKNOWN } from "../../../routes/values.js";

const DECORATOR = /^(route|api_route|websocket)$/;
const ADDER = /^(add_api_route|add_url_rule)$/;

/** The verbs, and the class that may give them instead. */
function verbsOf({ method, args, named, decorates }: Call): { verbs: string[]; shape?: RouteFact["shape"] } {
  const listed = optionOf(named, "methods");
  if (VERBS.includes(method) || method === "websocket") return { verbs: [method] };
  const view = method === "add_url_rule" ? (named.get("view_func") ?? args[2]) : undefined;
  const name = decorates?.isClass ? decorates.name : referenceTo(view);
  const isFunction = !decorates?.isClass && !name?.endsWith("()") && view?.kind !== "unknown";
  const verbs = listed ? textsIn(listed) : isFunction ? ["GET"] : [];
  if (!name || (listed && verbs.length === 0)) return { verbs };
  return { verbs, shape: { kind: listed ? "method" : "view", name } };
}

export const decorators: Framework = {
  signal:
    /@[\w.]+\.(?:get|post|put|patch|delete|(?:api_)?route|websocket)\(\s*(?:path=)?f?["'][/"']|\.add_(?:api_route|url_rule)\(/,
  isRouter: ({ name, type }) =>
    type ? /\b(FastAPI|APIRouter|Flask|Blueprint)\b/.test(type) : /^(app|router|bp|blueprint)$/.test(name),
  call(call, { out, source }) {
    const { receiver, method, args, named, written, writtenNamed, decorates, handlerIn, line } = call;
    const on = referenceTo(receiver);
    const isRoute = decorates ? VERBS.includes(method) || DECORATOR.test(method) : ADDER.test(method);
    const own = pathOf(args[0] ?? named.get("path") ?? named.get("rule"));
    if (!on || !isRoute || (receiver?.kind !== "router" && !/^(\/|«|$)/.test(own))) return undefined;
    const view =
      writtenNamed.get("view_func") ?? written[method === "add_url_rule" ? 2 : 1] ?? writtenNamed.get("endpoint");
    const { verbs, shape } = verbsOf(call);
    const unsure = receiver?.kind === "router" || /^(\/|$)/.test(own) ? undefined : true;
    // FastAPI joins a prefix and a path as plain text.
    const path = textHas(source, /fastapi|APIRouter/) ? own : withLeadingSlash(own);
    out.route(verbs, { on, path, handler: decorates?.name ?? handlerIn(view), line, unsure, shape });
    return UNKNOWN;
  },
};
