// The routes that a router of Django REST framework makes for a view set.
import { type ActionFact, type RouteFact, UNKNOWN_PART } from "@project-map/core-model";
import { declarerOf, inheritedValue, type Lineage } from "./lineage.js";

const STANDARD: readonly ActionFact[] = (
  [
    ["list", "get", false],
    ["create", "post", false],
    ["retrieve", "get", true],
    ["update", "put", true],
    ["partial_update", "patch", true],
    ["destroy", "delete", true],
  ] as const
).map(([method, verb, isDetail]) => ({ method, verbs: [verb], path: "", isDetail }));

const STANDARD_ACTIONS = STANDARD.map(({ method }) => method);

/** The framework's own classes, other than whole view sets, are named after their actions. */
const NAMED_BASE = /^((?:List|Create|Retrieve|Update|Destroy)+)(?:ModelMixin|APIView)$/;
const PLAIN_BASE = /^((Generic)?(ViewSet|APIView)|object|ABC|Generic|Protocol)$|(?<!ModelMixin)(?<=Mixin)$/;
const KNOWN_ROUTER = /^(Nested)?(Default|Simple)Router$|^NestedMixin$/;
/** A router that has one of these makes other URLs than the framework's. */
const OWN_URLS = ["get_routes", "get_lookup_regex", "get_method_map", "register"];

/** The actions that a class from outside the tree gives its heirs. Undefined if that is not known. */
function actionsOf(base: string): string[] | undefined {
  if (base === "ModelViewSet") return STANDARD_ACTIONS;
  if (base === "ReadOnlyModelViewSet") return ["list", "retrieve"];
  const words = NAMED_BASE.exec(base)?.[1]?.toLowerCase();
  if (words) return STANDARD_ACTIONS.filter((action) => words.includes(action.replace("partial_", "")));
  return PLAIN_BASE.test(base) ? [] : undefined;
}

function closingSlashOf(router: Lineage): string {
  // What a subclass assigns after the framework's constructor beats what that one was given.
  const [value = "True"] =
    inheritedValue(router, "self.trailing_slash") ?? inheritedValue(router, "trailing_slash") ?? [];
  if (/^(False|None|)$/.test(value)) return "";
  return /^(True|\/\??)$/.test(value) ? "/" : UNKNOWN_PART;
}

/** The actions at the URLs of the list and of one item, after each constructor has mapped its own verbs. */
function mappedActions(router: Lineage): ActionFact[] {
  const changes = router.toReversed().flatMap(({ shape }) => shape?.values?.mapping ?? []);
  const mapped = changes.map((change): ActionFact => {
    const [place, verb = "", method = ""] = change.split(" ");
    return { method, verbs: [verb], path: "", isDetail: place === "detail" };
  });
  return [...new Map([...STANDARD, ...mapped].map((one) => [`${one.isDetail} ${one.verbs}`, one])).values()];
}

export function viewSetRoutes(route: RouteFact, viewSet: Lineage, router: Lineage): RouteFact[] {
  const unread: RouteFact = { ...route, unread: true };
  const isStandard =
    router.every(({ name, shape }) => shape || KNOWN_ROUTER.test(name)) &&
    !inheritedValue(router, "routes") &&
    !inheritedValue(router, "self.routes") &&
    !OWN_URLS.some((method) => declarerOf(router, method));
  if (!isStandard || !viewSet[0]?.shape) return [unread];

  const given = viewSet.flatMap(({ name, shape }) => (shape ? [] : [actionsOf(name)]));
  const standard = mappedActions(router).filter(
    ({ method }) => declarerOf(viewSet, method) ?? given.flat().includes(method),
  );
  // A method that is overridden without `@action` loses its route.
  const extra = viewSet.flatMap(
    (one) => one.shape?.actions?.filter(({ method }) => declarerOf(viewSet, method) === one) ?? [],
  );
  const lookups = ["lookup_url_kwarg", "lookup_field"].map((key) => inheritedValue(viewSet, key)?.[0]);
  const lookup = lookups.find((name) => name && name !== "None")?.replace(/^(?!\w+$).*/, "lookup") ?? "pk";
  const allowed = inheritedValue(viewSet, "http_method_names");
  const routes = [...standard, ...extra].flatMap(({ method, verbs, path: own, isDetail }): RouteFact[] => {
    const steps = [route.path, isDetail ? `<${lookup}>` : "", own].filter(Boolean);
    const path = steps.length > 0 ? steps.join("/") + closingSlashOf(router) : "";
    // The route's line names only the view set, and the queries find an inherited method from there.
    const handler = `${viewSet[0]?.name}.${method}`;
    if ([...verbs, ...(allowed ?? [])].includes(UNKNOWN_PART)) return [{ ...route, path, handler }];
    const served = verbs.filter((verb) => allowed?.includes(verb) ?? true);
    return served.map((verb) => ({ verb: verb.toUpperCase(), ...route, path, handler }));
  });
  const hasMore = given.includes(undefined) || inheritedValue(router, "changes routes");
  return hasMore ? [...routes, unread] : routes;
}
