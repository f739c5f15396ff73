import type { Framework } from "../../../routes/framework.js";
import { constantPart, segment } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { optionOf, pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { decorators } from "./decorators.js";

export const fastapi: Framework = {
  signal: /(?:FastAPI|APIRouter|\.include_router)\(|\bMount\(\s*["']\//,
  uses: [decorators],
  call({ receiver, method, callee, args, named, written, handlerIn, line }, { out, source }) {
    const option = optionOf(named, "prefix");
    const prefix = option ? segment(pathOf(option)) : "";
    if (method === "FastAPI") return routerValue(out.application());
    if (method.endsWith("APIRouter") && !textHas(source, /rest_framework|urlpatterns/)) {
      return routerValue(out.router((method === "APIRouter" ? "" : constantPart(`${callee}()`, "")) + prefix));
    }
    // Starlette's `Mount` is put in a list, which is not followed to its application.
    const on = method === "Mount" ? out.router() : referenceTo(receiver);
    const isMount = /^[mM]ount$/.test(method);
    const router = referenceTo(isMount ? (args[1] ?? named.get("app")) : (args[0] ?? named.get("router")));
    if (!on || (!isMount && method !== "include_router")) return undefined;
    const path = isMount ? segment(pathOf(args[0] ?? named.get("path"))) : prefix;
    const code = written[isMount ? 1 : 0];
    const name = handlerIn(code?.kind === "call" ? code.callee : code);
    if (router) out.include({ router, on, prefix: path }, name, line);
    else out.unread({ on, path, handler: name, line, unsure: true });
    return UNKNOWN;
  },
};
