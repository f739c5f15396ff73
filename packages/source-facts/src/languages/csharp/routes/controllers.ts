// ASP.NET's attribute routing.
import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import { type Annotated, type AnnotatedType, type Annotation, pathsIn } from "../../../routes/annotated.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const VERB = /^Http(Get|Post|Put|Patch|Delete|Head|Options)$/;
/** Attributes that are known not to give a controller a prefix, among those named like one that does. */
const OWN_PREFIX = /^(?!(Api|Non)Controller$|Route$).*(Controller|Route|RoutePrefix)$/;
const FRAMEWORK_BASE = /^(Controller|ControllerBase|ApiController|I[A-Z]\w*)$/;

function templatesOf(annotations: readonly Annotation[]): string[] {
  return annotations
    .flatMap(({ args, named }) => args[0] ?? named.get("template") ?? [])
    .flatMap((value) => pathsIn(value))
    .map((path) => path.replace(/\[(controller|action|area)\]/gi, (_, key: string) => `‹${key.toLowerCase()}›`));
}

function routeAttributes({ annotations }: Annotated): Annotation[] {
  return annotations.filter(({ name }) => name === "Route");
}

/** A controller without a template of its own has that of its base class. */
function routerOf(type: AnnotatedType, out: RouteCollector): string {
  const router = out.router();
  const templates = templatesOf(routeAttributes(type));
  const [base] = type.bases;
  for (const path of templates) out.mount({ router, on: ROOT_ROUTER, prefix: segment(path.replace(/^~/, "")) });
  if (templates.length === 0) {
    const isHidden =
      type.annotations.some(({ name }) => OWN_PREFIX.test(name)) || (!base && type.keywords.includes("partial"));
    const on = !base || FRAMEWORK_BASE.test(base) ? ROOT_ROUTER : `*dotnet:${base}`;
    out.mount(isHidden ? { router, on: ROOT_ROUTER, prefix: UNKNOWN_PART } : { router, on, prefix: "" });
  }
  out.names.set(`*dotnet:${type.name}`, router);
  return router;
}

export const controllers: Framework = {
  signal: /\[(?:Http(?:Get|Post|Put|Patch|Delete|Head)|Route\(|ApiController)|: Controller(?:Base)?\b/,
  read(source, out) {
    for (const type of source.annotated().filter(({ name }) => name)) {
      const router = routerOf(type, out);
      const [area] = templatesOf(type.annotations.filter(({ name }) => name === "Area"));
      // An abstract controller's actions are served under the names of the classes that extend it.
      const controller = type.keywords.includes("abstract") ? UNKNOWN_PART : type.name.replace(/Controller$/, "");
      for (const method of type.methods) {
        const verbs = method.annotations.filter(({ name }) => VERB.test(name));
        const fill = { controller, action: method.name.replace(/Async$/, ""), ...(area && { area }) };
        const shared = templatesOf(routeAttributes(method));
        for (const attribute of verbs.length > 0 ? verbs : routeAttributes(method).slice(0, 1)) {
          const own = attribute.name === "Route" ? [] : templatesOf([attribute]);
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
