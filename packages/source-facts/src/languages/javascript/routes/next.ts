import { nameOf } from "@project-map/core-model";
import { RouteCollector } from "../../../routes/collector.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { addExportedVerbs, addFileRoute, packageRouter, placesOf, urlOf } from "./file-routes.js";

/** Private folders have no URL, and slots and intercepting routes show a page at another's URL. */
const UNROUTED = /^(_|@|\(\.+\))/;
/** Stands for any list of `pageExtensions`. */
export const OWN_EXTENSIONS = "*";

/** A name of the package's router that exists only if its config lists the extension. */
export function extensionRouter(router: string, extension: string): string {
  return `${router}:${extension}`;
}

/** The routes of a file whose name without its extension is `stem`. */
function routesOf(source: RouteSource, stem: string): RouteCollector["routes"] {
  const out = new RouteCollector();
  for (const { dir, below } of placesOf(source.path, /^(\/src)?\/app(?=\/)/)) {
    const folders = below.slice(0, -1);
    if (folders.some((folder) => UNROUTED.test(folder))) continue;
    if (stem === "route") addExportedVerbs(source, out, packageRouter("next", dir), urlOf(folders));
    else if (stem === "page") addFileRoute(out, packageRouter("next", dir), urlOf(folders), "GET");
  }
  const isPage = !stem.startsWith("_") && source.symbols.some((symbol) => symbol.default || symbol.kind === "reexport");
  for (const { dir, below } of isPage ? placesOf(source.path, /^(\/src)?\/pages(?=\/)/) : []) {
    const path = urlOf([...below.slice(0, -1), ...(stem === "index" ? [] : [stem])]);
    addFileRoute(out, packageRouter("next", dir), path, below[0] === "api" ? undefined : "GET");
  }
  return out.routes;
}

export const next: Framework = {
  dependency: "next",
  files: /(^|\/)(app\/(.*\/)?(route|page)(\.\w+)*\.[jt]sx?|pages\/.*(?<!\.d)\.[jt]sx?)$/,
  read(source, out) {
    const name = nameOf(source.path);
    // Which dot starts the extension is for the config to say.
    for (const { index } of name.matchAll(/\.(?=\w[\w.]*$)/g)) {
      const extension = name.slice(index + 1);
      for (const route of routesOf(source, name.slice(0, index))) {
        out.routes.push({ ...route, on: extensionRouter(route.on, extension) });
        if (!extension.includes("."))
          out.routes.push({ ...route, unless: [extensionRouter(route.on, OWN_EXTENSIONS)] });
      }
    }
  },
};
