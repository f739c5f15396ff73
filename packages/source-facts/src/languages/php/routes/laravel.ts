// Laravel, and Lumen, which calls the same methods on `$router`.
import { ROOT_ROUTER, stemOf, UNKNOWN_PART } from "@project-map/core-model";
import {
  type CallCode,
  type Code,
  dottedName,
  literalOf,
  literalsOf,
  methodOf,
  partsOf,
  writtenOption,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, segment } from "../../../routes/paths.js";
import { chainOf, handlerOf } from "./chains.js";
import { fileIn, fileRouter } from "./laravel-files.js";
import { callLoader, type Loader, stateLoader } from "./laravel-loaders.js";
import { addResource, formStep } from "./laravel-resources.js";

const FACADE = /^(Route|\$router)$/;
const RESOURCE = /^(api(Resource|Singleton)|resource|singleton)$/;
const ROUTE = /^(get|post|put|patch|delete|options|head|any|match|view|inertia|(permanentR|r)edirect)$/;
/** The router's methods that add no routes and no prefix. Any other may be a macro that does. */
const PLAIN =
  /^(as|name|domain|namespace|can|missing|fallback|bind|model|patterns?|macro|mixin|has|is|uses|input|dispatch\w*|matched|singularResourceParameters|resourceParameters|substitute\w+|(where|with|scope|has|flush)\w*|\w*[mM]iddleware\w*)$/;

interface Group {
  readonly on: string;
  readonly controller?: string;
  /** The name of the file's class. */
  readonly owner: string;
  readonly loader?: Loader;
  readonly out: RouteCollector;
}

function below(group: Group, prefix: Code | undefined): Group {
  const path = segment(pathIn(prefix));
  const loader = group.loader && { ...group.loader, prefix: group.loader.prefix + path };
  return { ...group, loader, on: group.out.group(group.on, path) };
}

/** A group's routes are a function, or the path of a file, or a list of paths. */
function load(routes: Code | undefined, group: Group, line: number): void {
  for (const code of routes?.kind === "list" ? routes.items : [routes]) {
    const router = fileIn(code);
    if (!router && group.loader) stateLoader(code, group.loader, group.out);
    if (router) group.out.mount({ router, on: group.on, prefix: "" });
    else if (code?.kind === "function") walk(code, group);
    else group.out.unread({ on: group.on, path: "", handler: "Route.group", line });
  }
}

function readGroup({ args, line }: CallCode, outer: Group): void {
  const [options] = args.length > 1 ? args : [];
  const isEmpty = options?.kind === "list" && options.items.length === 0;
  const prefix = options?.kind === "table" ? writtenOption(options.fields, "prefix") : isEmpty ? undefined : options;
  const controller = options?.kind === "table" ? dottedName(options.fields.get("controller")) : undefined;
  load(args.at(-1), { ...(prefix ? below(outer, prefix) : outer), controller: controller ?? outer.controller }, line);
}

function addRoute([call, ...rest]: readonly CallCode[], group: Group): void {
  if (!call || call.args.length + (call.named?.size ?? 0) < 2) return;
  const method = methodOf(call);
  const isPage = method === "view" || method === "inertia";
  const [path = call.named?.get("uri"), action = call.named?.get("action")] = call.args.slice(
    method === "match" ? 1 : 0,
  );
  const late = rest.find((link) => methodOf(link) === "prefix");
  const handler = isPage || method.endsWith("edirect") ? undefined : handlerOf(action, group.controller);
  const verbs = method === "match" ? literalsOf(call.args[0]) : [isPage ? "get" : method];
  // A prefix that follows the route goes before those of its groups, so only outside any is the whole path known.
  const isTop = !group.out.mounts.some((mount) => mount.router === group.on && mount.prefix);
  const { on } = late ? below(group, isTop ? late.args[0] : undefined) : group;
  group.out.route(verbs, { on, path: segment(pathIn(path)), handler, line: call.line });
}

