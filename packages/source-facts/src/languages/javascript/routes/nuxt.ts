import type { Framework } from "../../../routes/framework.js";
import { addFileRoute, packageRouter, placesOf, urlOf, withoutIndex } from "./file-routes.js";

const SUFFIX = /(?:\.(get|post|put|patch|delete|head|options))?\.\w+$/;

export const nuxt: Framework = {
  dependency: "nuxt",
  files: /(^|\/)(pages\/.*\.vue|server\/(api|routes)\/.*(?<!\.d)\.m?[jt]s)$/,
  read({ path }, out) {
    const isPage = path.endsWith(".vue");
    const folder = isPage ? /^(\/app|\/src)?\/pages(?=\/)/ : /^\/server(\/routes(?=\/)|(?=\/api\/))/;
    for (const { dir, below } of placesOf(path, folder)) {
      const verb = isPage ? "GET" : SUFFIX.exec(path)?.[1];
      addFileRoute(out, packageRouter("nuxt", dir), urlOf(withoutIndex(below, SUFFIX)), verb);
    }
  },
};
