// Routes whose verbs or paths are given by a class or an object, which may lie in another file.
import { type RouteFact, UNKNOWN_PART } from "@project-map/core-model";
import { declarerOf, inheritedValue, type Lineage } from "./lineage.js";
import { VERBS } from "./paths.js";
import { viewSetRoutes } from "./view-sets.js";

/** `definedIn` is the file whose constants the path names, if that is not the route's own. */
type Expanded = RouteFact & { readonly definedIn?: string };

/** The bases of Flask and its extensions, which add no verb. */
const PLAIN_BASE = /^(MethodView|View|Resource|object|ABC|Generic)$|Mixin$/;

/** A Flask view that is a class serves the verbs that it lists, or else those that it has a method for. */
function viewRoutes(route: RouteFact, lineage: Lineage, isListed: boolean): RouteFact[] {
  if (!lineage[0]?.shape) return [route];
  const listed = inheritedValue(lineage, "methods")?.map((verb) => verb.toLowerCase());
  const declared = VERBS.filter((verb) => listed?.includes(verb) ?? declarerOf(lineage, verb));
  const isKnown = listed
    ? !listed.includes(UNKNOWN_PART)
    : lineage.every((one) => one.shape || PLAIN_BASE.test(one.name));
  const isPlain = !listed && declared.length === 0 && isKnown && declarerOf(lineage, "dispatch_request");
  const verbs = isListed && route.verb ? [route.verb.toLowerCase()] : isPlain ? ["get"] : declared;
  const routes = verbs.map((verb) => {
    const owner = declarerOf(lineage, verb);
    return { ...route, verb: verb.toUpperCase(), handler: owner ? `${owner.name}.${verb}` : route.handler };
  });
  return isListed || (isKnown && routes.length > 0) ? routes : [...routes, { ...route, verb: undefined }];
}

function operationRoutes(route: RouteFact, lineage: Lineage): Expanded[] {
  const [[verb = ""] = [], [path] = []] = [inheritedValue(lineage, "method"), inheritedValue(lineage, "path")];
  if (path === undefined) return [{ ...route, unread: true }];
  const isVerb = VERBS.includes(verb.toLowerCase());
  return [{ ...(isVerb && { verb: verb.toUpperCase() }), ...route, path, definedIn: lineage[0]?.path }];
}

export function expandRoute({ shape, ...route }: RouteFact, lineageOf: (name: string) => Lineage): Expanded[] {
  if (!shape) return [route];
  const lineage = lineageOf(shape.name);
  if (shape.kind === "operation") return operationRoutes(route, lineage);
  if (shape.kind === "view set") return viewSetRoutes(route, lineage, lineageOf(route.on));
  return viewRoutes(route, lineage, shape.kind === "method");
}
