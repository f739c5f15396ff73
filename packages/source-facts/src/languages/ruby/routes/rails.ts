import { pluralOf, singularOf, UNKNOWN_PART } from "@project-map/core-model";
import {
  type CallCode,
  type Code,
  dottedName,
  type Fields,
  literalOf,
  literalsOf,
  methodOf,
  partsOf,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment, VERBS } from "../../../routes/paths.js";

const ACTIONS = [
  ["index", "get", "collection", ""],
  ["create", "post", "collection", ""],
  ["new", "get", "collection", "/new"],
  ["edit", "get", "member", "/edit"],
  ["show", "get", "member", ""],
  ["update", "patch put", "member", ""],
  ["destroy", "delete", "member", ""],
] as const;
/** Concerns may use each other, and so multiply. */
const MAX_CONCERN_USES = 1000;

interface Scope {
  readonly on: string;
  readonly path: string;
  /** The path without that of any resource, which is where shallow members lie. */
  readonly shallowPath: string;
  readonly isShallow?: boolean;
  readonly modules: readonly string[];
  readonly controller?: string;
  /** What `with_options` gives to each call in its block. */
  readonly options?: Fields;
  /** The paths of the resource whose block this is. */
  readonly places?: Readonly<Record<string, string>>;
}

function wordIn(code: Code | undefined): string | undefined {
  return code && (literalOf(code) ?? (dottedName(code) === "nil" ? "" : UNKNOWN_PART));
}

function handlerOf({ modules }: Scope, controller: string | undefined, action: string): string | undefined {
  // A namespace without a controller of its own is the controller.
  if (!controller && modules.length === 0) return undefined;
  const parts = [...(controller?.startsWith("/") ? [] : modules), controller ?? ""].flatMap((part) => part.split("/"));
  const names = parts
    .filter(Boolean)
    .map((part) => part.replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase()));
  return `${names.join(".")}Controller.${action}`;
}

class RouteFile {
  readonly #concerns = new Map<string, readonly Code[]>();
  #concernUses = 0;

  constructor(
    private readonly out: RouteCollector,
    private readonly apiOnly: string,
  ) {}

  walk(items: readonly Code[], scope: Scope): void {
    for (const code of items) {
      if (code.kind === "call" && code.callee.kind === "name") {
        const named = new Map([...(scope.options ?? []), ...(code.named ?? [])]);
        if (methodOf(code) === "with_options") this.walk(code.block ?? [], { ...scope, options: named });
        else this.#read({ ...code, named }, scope);
      } else if (code.kind === "call" && methodOf(code) === "draw") {
        // An engine's routes lie wherever an application mounts it.
        const isEngine = /Engine\b/.test(JSON.stringify(code.callee));
        this.walk(code.block ?? [], { ...scope, on: isEngine ? this.out.router() : this.out.application() });
      } else this.walk(partsOf(code), scope);
    }
  }

