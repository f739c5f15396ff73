import { type Annotated, pathsIn, wordsIn } from "../../../routes/annotated.js";
import type { Framework } from "../../../routes/framework.js";

export const symfony: Framework = {
  signal: /#\[Route\(/,
  read(source, out) {
    const routesOf = ({ annotations }: Annotated): { path: string; verbs: string[]; line: number }[] =>
      annotations
        .filter(({ name }) => name === "Route")
        .map(({ args, named, line }) => ({
          path: pathsIn(args[0] ?? named.get("path"))[0] ?? "",
          verbs: wordsIn(named.get("methods")).map((verb) => verb.replace(/^METHOD_/, "")),
          line,
        }));
    const on = out.application();
    for (const type of source.annotated()) {
      const base = routesOf(type)[0]?.path ?? "";
      for (const method of type.methods) {
        for (const { path, verbs, line } of routesOf(method)) {
          out.route(verbs, { on, path: base + path, handler: `${type.name}.${method.name}`, line });
        }
      }
    }
  },
};
