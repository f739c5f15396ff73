import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { decorators } from "./decorators.js";

export const fastapi: Framework = {
  signal: /(?:FastAPI|APIRouter|\.include_router)\(/,
  uses: [decorators],
  call({ receiver, method, args, named }, { out }) {
    const prefix = named.has("prefix") ? segment(pathOf(named.get("prefix"))) : "";
    if (method === "FastAPI") return routerValue(out.application());
    if (method.endsWith("APIRouter")) return routerValue(out.router(prefix));
    const on = referenceTo(receiver);
    const isMount = method === "mount";
    const router = referenceTo(isMount ? (args[1] ?? named.get("app")) : (args[0] ?? named.get("router")));
    if (!on || !router || (!isMount && method !== "include_router")) return undefined;
    out.mount({ router, on, prefix: isMount ? segment(pathOf(args[0] ?? named.get("path"))) : prefix });
    return UNKNOWN;
  },
};
