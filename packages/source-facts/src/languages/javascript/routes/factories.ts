// `createRouter()` makes a new router for each caller, so what one caller adds or mounts must not reach the others.
import type { Framework } from "../../../routes/framework.js";
import { routerValue } from "../../../routes/values.js";

const FACTORY = /^(create|make|new|build)\w*(Router|App|Hono)$/;

export const factories: Framework = {
  call({ method, callee, args }, { out }) {
    if (!FACTORY.test(method) || !callee || args.some(({ kind }) => kind === "router")) return undefined;
    const [router, original] = [out.router(), `${callee}()`];
    out.mount({ router, on: original, prefix: "", mode: "copy" });
    out.mount({ router: original, on: router, prefix: "", mode: "override" });
    for (const [at, argument] of args.entries()) {
      const on = argument.kind === "name" && argument.name.endsWith("()") && argument.name;
      if (on) out.mount({ router: `${callee}(${at})`, on, prefix: "", unsure: true });
    }
    return routerValue(router);
  },
};
