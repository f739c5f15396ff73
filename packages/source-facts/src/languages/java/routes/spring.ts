import { ROOT_ROUTER } from "@project-map/core-model";
import {
  type AnnotatedType,
  type Annotation,
  findAnnotation,
  listIn,
  pathsIn,
  readAnnotated,
} from "../../../routes/annotations.js";
import { lastName } from "../../../routes/code.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;

function pathsOf(mapping: Annotation | undefined, source: RouteSource): string[] {
  const { args } = mapping ?? {};
  // Kotlin lists several paths as arguments of their own.
  const listed = [...(args ?? [])].filter(([key]) => /^(\d+|value|path)$/.test(key)).map(([, value]) => value);
  return listed.length > 0 ? listed.flatMap((value) => pathsIn(value, source)) : [""];
}

function parentsOf({ head }: AnnotatedType): string[] {
  return (
    /(?:\bextends|\bimplements|:)\s([^:]*)$/.exec(head.replace(/\([^()]*\)/g, ""))?.[1]?.match(/\b[A-Z]\w*/g) ?? []
  );
}

export const spring: Framework = {
  signal: /Mapping\b(?<=@(?:Get|Post|Put|Patch|Delete|Request)Mapping)|@RestController/,
  read(source, out) {
    for (const type of readAnnotated(source)) {
      if (findAnnotation(type, /^FeignClient$/)) continue;
      const bases = pathsOf(findAnnotation(type, MAPPING), source).map(segment);
      const isController = findAnnotation(type, /Controller$/) !== undefined;
      // An interface or an abstract class is served by the controllers that inherit from it.
      const isInherited = /\b(interface|abstract)\b/.test(type.head.slice(0, type.head.indexOf(` ${type.name}`)));
      const on = isInherited ? out.router(bases[0]) : out.application();
      out.isRouteFile ||= isController;
      if (isInherited) out.names.set(`*jvm:${type.name}`, on);
      if (bases[0]) out.names.set(`*jvm-prefix:${type.name}`, out.application(bases[0]));
      for (const parent of isController && !isInherited ? parentsOf(type) : []) {
        // A controller's own mapping replaces the one that it would inherit.
        for (const prefix of bases) {
          out.mount({ router: `*jvm:${parent}`, on: ROOT_ROUTER, prefix, mode: prefix ? "override" : undefined });
        }
        if (!bases[0]) out.mount({ router: on, on: `*jvm-prefix:${parent}`, prefix: "", unsure: true });
      }
      for (const method of type.methods) {
        const mapping = findAnnotation(method, MAPPING);
        if (!mapping) continue;
        const verbs = [mapping.name.replace("Mapping", ""), ...listIn(mapping.args.get("method")).map(lastName)];
        const route = { on, handler: `${type.name}.${method.name}`, line: mapping.line };
        for (const base of isInherited ? [""] : bases) {
          for (const path of pathsOf(mapping, source))
            out.route(verbs, { ...route, path: base + (path && `/${path}`) });
        }
      }
    }
  },
};
