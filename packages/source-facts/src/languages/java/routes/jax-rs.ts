import { ROOT_ROUTER } from "@project-map/core-model";
import { type Annotated, findAnnotation, pathsIn } from "../../../routes/annotated.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const APPLICATION = "*jax-rs";

export const jaxRs: Framework = {
  signal: /\.ws\.rs\b/,
  read(source, out) {
    const pathOf = (item: Annotated, name = /^Path$/): string => {
      const annotation = findAnnotation(item, name);
      return segment(pathsIn(annotation?.args[0] ?? annotation?.named.get("value"))[0] ?? "");
    };
    for (const type of source.annotated()) {
      if (findAnnotation(type, /^ApplicationPath$/)) {
        out.names.set(APPLICATION, out.group(ROOT_ROUTER, pathOf(type, /^ApplicationPath$/)));
      }
      if (findAnnotation(type, /^RegisterRestClient$/)) continue;
      // A class without a path is reached through another's method.
      const isRoot = findAnnotation(type, /^Path$/) !== undefined && !type.keywords.includes("abstract");
      const on = isRoot ? out.application() : out.router();
      if (isRoot) out.mount({ router: on, on: APPLICATION, prefix: "", unsure: true });
      for (const method of type.methods) {
        const verb = findAnnotation(method, /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/);
        const handler = `${type.name}.${method.name}`;
        if (verb) out.route([verb.name], { on, path: pathOf(type) + pathOf(method), handler, line: verb.line });
        // A method with only a path hands the request to another class.
        const locator = !verb && findAnnotation(method, /^Path$/);
        if (locator) out.unread({ on, path: pathOf(type) + pathOf(method), handler, line: locator.line });
      }
    }
  },
};
