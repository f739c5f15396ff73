import { UNKNOWN_PART } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { fieldOf, pathOf, referenceTo, routerValue, textsIn } from "../../../routes/values.js";
import { fastifyAutoload } from "./fastify-autoload.js";
import { addRoutes, isRouterLike, verbs } from "./verbs.js";

export const fastify: Framework = {
  signal: /\b[fF]astify|\.register\([^\n]{0,500}prefix/,
  isRouter: ({ name, type }) => !type && /^(instance|f|api)$/.test(name),
  uses: [fastifyAutoload, verbs],
  call(call, tracer) {
    const { receiver, method, callee, args } = call;
    const [first, options] = args;
    if (/^<?fastify>?(\.(default|fastify))?$/i.test(callee)) return routerValue(tracer.out.application());
    const on = referenceTo(receiver);
    if (!on) return undefined;
    if (method === "route" && first?.kind === "table") {
      addRoutes(call, textsIn(fieldOf(first, "method")), fieldOf(first, "url") ?? fieldOf(first, "path"), tracer);
      return receiver;
    }
    if (method !== "register" || (!isRouterLike(receiver) && !fieldOf(options, "prefix"))) return undefined;
    if (fieldOf(options, "dir")) return undefined;
    const prefix = fieldOf(options, "prefix");
    const isOpaque = options && options.kind !== "table";
    tracer.pass(tracer.out.group(on, segment(prefix ? pathOf(prefix) : isOpaque ? UNKNOWN_PART : "")), first);
    return receiver;
  },
};
