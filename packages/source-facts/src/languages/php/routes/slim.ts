// Slim, which joins a group and a path as plain text, and tells a closing slash from none.
import { type Code, literalsOf, methodOf, partsOf } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, VERBS } from "../../../routes/paths.js";
import { chainOf, handlerOf } from "./chains.js";
import { fileIn } from "./laravel-files.js";

/** `routers` holds the router that each variable stands for. */
function walk(code: Code, routers: ReadonlyMap<string, string>, out: RouteCollector): void {
  const [call] = chainOf(code, /^\$/) ?? [];
  const receiver = call?.callee.kind === "member" && call.callee.object.kind === "name" ? call.callee.object.name : "";
  const on = routers.get(receiver);
  const method = call ? methodOf(call) : "";
  const [path, target] = call?.args.slice(method === "map" ? 1 : 0) ?? [];
  const loaded = code.kind === "call" && methodOf(code) === "require" && fileIn(code.args[0]);
  if (loaded) out.mount({ router: loaded, on: routers.get("$app"), prefix: "" });
  if (!call || !on) for (const part of partsOf(code)) walk(part, routers, out);
  else if (method === "setBasePath") out.mount({ router: on, prefix: pathIn(path) });
  else if (method === "group" && target?.kind === "function") {
    // Before version 4, a group's function has no parameter, and the application stands for the group.
    const names =
      target.parameters.length > 0 ? target.parameters.slice(0, 1).map(({ name }) => name) : ["$app", "$this"];
    const group = out.group(on, pathIn(path));
    walk(target, new Map([...routers, ...names.map((name) => [name, group] as const)]), out);
  } else if (method === "group") out.unread({ on, path: pathIn(path), handler: handlerOf(target), line: call.line });
  else if (target && (VERBS.includes(method) || method === "any" || method === "map")) {
    const verbs = method === "map" ? literalsOf(call.args[0]) : [method];
    out.route(verbs, { on, path: pathIn(path), handler: handlerOf(target), line: call.line });
  }
}

export const slim: Framework = {
  signal: /AppFactory::|\$(?:app|group)->(?:get|post|put|patch|delete|group)\(\s*["']\/[^\n]{0,500},/,
  read(source, out) {
    const on = /AppFactory::|new \\?Slim\\App\b/.test(source.text) ? out.application() : out.router();
    if (!out.names.has("default")) out.names.set("default", on);
    const routers = new Map([
      ["$app", on],
      ["$group", out.router()],
    ]);
    for (const code of source.code()) walk(code, routers, out);
  },
};
