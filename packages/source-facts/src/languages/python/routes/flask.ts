import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { constantPart, withLeadingSlash } from "../../../routes/paths.js";
import { optionOf, pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";
import { decorators } from "./decorators.js";

/** Where `Blueprint` takes its `url_prefix` if that has no keyword. */
const PREFIX_POSITION = 5;

export const flask: Framework = {
  signal: /(?:Flask|Quart|Blueprint|DispatcherMiddleware|\.register_blueprint)\(|\.as_view\(\s*["']/,
  uses: [decorators],
  call({ receiver, method, callee, args, named, written, handlerIn, line }, { out }) {
    const option = optionOf(named, "url_prefix") ?? args[PREFIX_POSITION];
    const prefix = option && referenceTo(option) !== "None" ? withLeadingSlash(pathOf(option)) : undefined;
    if (method === "Flask" || method === "Quart") return routerValue(out.application());
    if (method.endsWith("Blueprint")) {
      return routerValue(out.router((method === "Blueprint" ? "" : constantPart(`${callee}()`, "")) + (prefix ?? "")));
    }
    const mounts = method === "DispatcherMiddleware" ? (args[1] ?? named.get("mounts")) : undefined;
    for (const [path, app] of mounts?.kind === "table" ? mounts.fields : []) {
      const router = referenceTo(app);
      if (router)
        out.include({ router, on: ROOT_ROUTER, prefix: path.startsWith("/") ? path : UNKNOWN_PART }, router, line);
    }
    const [on, router] = [referenceTo(receiver), referenceTo(args[0])];
    if (method !== "register_blueprint" || !on) return undefined;
    const mode = prefix === undefined ? undefined : "override";
    if (router) out.include({ router, on, prefix: prefix ?? "", mode }, handlerIn(written[0]), line);
    else out.unread({ on, path: prefix ?? "", handler: handlerIn(written[0]), line, unsure: true });
    return UNKNOWN;
  },
};
