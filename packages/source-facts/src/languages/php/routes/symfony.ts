import { type Annotated, listIn, pathsIn, readAnnotated } from "../../../routes/annotations.js";
import type { Framework } from "../../../routes/framework.js";

export const symfony: Framework = {
  signal: /#\[Route\(/,
  read(source, out) {
    const routesOf = ({ annotations }: Annotated): { path: string; verbs: string[]; line: number }[] =>
      annotations
        .filter(({ name }) => name === "Route")
        .map(({ args, line }) => ({
          path: pathsIn(args.get("0") ?? args.get("path"), source)[0] ?? "",
          verbs: listIn(args.get("methods")).map((verb) => verb.replace(/^.*METHOD_|["']/g, "")),
          line,
        }));
    const on = out.application();
    for (const type of readAnnotated(source)) {
      const base = routesOf(type)[0]?.path ?? "";
      for (const method of type.methods) {
        for (const { path, verbs, line } of routesOf(method)) {
          out.route(verbs, { on, path: base + path, handler: `${type.name}.${method.name}`, line });
        }
      }
    }
  },
};
