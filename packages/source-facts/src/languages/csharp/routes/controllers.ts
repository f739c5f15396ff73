// ASP.NET's attribute routing.
import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import {
  type Annotated,
  type AnnotatedType,
  type Annotation,
  pathsIn,
  readAnnotated,
} from "../../../routes/annotations.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const VERB = /^Http(Get|Post|Put|Patch|Delete|Head|Options)$/;
/** Attributes that are known not to give a controller a prefix, among those named like one that does. */
const OWN_PREFIX = /^(?!(Api|Non)Controller$|Route$).*(Controller|Route|RoutePrefix)$/;
const FRAMEWORK_BASE = /^(Controller|ControllerBase|ApiController|I[A-Z]\w*)$/;

function templatesOf(annotations: readonly Annotation[], source: RouteSource): string[] {
  return annotations
    .flatMap(({ args }) => args.get("0") ?? args.get("template") ?? [])
    .flatMap((value) => pathsIn(value, source))
    .map((path) => path.replace(/\[(controller|action|area)\]/gi, (_, key: string) => `‹${key.toLowerCase()}›`));
}

function routeAttributes({ annotations }: Annotated): Annotation[] {
  return annotations.filter(({ name }) => name === "Route");
}

/** A controller without a template of its own has that of its base class. */
function routerOf(type: AnnotatedType, source: RouteSource, out: RouteCollector): string {
  const router = out.router();
  const templates = templatesOf(routeAttributes(type), source);
  const base = /:\s*(?:\w+\.)*(\w+)/.exec(type.head.replace(/\(.*?\)/s, ""))?.[1];
  for (const path of templates) out.mount({ router, on: ROOT_ROUTER, prefix: segment(path.replace(/^~/, "")) });
  if (templates.length === 0) {
    const isHidden =
      type.annotations.some(({ name }) => OWN_PREFIX.test(name)) || (!base && /\bpartial\b/.test(type.head));
    const on = !base || FRAMEWORK_BASE.test(base) ? ROOT_ROUTER : `*dotnet:${base}`;
    out.mount(isHidden ? { router, on: ROOT_ROUTER, prefix: UNKNOWN_PART } : { router, on, prefix: "" });
  }
  out.names.set(`*dotnet:${type.name}`, router);
  return router;
}

export const controllers: Framework = {
  signal: /\[(?:Http(?:Get|Post|Put|Patch|Delete|Head)|Route\(|ApiController)|: Controller(?:Base)?\b/,
  read(source, out) {
    for (const type of readAnnotated(source).filter(({ name }) => name)) {
      const router = routerOf(type, source, out);
      const [area] = templatesOf(
        type.annotations.filter(({ name }) => name === "Area"),
        source,
      );
      // An abstract controller's actions are served under the names of the classes that extend it.
      const controller = /\babstract\b/.test(type.head) ? UNKNOWN_PART : type.name.replace(/Controller$/, "");
      for (const method of type.methods) {
        const verbs = method.annotations.filter(({ name }) => VERB.test(name));
        const fill = { controller, action: method.name.replace(/Async$/, ""), ...(area && { area }) };
        const shared = templatesOf(routeAttributes(method), source);
        for (const attribute of verbs.length > 0 ? verbs : routeAttributes(method).slice(0, 1)) {
          const own = attribute.name === "Route" ? [] : templatesOf([attribute], source);
          const paths = own.length > 0 ? own : shared;
          // With no template anywhere, the action is routed by a convention that the application sets up.
          const isConventional =
            paths.length === 0 &&
            out.mounts.some(
              (one) => one.router === router && one.on === ROOT_ROUTER && routeAttributes(type).length === 0,
            );
          for (const path of paths.length > 0
            ? paths
            : [isConventional ? `${UNKNOWN_PART}/‹controller›/‹action›` : ""]) {
            const on = /^~?\//.test(path) ? ROOT_ROUTER : router;
            const handler = `${type.name}.${method.name}`;
            out.route([attribute.name.slice(4)], {
              on,
              path: segment(path.replace(/^~/, "")),
              handler,
              line: attribute.line,
              fill,
            });
          }
        }
      }
    }
  },
};