  #read(call: CallCode, scope: Scope): void {
    const method = methodOf(call);
    const { args, named, block = [] } = call;
    const option = (key: string): string | undefined => wordIn(named?.get(key));
    const first = wordIn(args[0]);
    if (VERBS.includes(method) || method === "match" || method === "root") this.#addRoute(call, scope);
    else if (method === "resources" || method === "resource") {
      for (const name of args) this.#addResource(wordIn(name) ?? "", call, scope);
    } else if (method === "namespace" || method === "scope") {
      const path = segment(option("path") ?? first ?? "");
      const module = option("module") ?? (method === "namespace" ? first : undefined);
      this.walk(block, {
        ...scope,
        path: scope.path + path,
        shallowPath: scope.shallowPath + segment(option("shallow_path") ?? path),
        isShallow: scope.isShallow || dottedName(named?.get("shallow")) === "true",
        modules: module ? [...scope.modules, module] : scope.modules,
        controller: option("controller") ?? scope.controller,
      });
    } else if (method === "concern") this.#concerns.set(first ?? "", block);
    else if (method === "concerns") this.#useConcerns(args, scope);
    else if (method === "draw") {
      const router = `<./routes/${first}>`;
      for (const one of [router, `<./${first}>`]) this.out.mount({ router: one, on: scope.on, prefix: scope.path });
    } else if (method === "controller") this.walk(block, { ...scope, controller: first });
    else {
      const path = (/^(member|collection|new)$/.test(method) ? scope.places?.[method] : undefined) ?? scope.path;
      this.walk(block, { ...scope, path, isShallow: scope.isShallow || method === "shallow" });
    }
  }

  #useConcerns(names: readonly (Code | undefined)[], scope: Scope): void {
    for (const name of names.flatMap(literalsOf)) {
      if (this.#concernUses++ < MAX_CONCERN_USES) this.walk(this.#concerns.get(name) ?? [], scope);
    }
  }

  #addRoute(call: CallCode, scope: Scope): void {
    const method = methodOf(call);
    const { args, named = new Map<string, Code>(), line } = call;
    const [arrow, arrowTarget] = [...named].find(([key]) => key.startsWith('"')) ?? [];
    const isRoot = method === "root";
    const written = isRoot ? "" : (wordIn(args[0]) ?? arrow?.slice(1));
    if (written === undefined) return;
    const target = literalOf(named.get("to") ?? arrowTarget ?? (isRoot ? args[0] : undefined));
    const implied = named.has("to") || arrow ? undefined : /^\/?(?:([\w/]+)\/)?([\w-]+)$/.exec(written);
    const [controller, action] = target?.includes("#") ? target.split("#") : [implied?.[1], target ?? implied?.[2]];
    const name = wordIn(named.get("action")) ?? action?.replaceAll("-", "_");
    const base = scope.places?.[wordIn(named.get("on")) ?? ""] ?? scope.path;
    // Inside a resource, its own actions have no segment of their own.
    const isCanonical =
      /^(index|create|new|show|update|destroy)$/.test(written) &&
      base !== scope.places?.nested &&
      Object.values(scope.places ?? {}).includes(base);
    const path = base + segment(wordIn(named.get("path")) ?? (isCanonical ? "" : written));
    const handler = name && handlerOf(scope, wordIn(named.get("controller")) ?? controller ?? scope.controller, name);
    const verbs = method === "match" ? literalsOf(named.get("via")) : [isRoot ? "get" : method];
    this.out.route(verbs, { on: scope.on, path, handler, line });
  }

  #addResource(name: string, call: CallCode, outer: Scope): void {
    const { named, block = [], line } = call;
    const option = (key: string): string | undefined => wordIn(named?.get(key));
    const isPlural = methodOf(call) === "resources";
    const isShallow = named?.has("shallow") ? dottedName(named.get("shallow")) === "true" : outer.isShallow;
    const own = segment(option("path") ?? name);
    const parameter = option("param") ?? "id";
    const collection = outer.path + own;
    const base = isShallow && isPlural ? outer.shallowPath + own : collection;
    const member = isPlural ? `${base}/:${parameter}` : base;
    const nested = isPlural ? `${base}/:${singularOf(name)}_${parameter}` : base;
    const module = option("module");
    const scope: Scope = {
      ...outer,
      path: nested,
      isShallow,
      modules: module ? [...outer.modules, module] : outer.modules,
      controller: option("controller") ?? (isPlural ? name : pluralOf(name)),
      places: { collection, member, new: `${collection}/new`, ...(isPlural && { nested }) },
    };
    const [only, except] = [named?.get("only"), literalsOf(named?.get("except"))];
    for (const [action, verbs, place, suffix] of ACTIONS) {
      if ((only && !literalsOf(only).includes(action)) || except.includes(action)) continue;
      const route = {
        on: scope.on,
        handler: handlerOf(scope, scope.controller, action),
        line,
        unless: suffix && !only ? this.apiOnly : undefined,
      };
      if (isPlural || action !== "index")
        this.out.route(verbs.split(" "), { ...route, path: (place === "member" ? member : collection) + suffix });
    }
    this.walk(block, scope);
    this.#useConcerns([named?.get("concerns")], scope);
  }
}

export const rails: Framework = {
  signal: /\.routes\.draw\b|^[ \t]*config\.api_only = true/m,
  files: /(^|\/)config\/routes(\/.+)?\.rb$/,
  read(source, out) {
    // An application that is only an API has no forms, and so no `new` and `edit`.
    const apiOnly = `*${source.path.replace(/config\/.*/, "")}api-only`;
    const on = out.router();
    out.names.set(source.path.endsWith("config/application.rb") ? apiOnly : "default", on);
    new RouteFile(out, apiOnly).walk(source.code(), { on, path: "", shallowPath: "", modules: [] });
  },
};
