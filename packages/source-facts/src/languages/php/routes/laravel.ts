// Laravel, and Lumen and Slim, which call the same methods on `$router` and `$app`.
import { nameOf, ROOT_ROUTER, singularOf, UNKNOWN_PART } from "@project-map/core-model";
import {
  type CallCode,
  type Code,
  dottedName,
  literalOf,
  literalsOf,
  methodOf,
  partsOf,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, segment, VERBS } from "../../../routes/paths.js";

const FACADE = /^(Route|\$(router|app|group))$/;
/** Where Laravel serves these two files unless the application says otherwise. */
const DEFAULT_PREFIXES: Readonly<Record<string, string>> = { "web.php": "", "api.php": "/api" };
const ACTIONS = [
  ["index", "get", ""],
  ["create", "get", "/create"],
  ["store", "post", ""],
  ["show", "get", "/{}"],
  ["edit", "get", "/{}/edit"],
  ["update", "put patch", "/{}"],
  ["destroy", "delete", "/{}"],
] as const;

interface Group {
  readonly on: string;
  readonly controller?: string;
  readonly out: RouteCollector;
}

/** The calls of `Route::a()->b()`, in order. */
function chainOf(code: Code): CallCode[] | undefined {
  if (code.kind === "name") return FACADE.test(code.name) ? [] : undefined;
  const before = code.kind === "call" && code.callee.kind === "member" ? chainOf(code.callee.object) : undefined;
  return before && code.kind === "call" ? [...before, code] : undefined;
}

/** The router of the file that `base_path('routes/a.php')` or `__DIR__.'/a.php'` names. */
function fileIn(code: Code | undefined): string | undefined {
  const based = code?.kind === "call" && methodOf(code) === "base_path" ? literalOf(code.args[0]) : undefined;
  const path = based ? `/${based}` : pathIn(code).replace(/^«__DIR__»/, ".");
  return /^[\w./-]+\.php$/.test(path) ? `<${path}>` : undefined;
}

function handlerOf(code: Code | undefined, controller: string | undefined): string | undefined {
  if (code?.kind === "table") return handlerOf(code.fields.get("uses"), controller);
  if (code?.kind === "list") return code.items.map((item) => literalOf(item) ?? dottedName(item)).join(".");
  const written = literalOf(code)?.replace(/^.*\\/, "").replace("@", ".");
  return written && controller && !written.includes(".") ? `${controller}.${written}` : (written ?? dottedName(code));
}

function addResource(name: string, controller: Code | undefined, chain: readonly CallCode[], { on, out }: Group): void {
  const [call] = chain;
  if (!call) return;
  const optionOf = (key: string): readonly Code[] | undefined => {
    const given = call.args[2]?.kind === "table" ? call.args[2].fields.get(key) : undefined;
    return chain.find((link) => methodOf(link) === key)?.args ?? (given && [given]);
  };
  const [only, except] = [optionOf("only")?.flatMap(literalsOf), optionOf("except")?.flatMap(literalsOf) ?? []];
  const [renamed] = optionOf("parameters") ?? [];
  const parameterOf = (part: string): string =>
    `{${literalOf(renamed?.kind === "table" ? renamed.fields.get(part) : undefined) ?? singularOf(nameOf(part)).replaceAll("-", "_")}}`;
  const parts = name.split(".");
  const own = parts.pop() ?? "";
  const parents = parts.map((part) => `/${part}/${parameterOf(part)}`).join("");
  for (const [action, verbs, suffix] of ACTIONS) {
    const isForm = methodOf(call).startsWith("api") && (action === "create" || action === "edit");
    if (isForm || except.includes(action) || only?.includes(action) === false) continue;
    const base = optionOf("shallow") && suffix.includes("{}") ? "" : parents;
    const path = segment(`${base}/${own}${suffix.replace("{}", parameterOf(own))}`);
    out.route(verbs.split(" "), {
      on,
      path,
      handler: `${handlerOf(controller, undefined)}.${action}`,
      line: call.line,
    });
  }
}

function readChain(chain: readonly CallCode[], outer: Group): void {
  let group = outer;
  const { out } = outer;
  const below = (prefix: Code | undefined): Group => ({ ...group, on: out.group(group.on, segment(pathIn(prefix))) });
  for (const [at, call] of chain.entries()) {
    const method = methodOf(call);
    const { args, line } = call;
    const [first, second] = args;
    if (method === "prefix") group = below(first);
    else if (method === "controller") group = { ...group, controller: dottedName(first) };
    else if (method === "group") {
      const prefix = first?.kind === "table" ? first.fields.get("prefix") : second && first?.kind !== "list" && first;
      if (prefix) group = below(prefix);
      const router = fileIn(args.at(-1));
      if (router) out.mount({ router, on: group.on, prefix: "" });
      else for (const body of args.slice(-1)) walk(body, group);
    } else if (/^(apiR|r)esource$/.test(method))
      addResource(literalOf(first) ?? UNKNOWN_PART, second, chain.slice(at), group);
    else if (/^(apiR|r)esources$/.test(method) && first?.kind === "table") {
      for (const [name, controller] of first.fields) addResource(name, controller, [call], group);
    } else if (second && (VERBS.includes(method) || /^(any|match|view|inertia|(permanentR|r)edirect)$/.test(method))) {
      const isPage = method === "view" || method === "inertia";
      const [path, action] = method === "match" ? args.slice(1) : args;
      const late = chain.slice(at).find((link) => methodOf(link) === "prefix");
      const handler = isPage || method.endsWith("edirect") ? undefined : handlerOf(action, group.controller);
      const verbs = method === "match" ? literalsOf(first) : [isPage ? "get" : method];
      out.route(verbs, { on: (late ? below(late.args[0]) : group).on, path: segment(pathIn(path)), handler, line });
      return;
    }
  }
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
  const chain = chainOf(code);
  if (chain) readChain(chain, group);
  if (code.kind === "call" && methodOf(code) === "withRouting") readBootstrap(code, group.out);
  const router = code.kind === "call" && methodOf(code) === "require" && fileIn(code.args[0]);
  if (router) group.out.mount({ router, on: group.on, prefix: "" });
  for (const part of chain ? [] : partsOf(code)) walk(part, group);
}

export const laravel: Framework = {
  signal:
    /\bRoute::|->withRouting\(|\$(?:app|router|group)->(?:get|post|put|patch|delete|group)\(\s*["']\/[^\n]{0,500},/,
  read(source, out) {
    const isRoot = /extends \w*ServiceProvider|->withRouting\(|AppFactory::/.test(source.text);
    const prefix = isRoot
      ? ""
      : /(^|\/)routes\/\w+\.php$/.test(source.path)
        ? DEFAULT_PREFIXES[nameOf(source.path)]
        : undefined;
    const on = prefix === undefined ? out.router() : out.application(prefix);
    out.names.set("default", on);
    for (const code of source.code()) walk(code, { on, out });
  },
};
