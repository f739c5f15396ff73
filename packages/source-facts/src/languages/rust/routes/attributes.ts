// `#[get("/x")]` in Actix Web and Rocket. Their scopes and mounts are not traced, so these routes are partial.
import { findAnnotation, pathsIn, readAnnotated } from "../../../routes/annotations.js";
import type { Framework } from "../../../routes/framework.js";

export const attributes: Framework = {
  signal: /#\[(?:get|post|put|patch|delete)\(\s*"/,
  read(source, out) {
    const on = out.router();
    for (const method of readAnnotated(source).flatMap(({ methods }) => methods)) {
      const verb = findAnnotation(method, /^(get|post|put|patch|delete)$/);
      const [path = ""] = pathsIn(verb?.args.get("0"), source);
      if (verb) out.route([verb.name], { on, path, handler: method.name, line: verb.line });
    }
  },
};