/** A call that is not the framework's. It adds routes of its own, or may put a prefix before those that follow it. */
function readMacro([call, ...rest]: readonly CallCode[], group: Group): void {
  if (!call) return;
  const body = call.args.find(({ kind }) => kind === "function");
  if (body) walk(body, below(group, undefined));
  else if (rest.some((link) => methodOf(link) === "group" || ROUTE.test(methodOf(link)))) {
    readChain(rest, below(group, undefined));
  } else {
    const path = segment(literalOf(call.args[0]) ?? "");
    group.out.unread({ on: group.on, path, handler: `Route.${methodOf(call)}`, line: call.line });
  }
}

function readChain(chain: readonly CallCode[], group: Group): void {
  const [call, ...rest] = chain;
  if (!call) return;
  const [method, { on, out }] = [methodOf(call), group];
  const [first, second, third] = call.args;
  if (method === "prefix") readChain(rest, below(group, first));
  else if (method === "controller") readChain(rest, { ...group, controller: dottedName(first) });
  else if (method === "group") readGroup(call, group);
  else if (ROUTE.test(method)) addRoute(chain, group);
  else if (RESOURCE.test(method)) {
    addResource({ name: literalOf(first) ?? UNKNOWN_PART, controller: second, options: third, chain }, on, out);
  } else if (RESOURCE.test(method.replace(/s$/, "")) && first?.kind === "table") {
    for (const [name, controller] of first.fields)
      addResource({ name, controller, options: second, chain: [call] }, on, out);
  } else if (method === "resourceVerbs" && first?.kind === "table") {
    for (const [action, step] of first.fields) out.constants.set(formStep(action), literalOf(step) ?? UNKNOWN_PART);
  } else if (/^(get[A-Z]|current)/.test(method)) return;
  else if (PLAIN.test(method)) readChain(rest, group);
  else readMacro(chain, group);
}

function readBootstrap({ named }: CallCode, out: RouteCollector): void {
  const api = named?.has("apiPrefix") ? segment(pathIn(named.get("apiPrefix"))) : "/api";
  for (const [key, prefix] of Object.entries({ web: "", api })) {
    const files = named?.get(key);
    for (const router of (files?.kind === "list" ? files.items : [files]).flatMap((file) => fileIn(file) ?? [])) {
      out.mount({ router, on: ROOT_ROUTER, prefix });
    }
  }
}

function walk(code: Code, group: Group): void {
  const chain = chainOf(code, FACADE);
  if (chain) {
    readChain(chain, group);
    return;
  }
  if (code.kind === "function" && code.name) {
    const parameters = code.parameters.map(({ name }) => name);
    const loader = { name: `${group.owner}.${code.name}`, parameters, prefix: "" };
    for (const item of code.items) walk(item, { ...group, loader });
    return;
  }
  if (code.kind === "call") {
    const [method, { on, out }] = [methodOf(code), group];
    callLoader(code, on, out);
    if (method === "withRouting") readBootstrap(code, out);
    const router = /^(require|loadRoutesFrom)$/.test(method) && fileIn(code.args[0]);
    if (router) out.mount({ router, on, prefix: "" });
    // As `Auth::routes()` does, a package may add its own.
    const handler = dottedName(code.callee) ?? "";
    if (/^[A-Z]\w*\.routes$/.test(handler)) out.unread({ on, path: "", handler, line: code.line });
  }
  for (const part of partsOf(code)) walk(part, group);
}

export const laravel: Framework = {
  signal:
    /\bRoute::|->(?:withRouting|loadRoutesFrom)\(|\$router->(?:get|post|put|patch|delete|group)\(\s*["'[][^\n]{0,500},/,
  read(source, out) {
    const isRoot = /extends \w*ServiceProvider|->withRouting\(/.test(source.text);
    const on = isRoot ? out.application() : fileRouter(source.path, out);
    out.names.set("default", on);
    for (const code of source.code()) walk(code, { on, owner: stemOf(source.path), out });
  },
};
