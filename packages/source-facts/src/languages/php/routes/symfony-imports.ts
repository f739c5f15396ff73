// How Symfony's files of routes import controllers and one another, whether they are YAML or PHP.
import { ancestorsOf, dirOf, nameOf, ROOT_ROUTER, resolvePath, UNKNOWN_PART } from "@project-map/core-model";
import type { RouteCollector } from "../../../routes/collector.js";
import { segment } from "../../../routes/paths.js";

/** The kernel loads these itself. */
const LOADED = /(^|\/)(config\/routes(\/(dev\/|prod\/)?[^/]+)?|app\/config\/routing(_dev)?)\.\w+$/;
const ROUTES_FILE = /\.(ya?ml|xml)$|(^|\/)(routes|routing)(\/[^/]+)?\.php$/;

export interface Import {
  readonly resource: string;
  /** One for each language, where the prefix is translated. */
  readonly prefixes: readonly string[];
  readonly excluded: readonly string[];
  /** The root of what is imported has no closing slash. */
  readonly isBare: boolean;
  readonly line: number;
}

/** A parameter of the container, such as `%admin.path%`, is set elsewhere. */
export function withoutParameters(path: string): string {
  return path.replace(/%[\w.():]+%/g, UNKNOWN_PART);
}

/** The names by which a place may be imported: its path, and the same from the folder of its bundle. */
function namesOf(kind: string, path: string): string[] {
  const inBundle = /(?:^|\/)(\w+Bundle(?:\/.*)?)$/.exec(path)?.[1];
  return [path, ...(inBundle ? [`@${inBundle}`] : [])].map((name) => `*symfony-${kind}:${name}`);
}

/** The router of a file's controllers. Of the imports that take it in, the narrowest counts. */
export function controllersRouter(path: string, out: RouteCollector): string {
  const router = out.router();
  const places = [path, ...ancestorsOf(path)].flatMap((place) => namesOf("controllers", place));
  // A bundle's name may start with its vendor's, so one that no import names may still be imported.
  const [on, ...or] = [
    `*symfony-controllers:\\${nameOf(path)}`,
    ...places,
    ...(/Bundle\//.test(path) ? [] : [ROOT_ROUTER]),
  ];
  out.mount({ router, on, or, prefix: "" });
  return router;
}

export function routesFileRouter(path: string, out: RouteCollector): string {
  const router = LOADED.test(path) && !/Bundle\/|Resources\//.test(path) ? out.application() : out.router();
  for (const name of namesOf("routes", path)) out.names.set(name, router);
  return router;
}

/** The file or folder that a resource names, up to its first pattern. `isExact` is false if the rest picks among folders. */
function placeOf(resource: string, from: string): { place: string; isExact: boolean } {
  if (resource.includes("\\")) return { place: `\\${resource.replace(/^.*\\/, "")}.php`, isExact: true };
  const steps = resource.split("/").filter(Boolean);
  const cut = steps.findIndex((step) => /[*{?]/.test(step));
  const plain = steps.slice(0, cut < 0 ? undefined : cut).join("/");
  const isExact = cut < 0 || /^(\*\*\/)?\*(\w*\.php)?$/.test(steps.slice(cut).join("/"));
  // This stands for all the application's controllers.
  if (resource === "routing.controllers") return { place: from.replace(/\/?config\/routes.*/, "") || ".", isExact };
  return { place: resource.startsWith("@") ? plain : (resolvePath(dirOf(from), plain) ?? plain), isExact };
}

export function addImport(
  { resource, prefixes, excluded, isBare, line }: Import,
  on: string,
  from: string,
  out: RouteCollector,
): void {
  const { place, isExact } = placeOf(resource, from);
  const isRoutes = ROUTES_FILE.test(resource);
  const name = `*symfony-${isRoutes ? "routes" : "controllers"}:${place}`;
  const router = isRoutes ? name : (out.names.get(name) ?? out.router());
  for (const written of prefixes) {
    const prefix = segment(isExact || written === "" ? withoutParameters(written) : UNKNOWN_PART);
    const mount = { router, on, prefix, index: isBare ? "" : undefined };
    if (isRoutes) out.include(mount, resource, line);
    else out.mount(mount);
    // A bundle's own controllers, or a loader such as API Platform's.
    if (!isRoutes && (resource === "." || resource.startsWith("@")))
      out.unread({
        on,
        path: prefix,
        handler: resource,
        line,
        unless: [`*symfony-bundle:${place.replace(/\/.*/, "")}`],
      });
  }
  if (isRoutes || resource === ".") return;
  // Routes keep their names, so a later import of a folder replaces an earlier one of a part of it.
  for (const earlier of [...out.names.keys()]) if (earlier.startsWith(`${name}/`)) out.names.delete(earlier);
  out.names.set(name, router);
  for (const part of excluded.map((one) => placeOf(one, from).place)) {
    if (!out.names.has(`*symfony-controllers:${part}`) || part === place)
      out.names.set(`*symfony-controllers:${part}`, out.router());
  }
}
