import { UNKNOWN_PART } from "@project-map/core-model";
import {
  allLiteralsOf,
  type CallCode,
  type Code,
  dottedName,
  lastName,
  literalOf,
  literalsOf,
  methodOf,
  partsOf,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, segment, VERBS } from "../../../routes/paths.js";

const ACTIONS = [
  ["index", "get", ""],
  ["edit", "get", "/:id/edit"],
  ["new", "get", "/new"],
  ["show", "get", "/:id"],
  ["create", "post", ""],
  ["update", "patch put", "/:id"],
  ["delete", "delete", "/:id"],
] as const;

/** Calls that neither add routes nor change the path of those in their block. Any other may be a library's macro. */
const PLAIN =
  /^(use|import|alias|require|plug|pipeline|pipe_through|live_session|if|unless|for|case|cond|with|def\w*|moduledoc|doc|)$/;

interface Scope {
  readonly on: string;
  readonly path: string;
  /** What the names of modules start with. */
  readonly alias: string;
  readonly out: RouteCollector;
}

function addResources({ args, named, block = [], line }: CallCode, scope: Scope): void {
  const path = scope.path + segment(pathIn(args[0]));
  const controller = dottedName(args[1]) ?? "";
  const isSingle = dottedName(named?.get("singleton")) === "true";
  const parameter = literalOf(named?.get("param")) ?? "id";
  const [only, except] = [named?.get("only"), [...literalsOf(named?.get("except")), ...(isSingle ? ["index"] : [])]];
  const isKnown = [only, named?.get("except")].every((list) => !list || allLiteralsOf(list)) && args.length < 3;
  if (!isKnown) scope.out.unread({ on: scope.on, path, handler: controller, line });
  for (const [action, verbs, suffix] of isKnown ? ACTIONS : []) {
    if ((only && !literalsOf(only).includes(action)) || except.includes(action)) continue;
    const own = suffix.replace("/:id", isSingle ? "" : `/:${parameter}`);
    scope.out.route(verbs.split(" "), {
      on: scope.on,
      path: path + own,
      handler: `${scope.alias}${controller}.${action}`,
      line,
    });
  }
  const derived = lastName(controller)
    .replace(/Controller$/, "")
    .replace(/\B[A-Z]/g, "_$&")
    .toLowerCase();
  const name = literalOf(named?.get("name")) ?? derived;
  for (const code of block) walk(code, { ...scope, path: isSingle ? path : `${path}/:${name}_${parameter}` });
}

function readCall(call: CallCode, scope: Scope): void {
  const { on, alias, out } = scope;
  const { named, block = [], line } = call;
  const method = methodOf(call);
  const [first, target, action] = call.args.slice(method === "match" ? 1 : 0);
  const written = named?.get("path") ?? first;
  const path = scope.path + (written ? segment(pathIn(written)) : "");
  const module = dottedName(target);
  let inner = scope;
  if (method === "defmodule") {
    inner = { ...scope, on: out.application() };
    out.names.set(`*elixir:${dottedName(first)}`, inner.on);
  } else if (method === "scope") {
    const own = module ?? dottedName(named?.get("alias"));
    inner = { ...scope, path, alias: own === "false" ? "" : own ? `${alias}${own}.` : alias };
  } else if (method === "forward" && module) {
    const routers = [...new Set([alias + module, module])].map((name) => `*elixir:${name}`);
    for (const router of routers) out.mount({ router, on, prefix: path });
    out.unread({ on, path, handler: module, line, unless: routers });
  } else if (module && (VERBS.includes(method) || method === "match" || method === "live")) {
    // A live view's action is a label, and not a function.
    const handler = method === "live" ? alias + module : `${alias}${module}.${literalOf(action) ?? "call"}`;
    out.route(method === "match" ? literalsOf(call.args[0]) : [method.replace("live", "get")], {
      on,
      path,
      handler,
      line,
    });
  } else if (method !== "resources" && call.callee.kind === "name" && !PLAIN.test(method)) {
    if (block.length > 0) inner = { ...scope, path: `${scope.path}/${UNKNOWN_PART}` };
    else out.unread({ on, path: literalOf(first)?.startsWith("/") ? path : scope.path, handler: method, line });
  }
  if (method === "resources") addResources(call, scope);
  else if (!/^(def(p|macrop?)?|pipeline)$/.test(method)) for (const code of block) walk(code, inner);
}

function walk(code: Code, scope: Scope): void {
  if (code.kind === "call") readCall(code, scope);
  else for (const part of partsOf(code)) walk(part, scope);
}

export const phoenix: Framework = {
  signal: /^ +use (?:[\w.]+, :router|Phoenix\.Router)\b/m,
  read(source, out) {
    for (const code of source.code()) walk(code, { on: out.router(), path: "", alias: "", out });
  },
};
