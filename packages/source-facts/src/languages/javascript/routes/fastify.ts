import type { Framework } from "../../../routes/framework.js";
import { strictSegment } from "../../../routes/paths.js";
import { fieldOf, optionIn, pathOf, referenceTo, routerValue, textsIn } from "../../../routes/values.js";
import { factories } from "./factories.js";
import { fastifyAutoload } from "./fastify-autoload.js";
import { addRoutes, isRouterLike, verbs } from "./verbs.js";

export const fastify: Framework = {
  signal: /\b[fF]astify|\.register\([^\n]{0,500}prefix/,
  isRouter: ({ name, type }) => !type && /^(instance|f|api)$/.test(name),
  uses: [fastifyAutoload, verbs, factories],
  call(call, tracer) {
    const { receiver, method, callee, args, written, handlerIn, line } = call;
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
    const prefix = optionIn(options, "prefix");
    const group = tracer.out.group(on, prefix ? strictSegment(pathOf(prefix)) : "");
    tracer.pass(group, first);
    if (first?.kind === "name" && (fieldOf(options, "prefix") || /rout(er|es)/i.test(first.name))) {
      const handler = handlerIn(written[0])?.replace(/[<>]/g, "");
      tracer.out.unread({ on: group, path: "", handler, line, unless: [`${first.name}(0)`] });
    }
    return receiver;
  },
};
