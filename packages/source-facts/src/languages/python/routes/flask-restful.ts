// Flask-RESTful, and Flask-RESTX with its namespaces.

import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { textHas } from "../../../routes/text-has.js";
import { optionOf, pathOf, referenceTo, routerValue, textsIn, UNKNOWN } from "../../../routes/values.js";
import { flask } from "./flask.js";

export const flaskRestful: Framework = {
  signal: /\bflask_(?:rest(?:ful|x|plus)|smorest)\b|\.add_(?:resource|namespace)\(|\bapi\w*\.init_app\(/,
  uses: [flask],
  call({ receiver, method, args, named, written, decorates, handlerIn, line }, { out, source }) {
    const [on, first] = [referenceTo(receiver), referenceTo(args[0] ?? named.get("app"))];
    if (method.endsWith("Api") && textHas(source, /\bflask_\w+/)) {
      const prefix = optionOf(named, "prefix") ?? args[1];
      const api = out.router(prefix && pathOf(prefix));
      if (first) out.mount({ router: api, on: first, prefix: "" });
      return routerValue(api);
    }
    const path = optionOf(named, "path");
    if (method === "Namespace" || (method === "namespace" && on)) {
      const router = out.router(segment(pathOf(path ?? args[0] ?? named.get("name"))));
      if (method === "namespace") out.mount({ router, on, prefix: "" });
      return routerValue(router);
    }
    if (!on) return undefined;
    if (method === "init_app" && first) out.mount({ router: on, on: first, prefix: "", unsure: true });
    else if (method === "add_namespace" && first) {
      const prefix = path ?? args[1];
      const mount = { router: first, on, prefix: prefix ? pathOf(prefix) : "", mode: prefix && ("override" as const) };
      out.include(mount, handlerIn(written[0]), line);
    } else if (method === "add_resource" || (method === "resource" && decorates?.isClass)) {
      const verbs = textsIn(named.get("methods"));
      const shape = { kind: verbs.length > 0 ? "method" : "view", name: decorates?.name ?? first ?? "" } as const;
      const handler = decorates?.name ?? handlerIn(written[0]);
      for (const url of args.slice(decorates ? 0 : 1)) {
        const unsure = pathOf(url).startsWith("/") ? undefined : true;
        out.route(verbs, { on, path: pathOf(url), handler, line, shape, unsure });
      }
    } else return undefined;
    return UNKNOWN;
  },
};
