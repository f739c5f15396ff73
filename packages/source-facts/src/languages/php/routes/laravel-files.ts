// Laravel's files of routes: where each is served, and how other files name it.
import { dirOf, joinPath, nameOf, ROOT, type RoutingFacts } from "@project-map/core-model";
import { type Code, dottedName, literalOf, methodOf } from "../../../routes/code.js";
import { RouteCollector } from "../../../routes/collector.js";
import { pathIn } from "../../../routes/paths.js";

/** Where an application serves these two files of its own, unless it says otherwise. */
const DEFAULT_PREFIXES: Readonly<Record<string, string>> = { "web.php": "", "api.php": "/api" };

function applicationRouter(dir: string): string {
  return `*${joinPath(dir, "laravel")}`;
}

/** What the `composer.json` of an application says of routes: that the `routes/` beside it is the application's own. */
export function laravelApplication(manifest: string): RoutingFacts | undefined {
  const out = new RouteCollector();
  out.names.set(applicationRouter(dirOf(manifest)), out.application());
  return out.result();
}

/** The router of a file that holds routes. A package's or a module's lies only where something loads it. */
export function fileRouter(path: string, out: RouteCollector): string {
  const [, home, tail] = /^(?:(.*)\/)?([rR]outes\/[^/]+)$/.exec(path) ?? [];
  const prefix = tail?.startsWith("routes/") ? DEFAULT_PREFIXES[nameOf(path)] : undefined;
  const router = prefix !== undefined && !home ? out.application(prefix) : out.router();
  if (prefix !== undefined && home)
    out.mount({ router, on: applicationRouter(home), prefix, mode: "fallback", unsure: true });
  if (tail) for (const module of ["", nameOf(home ?? ROOT)]) out.names.set(`*laravel:${module}/${tail}`, router);
  return router;
}

/** The router of the file that `base_path('routes/a.php')`, `module_path('Shop', '/routes/a.php')` or `__DIR__.'/a.php'` names. */
export function fileIn(code: Code | undefined): string | undefined {
  const [method, args] = code?.kind === "call" ? [methodOf(code), code.args] : ["", []];
  const last = literalOf(args.at(-1) ?? (code?.kind === "join" ? code.items.at(-1) : undefined));
  const path = /^base_?[pP]ath$/.test(method) ? `/${last}` : pathIn(code).replace(/^«__DIR__»/, ".");
  if (/^[\w./-]+\.php$/.test(path)) return `<${path}>`;
  const tail = /(?:^|\/)([rR]outes\/[\w.-]+\.php)$/.exec(last ?? "")?.[1];
  // A module whose name is not spelt out is the provider's own, and so the nearest.
  const isOwn = method === "dirname" || !dottedName(args[0])?.startsWith("$");
  return tail && isOwn ? `*laravel:${(method === "module_path" && literalOf(args[0])) || ""}/${tail}` : undefined;
}
