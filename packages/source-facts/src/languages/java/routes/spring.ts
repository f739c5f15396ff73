import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import { type Annotation, findAnnotation, pathsIn, wordsIn } from "../../../routes/annotated.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;

/** Spring fills in a property such as `${api.base}` from its settings. */
const PLACEHOLDER = /\$\{[^}]{0,200}\}/g;

function pathsOf(mapping: Annotation | undefined): string[] {
  // Kotlin lists several paths as arguments of their own.
  const listed = [...(mapping?.args ?? []), ...["value", "path"].flatMap((key) => mapping?.named.get(key) ?? [])];
  return listed.length > 0 ? listed.flatMap(pathsIn).map((path) => path.replace(PLACEHOLDER, UNKNOWN_PART)) : [""];
}

export const spring: Framework = {
  signal: /Mapping\b(?<=@(?:Get|Post|Put|Patch|Delete|Request)Mapping)|@RestController/,
  read(source, out) {
    for (const type of source.annotated()) {
      if (findAnnotation(type, /^FeignClient$/)) continue;
      const bases = pathsOf(findAnnotation(type, MAPPING)).map(segment);
      const isController = findAnnotation(type, /Controller$/) !== undefined;
      // An interface or an abstract class is served by the controllers that inherit from it.
      const isInherited = type.keywords.some((word) => /^(interface|trait|abstract)$/.test(word));
      // A method outside any type has lost its class, and so its prefix, to a syntax error.
      const on = isInherited || !type.name ? out.router(bases[0]) : out.application();
      out.isRouteFile ||= isController;
      if (isInherited) out.names.set(`*jvm:${type.name}`, on);
      if (bases[0]) out.names.set(`*jvm-prefix:${type.name}`, out.application(bases[0]));
      for (const parent of isController && !isInherited ? type.bases : []) {
        // A controller's own mapping replaces the one that it would inherit.
        for (const prefix of bases) {
          out.mount({ router: `*jvm:${parent}`, on: ROOT_ROUTER, prefix, mode: prefix ? "override" : undefined });
        }
        if (!bases[0]) out.mount({ router: on, on: `*jvm-prefix:${parent}`, prefix: "", unsure: true });
      }
      for (const method of type.methods) {
        const mapping = findAnnotation(method, MAPPING);
        if (!mapping) continue;
        const verbs = [mapping.name.replace("Mapping", ""), ...wordsIn(mapping.named.get("method"))];
        const route = { on, handler: `${type.name}.${method.name}`, line: mapping.line };
        for (const base of isInherited ? [""] : bases) {
          for (const path of pathsOf(mapping)) out.route(verbs, { ...route, path: base + (path && `/${path}`) });
        }
      }
    }
  },
};
