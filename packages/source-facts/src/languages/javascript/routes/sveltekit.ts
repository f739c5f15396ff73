import { nameOf } from "@project-map/core-model";
import type { Framework } from "../../../routes/framework.js";
import { addExportedVerbs, addFileRoute, packageRouter, placesOf, urlOf } from "./file-routes.js";

export const KIT = "@sveltejs/kit";

export const sveltekit: Framework = {
  dependency: KIT,
  files: /(^|\/)\+(page(@.*)?\.svelte|(page\.)?server\.[jt]s)$/,
  read(source, out) {
    const name = nameOf(source.path);
    for (const { dir, below } of placesOf(source.path, /^\/src\/routes(?=\/)/)) {
      const [on, path] = [packageRouter(KIT, dir), urlOf(below.slice(0, -1))];
      const actions = source.symbols.find((symbol) => symbol.exported && symbol.name === "actions");
      if (name.endsWith(".svelte")) addFileRoute(out, on, path, "GET");
      else if (name.startsWith("+server.")) addExportedVerbs(source, out, on, path);
      else if (actions) out.route(["POST"], { on, path, handler: actions.name, line: actions.line, unsure: true });
    }
  },
};
