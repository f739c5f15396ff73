// A package's list of functions, which files add to and which a loop then calls with one router.
// A router that is passed through any other list of functions is not followed, so its routes are partial.
import type { Framework } from "../../../routes/framework.js";
import { ANY_ITEM } from "./lower.js";

export const registries: Framework = {
  call({ callee, args }, tracer) {
    const { out, globals } = tracer;
    const [list, ...added] = args;
    if (callee === "append" && list?.kind === "name" && globals.own.get(list.name) === list) {
      const key = `${list.name}.${ANY_ITEM}(0)`;
      const router = out.names.get(key) ?? out.router();
      out.names.set(key, router);
      for (const item of added) {
        if (item.kind === "unknown" && item.parameter) out.names.set(`${item.parameter}(0)`, router);
        else tracer.pass(router, item);
      }
      return list;
    }
    // Whether the callee keeps a function in such a list is found when the files are linked.
    for (const [at, value] of callee ? args.entries() : []) {
      const [first] = value.kind === "function" ? value.code.parameters : [];
      if (value.kind !== "function" || !first || !tracer.isRouter(first)) continue;
      out.mount({ router: `${value.name}(0)`, on: `${callee}(${at})(0)`, prefix: "", unsure: true });
    }
    return undefined;
  },
};
