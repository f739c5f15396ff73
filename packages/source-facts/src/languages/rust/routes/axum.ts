import { ROOT_ROUTER } from "@project-map/core-model";
import { type Code, methodOf } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { strictSegment, VERBS } from "../../../routes/paths.js";
import { type Call, pathOf, referenceTo, routerValue, UNKNOWN } from "../../../routes/values.js";

function plainName(name: string | undefined): string | undefined {
  return name?.replace(/<(crate::|super::|self::)*|>/g, "").replaceAll("::", ".");
}

/** The verbs and handlers of `get(show).post(save)`. */
function handlersIn(code: Code | undefined, call: Call): { verb: string; handler?: string }[] {
  if (code?.kind !== "call") return [];
  const verb = methodOf(code).replace(/_service$/, "");
  const before = code.callee.kind === "member" ? handlersIn(code.callee.object, call) : [];
  const handler = plainName(call.handlerIn(code.args[0]));
  return VERBS.includes(verb) || verb === "any" ? [...before, { verb, handler }] : before;
}

export const axum: Framework = {
  signal: /\baxum\b|\bRouter::new\(\)\s*\.(?:route|nest|merge)\(/,
  isRouter: ({ type = "" }) => /^(axum::)?Router\b/.test(type),
  call(call, { out }) {
    const { receiver, method, callee, args, written, line } = call;
    if (/\bRouter\.new$/.test(callee)) return routerValue(out.router());
    if (method === "Ok") return args[0];
    const served = method === "serve" && referenceTo(args.at(-1));
    if (served) {
      out.mount({ router: served, on: ROOT_ROUTER, prefix: "" });
      return UNKNOWN;
    }
    const on = referenceTo(receiver);
    if (!on) return undefined;
    const router = /^(nest|nest_service|merge)$/.test(method) && referenceTo(args.at(-1));
    const prefix = method === "merge" ? "" : strictSegment(pathOf(args[0]));
    // Many other types have a `merge`, so only a router that is found counts there.
    if (router && receiver?.kind !== "router") out.mount({ router, on, prefix });
    else if (router) out.include({ router, on, prefix }, plainName(router.replace(/\(\).*/, "")), line);
    else if (method === "route" && args.length === 2) {
      const path = pathOf(args[0]).replace(/^\/$/, "");
      const handlers = handlersIn(written[1], call);
      for (const { verb, handler } of handlers.length > 0 ? handlers : [{ verb: "any" }])
        out.route([verb], { on, path, handler, line });
    } else if (!/^(layer|route_layer|with_state|fallback|clone|unwrap|into_make_service)/.test(method))
      return undefined;
    return receiver;
  },
};
