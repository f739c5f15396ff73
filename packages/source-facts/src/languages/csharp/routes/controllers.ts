// ASP.NET's attribute routing.
import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import {
  type Annotated,
  type AnnotatedType,
  type Annotation,
  findAnnotation,
  pathsIn,
} from "../../../routes/annotated.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";

const VERB = /^Http(Get|Post|Put|Patch|Delete|Head|Options)(Attribute)?$/;
/** Attributes that are known not to give a controller a prefix, among those named like one that does. */
const OWN_PREFIX = /^(?!(Api|Non)Controller$|Route(Prefix)?$).*(Controller|Route|RoutePrefix)$/;
const FRAMEWORK_BASE = /^(Controller|ControllerBase|ApiController|I[A-Z]\w*)$/;
/** It exists if the application rewrites its controllers' templates. Nothing mounts it, so their routes are partial. */
const CONVENTIONS = "*dotnet-conventions";
/** With no template anywhere, an action is routed by a convention that the application sets up. */
const CONVENTIONAL = `${UNKNOWN_PART}/‹controller›/‹action›`;

function templatesOf(annotations: readonly Annotation[]): string[] {
  return annotations
    .flatMap(({ args, named }) => args[0] ?? named.get("template") ?? [])
    .flatMap((value) => pathsIn(value))
    .map((path) => path.replace(/\[(controller|action|area)\]/gi, (_, key: string) => `‹${key.toLowerCase()}›`));
}

function attributesOf({ annotations }: Annotated, name: RegExp): Annotation[] {
  return annotations.filter((annotation) => name.test(annotation.name));
}

/** The router that gives a controller's template. One without a template of its own has that of its base class. */
function templateOf(type: AnnotatedType, root: string, out: RouteCollector): string {
  const router = out.router();
  const templates = templatesOf(attributesOf(type, /^Route(Prefix|Attribute)?$/));
  const [base] = type.bases;
  const [area] = templatesOf(attributesOf(type, /^Area$/));
  const mount = { router, on: root, ...(area && { fill: { area } }) };
  for (const path of templates) out.mount({ ...mount, prefix: segment(path.replace(/^~/, "")) });
  if (templates.length === 0) {
    const isHidden = findAnnotation(type, OWN_PREFIX) ?? (!base && type.keywords.includes("partial"));
    if (isHidden) out.mount({ ...mount, prefix: UNKNOWN_PART });
    else if (!base || FRAMEWORK_BASE.test(base)) out.mount({ ...mount, prefix: "", index: CONVENTIONAL });
    else out.mount({ ...mount, on: `*dotnet:${base}`, prefix: "" });
  }
  out.names.set(`*dotnet:${type.name}`, router);
  return router;
}

function readController(type: AnnotatedType, root: string, out: RouteCollector): void {
  const [base] = type.bases;
  const isServed =
    !type.keywords.some((word) => /^(abstract|generic|interface|internal)$/.test(word)) &&
    !findAnnotation(type, /^NonController$/);
  const [area] = templatesOf(attributesOf(type, /^Area$/));
  const names = { ...(isServed && { controller: type.name.replace(/Controller$/, "") }), ...(area && { area }) };
  // Actions are served under the template and the name of each class that has or inherits them.
  const [actions, template] = [out.router(), templateOf(type, root, out)];
  if (isServed) out.mount({ router: actions, on: template, prefix: "", fill: names });
  else out.mount({ router: actions, on: out.router(UNKNOWN_PART), prefix: "", mode: "fallback" });
  out.names.set(`*dotnet-actions:${type.name}`, actions);
  if (base && !FRAMEWORK_BASE.test(base)) out.mount({ router: `*dotnet-actions:${base}`, on: actions, prefix: "" });
  for (const method of type.methods.filter((one) => !findAnnotation(one, /^NonAction$/))) {
    const [verbs, routes] = [attributesOf(method, VERB), attributesOf(method, /^Route(Attribute)?$/)];
    const [action = method.name.replace(/Async$/, "")] = templatesOf(attributesOf(method, /^ActionName$/));
    const handler = `${type.name}.${method.name}`;
    for (const attribute of verbs.length > 0 ? verbs : routes.slice(0, 1)) {
      const own = verbs.length > 0 ? templatesOf([attribute]) : [];
      const paths = own.length > 0 ? own : templatesOf(routes);
      for (const path of paths.length > 0 ? paths : [""]) {
        const isAbsolute = /^~?\//.test(path);
        out.route([VERB.exec(attribute.name)?.[1] ?? ""], {
          on: isAbsolute ? root : actions,
          path: segment(path.replace(/^~/, "")),
          handler,
          line: attribute.line,
          fill: { ...(isAbsolute && names), action: action.replace(/«.*»/, UNKNOWN_PART) },
        });
      }
    }
  }
}

export const controllers: Framework = {
  signal:
    /\[(?:Http(?:Get|Post|Put|Patch|Delete|Head)|Route\(|ApiController)|\bclass \w*Controller\b|: Controller(?:Base)?\b/,
  read(source, out) {
    const root = out.router();
    out.mount({ router: root, on: CONVENTIONS, or: [ROOT_ROUTER], prefix: "" });
    for (const type of source.annotated()) if (type.name) readController(type, root, out);
  },
};

export const conventions: Framework = {
  signal: /RouteTokenTransformerConvention|\.AttributeRouteModel(?:\.Template)?\s*=[^=]/,
  read: (_, out) => void out.names.set(CONVENTIONS, out.router()),
};
