import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { decorators } from "./decorators.js";

export const flask: Framework = {
  signal: /(?:Flask|Quart|Blueprint|\.register_blueprint)\(/,
  uses: [decorators],
  call({ receiver, method, args, named }, { out }) {
    const prefix = named.has("url_prefix") ? segment(pathOf(named.get("url_prefix"))) : undefined;
    if (method === "Flask" || method === "Quart") return routerValue(out.application());
    if (method === "Blueprint") return routerValue(out.router(prefix));
    const [on, router] = [referenceTo(receiver), referenceTo(args[0])];
    if (method !== "register_blueprint" || !on || !router) return undefined;
    out.mount({ router, on, prefix: prefix ?? "", mode: prefix === undefined ? undefined : "override" });
    return UNKNOWN;
  },
};
