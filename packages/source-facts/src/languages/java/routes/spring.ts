import { stemOf, UNKNOWN_PART } from "@project-map/core-model";
import { type AnnotatedType, type Annotation, findAnnotation, pathsIn, wordsIn } from "../../../routes/annotated.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { strictSegment, withLeadingSlash } from "../../../routes/paths.js";
import { prefixRoutersOf } from "./spring-prefixes.js";

const MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;
const FUNCTIONAL = /\b(?:RouterFunctions\s*\.|\w+RouteBuilder\s*\.|(?<!\.))route\(|\b(?:coRouter|router) \{/g;

/** Spring fills in a property such as `${api.base}` from its settings. */
const PLACEHOLDER = /\$\{[^}]{0,200}\}/g;

function pathsOf(mapping: Annotation | undefined): string[] {
  // Kotlin lists several paths as arguments of their own.
  const listed = [...(mapping?.args ?? []), ...["value", "path"].flatMap((key) => mapping?.named.get(key) ?? [])];
  return listed.length > 0 ? listed.flatMap(pathsIn).map((path) => path.replace(PLACEHOLDER, UNKNOWN_PART)) : [""];
}

/** An annotation of the application's own, or of Spring Data, may carry a prefix. */
const OWN_PREFIX = /^(?!(Rest)?Controller$|RequestMapping$).*(Controller|Mapping|Prefix|Version)$/;

/** The router that serves a controller. */
function rootOf(type: AnnotatedType, source: RouteSource, out: RouteCollector): string {
  const own = findAnnotation(type, OWN_PREFIX);
  const isHidden = own && !(own.name.endsWith("Controller") && findAnnotation(type, MAPPING));
  const router = out.router(isHidden ? `/${UNKNOWN_PART}` : "");
  const [on, ...or] = prefixRoutersOf(type, source);
  out.mount({ router, on, or, prefix: "" });
  return router;
}

function readType(type: AnnotatedType, source: RouteSource, out: RouteCollector): void {
  const bases = pathsOf(findAnnotation(type, MAPPING)).map(strictSegment);
  const isController = findAnnotation(type, /Controller$/) !== undefined;
  // Any other type's mappings are served by the controllers that inherit them.
  const isServed = isController && !type.keywords.some((word) => /^(interface|trait|abstract)$/.test(word));
  out.isRouteFile ||= isController;
  const on = out.router(bases[0]);
  out.names.set(`*jvm:${type.name}`, on);
  const [first, ...or] = bases[0] ? [] : type.bases.map((parent) => `*jvm-prefix:${parent}`);
  const inherit = (router: string): string => {
    if (first) out.mount({ router, on: first, or, prefix: "", mode: "copy", unsure: true });
    return router;
  };
  if (bases[0] || (first && !isServed)) out.names.set(`*jvm-prefix:${type.name}`, inherit(out.router(bases[0])));
  // A type's own mapping replaces the one that it would inherit.
  for (const parent of type.bases) {
    out.mount({ router: `*jvm:${parent}`, on, prefix: "", mode: bases[0] || isServed ? "override" : undefined });
  }
  if (isServed) {
    const root = rootOf(type, source, out);
    const mapped = inherit(out.router());
    out.mount({ router: mapped, on: root, prefix: "" });
    for (const prefix of bases) out.mount({ router: on, on: mapped, prefix, mode: "override" });
  }
  for (const method of type.methods) {
    const mapping = findAnnotation(method, MAPPING);
    if (!mapping) continue;
    const verbs = [mapping.name.replace("Mapping", ""), ...wordsIn(mapping.named.get("method"))];
    const route = { on, handler: [type.name, method.name].filter(Boolean).join("."), line: mapping.line };
    for (const path of pathsOf(mapping)) out.route(verbs, { ...route, path: withLeadingSlash(path) });
  }
}

export const spring: Framework = {
  signal:
    /Mapping\b(?<=@(?:Get|Post|Put|Patch|Delete|Request)Mapping)|@(?:Rest)?Controller\b|abstract class \w*Controller\b/,
  read(source, out) {
    for (const type of source.annotated()) {
      const isMapped = [type, ...type.methods].some(
        (one) => findAnnotation(one, MAPPING) ?? findAnnotation(one, /Controller$/),
      );
      if ((isMapped || type.bases.length > 0) && !findAnnotation(type, /^FeignClient$/)) readType(type, source, out);
    }
  },
};

/** Functional routes are calls, which are not read in these languages. */
export const springFunctions: Framework = {
  signal: /\bRouterFunction<|\b(?:coRouter|router) \{/,
  read(source, out) {
    const [match] = source.text.includes("org.springframework.web") ? source.matches(FUNCTIONAL) : [];
    const line = source.text.slice(0, match?.index).split("\n").length;
    if (match) out.unread({ on: out.router(), path: "", handler: stemOf(source.path), line });
  },
};
