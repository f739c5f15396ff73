import { dirOf, nameOf } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { addExportedVerbs, addFileRoute, packageRouter, placesOf, urlOf, withoutIndex } from "./file-routes.js";

const BASE_PATH = /\bbasePath:\s*["'`](\/[\w/-]+)["'`]/g;
/** Private folders have no URL, and slots and intercepting routes show a page at another's URL. */
const UNROUTED = /^(_|@|\(\.+\))/;

export const next: Framework = {
  dependency: "next",
  files: /(^|\/)(app\/(.*\/)?(route|page)\.[jt]sx?|pages\/.*(?<!\.d)\.[jt]sx?|next\.config\.\w+)$/,
  read(source, out) {
    const name = nameOf(source.path);
    if (name.startsWith("next.config.")) {
      const router = packageRouter("next", dirOf(source.path));
      for (const [, prefix = ""] of source.matches(BASE_PATH)) out.mount({ router, prefix });
      return;
    }
    for (const { dir, below } of placesOf(source.path, /^(\/src)?\/app(?=\/)/)) {
      const folders = below.slice(0, -1);
      if (folders.some((folder) => UNROUTED.test(folder))) continue;
      if (name.startsWith("route.")) addExportedVerbs(source, out, packageRouter("next", dir), urlOf(folders));
      else if (name.startsWith("page.")) addFileRoute(out, packageRouter("next", dir), urlOf(folders), "GET");
    }
    if (name.startsWith("_") || !source.symbols.some((symbol) => symbol.default || symbol.kind === "reexport")) return;
    for (const { dir, below } of placesOf(source.path, /^(\/src)?\/pages(?=\/)/)) {
      addFileRoute(out, packageRouter("next", dir), urlOf(withoutIndex(below)), below[0] === "api" ? undefined : "GET");
    }
  },
};
