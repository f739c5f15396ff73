// A parameter of Nuxt 2 keeps its file's spelling, such as `_id`.
import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, methodOf, partsOf } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn } from "../../../routes/paths.js";
import { addFileRoute, packageRouter, placesOf, urlOf } from "./file-routes.js";

/** What follows a page's name says where it is rendered, and a handler's its verb and in which builds it exists. */
const PAGE_SUFFIX = /(?:\.(?:client|server))?\.vue$/;
const HANDLER_SUFFIX =
  /(?:\.(get|post|put|patch|delete|head|options|connect|trace))?(?:\.(?:dev|prod|prerender))?\.\w+$/;

/** The path that `definePageMeta` gives a page in the place of its file's. */
function ownPathIn(code: Code): string[] {
  const [meta] = code.kind === "call" && methodOf(code) === "definePageMeta" ? code.args : [];
  const path = meta?.kind === "table" ? meta.fields.get("path") : undefined;
  return path ? [pathIn(path)] : partsOf(code).flatMap(ownPathIn);
}

export const nuxt: Framework = {
  dependency: "nuxt",
  files: /(^|\/)(pages\/.*\.vue|server\/(api|routes)\/.*(?<!\.d)\.m?[jt]s)$/,
  read({ path, text, code }, out) {
    const isPage = path.endsWith(".vue");
    const folder = isPage ? /^(\/app|\/src)?\/pages(?=\/)/ : /^\/server(\/routes(?=\/)|(?=\/api\/))/;
    const [own] = text.includes("definePageMeta") ? code().flatMap(ownPathIn) : [];
    for (const { dir, below } of placesOf(path, folder)) {
      const stem = below.at(-1)?.replace(isPage ? PAGE_SUFFIX : HANDLER_SUFFIX, "") ?? "";
      // Nuxt ignores a file whose name starts with a dash.
      if (stem.startsWith("-")) continue;
      const usual = urlOf([...below.slice(0, -1), ...(stem === "index" ? [] : [stem])]);
      const url = own === undefined ? usual : own.replace(/^(?![/«])/, `${UNKNOWN_PART}/`);
      addFileRoute(out, packageRouter("nuxt", dir), url, isPage ? "GET" : HANDLER_SUFFIX.exec(path)?.[1]);
    }
  },
};
