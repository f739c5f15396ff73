// `@router.get("/x")` and `@app.route("/x", methods=[…])`, which FastAPI and Flask share.
import type { Framework } from "../../../routes/framework.js";
import { VERBS } from "../../../routes/paths.js";
import { handlerIn, pathOf, referenceTo, textsIn, UNKNOWN } from "../../../routes/values.js";

const DECORATOR = /^(route|api_route|websocket)$/;
const ADDER = /^(add_api_route|add_url_rule)$/;

export const decorators: Framework = {
  signal:
    /@[\w.]+\.(?:get|post|put|patch|delete|(?:api_)?route|websocket)\(\s*(?:path=)?f?["'][/"']|\.add_(?:api_route|url_rule)\(/,
  isRouter: ({ name, type }) =>
    type ? /\b(FastAPI|APIRouter|Flask|Blueprint)\b/.test(type) : /^(app|router|bp|blueprint)$/.test(name),
  call({ receiver, method, args, named, written, writtenNamed, decorates, line }, { out }) {
    const on = referenceTo(receiver);
    const isRoute = decorates ? VERBS.includes(method) || DECORATOR.test(method) : ADDER.test(method);
    const path = pathOf(args[0] ?? named.get("path") ?? named.get("rule"));
    if (!on || !isRoute || (receiver?.kind !== "router" && !/^(\/|«|$)/.test(path))) return undefined;
    const view =
      writtenNamed.get("view_func") ?? written[method === "add_url_rule" ? 2 : 1] ?? writtenNamed.get("endpoint");
    // A view that is a class has the verbs of its methods.
    const implied = method === "websocket" || view?.kind === "call" ? [] : [VERBS.includes(method) ? method : "GET"];
    const verbs = named.has("methods") ? textsIn(named.get("methods")) : implied;
    const unsure = receiver?.kind === "router" || /^(\/|$)/.test(path) ? undefined : true;
    out.route(verbs, { on, path: path && `/${path}`, handler: decorates ?? handlerIn(view), line, unsure });
    return UNKNOWN;
  },
};
