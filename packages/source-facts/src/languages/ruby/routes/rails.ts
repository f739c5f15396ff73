import { pluralOf, singularOf, UNKNOWN_PART } from "@project-map/core-model";
import {
  allLiteralsOf,
  type CallCode,
  type Code,
  dottedName,
  type Fields,
  hasSpread,
  literalOf,
  literalsOf,
  methodOf,
  NOTHING,
  partsOf,
  SPREAD,
  writtenOption,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment, VERBS } from "../../../routes/paths.js";

const ACTIONS = [
  ["index", "get", "collection", false],
  ["create", "post", "collection", false],
  ["new", "get", "collection", true],
  ["edit", "get", "member", true],
  ["show", "get", "member", false],
  ["update", "patch put", "member", false],
  ["destroy", "delete", "member", false],
] as const;
/** Concerns may use each other, and so multiply. */
const MAX_CONCERN_USES = 1000;
/** Calls whose block keeps the path around it. Any other may be a gem's, and add a prefix. */
const PLAIN_BLOCK =
  /^(member|collection|new|nested|shallow|constraints|defaults|(un)?authenticated?|devise_scope|as|instance_(eval|exec))$/;
/** Calls that serve nothing. Any other may be a gem's, and add routes. */
const NO_ROUTES =
  /^(require(_\w+)?|load|include|extend|puts|p|raise|direct|resolve|lambda|proc|default_url_options|redirect|private)$/;
/** Ruby's own functions, which report, wait or end the program. */
const KERNEL = /^(exit!?|abort|fail|throw|warn|printf?|pp|putc|sleep|at_exit|autoload|system|s?rand|sprintf)$/;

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
  /** The `only` and `except` of a scope, for resources that have neither. */
  readonly actions?: Fields;
  /** The steps that `path_names` gives to actions. */
  readonly pathNames?: Fields;
  /** The paths of the resource whose block this is. */
  readonly places?: Readonly<Record<string, string>>;
}

function wordIn(code: Code | undefined): string | undefined {
  return code && (literalOf(code) ?? (dottedName(code) === "nil" ? "" : UNKNOWN_PART));
}

/** `Shop::Engine.routes.draw`, where each part is a call of its own. */
function calleeOf(code: Code): string {
  if (code.kind === "call") return calleeOf(code.callee);
  return code.kind === "member" ? `${calleeOf(code.object)}.${code.name}` : (dottedName(code) ?? "");
}

function limitsActions(options: Fields | undefined): boolean {
  return options?.has("only") || options?.has("except") || hasSpread(options);
}

function withPathNames(scope: Scope, options: Fields | undefined): Scope {
  const given = options?.get("path_names");
  if (!given) return scope;
  const names = given.kind === "table" ? given.fields : new Map(["new", "edit"].map((action) => [action, given]));
  return { ...scope, pathNames: new Map([...(scope.pathNames ?? []), ...names]) };
}

function stepOf(action: string, { pathNames }: Scope): string {
  return segment(wordIn(pathNames?.get(action)) ?? action);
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
  /** That of the last call, since a bare name has none. */
  #line = 1;

  constructor(
    private readonly out: RouteCollector,
    private readonly apiOnly: string,
  ) {}

  walk(items: readonly Code[], outer: Scope): void {
    let scope = outer;
    for (const code of items) {
      if (code.kind === "call") this.#line = code.line;
      if (code.kind === "call" && code.callee.kind === "name") {
        const named = new Map([...(scope.options ?? []), ...(code.named ?? [])]);
        if (methodOf(code) === "with_options") this.walk(code.block ?? [], { ...scope, options: named });
        else if (methodOf(code) === "resources_path_names") scope = { ...scope, pathNames: named };
        else this.#read({ ...code, named }, scope);
      } else if (code.kind === "call" && methodOf(code) === "draw") {
        // An engine's routes lie wherever an application mounts it.
        const engine = /^(?:::)?(.*Engine)\./.exec(calleeOf(code))?.[1];
        const on = engine ? this.out.router() : this.out.application();
        if (engine) this.out.names.set(`*rails:${engine}`, on);
        this.walk(code.block ?? [], { ...scope, on });
      } else if (code.kind === "function") {
        // A method's routes lie wherever it is called.
        this.walk(code.items, { ...scope, on: this.out.router() });
      } else if (code.kind === "name" && /^(use_\w+|\w+_routes)$/.test(code.name)) {
        this.out.unread({ on: scope.on, path: scope.path, handler: code.name, line: this.#line });
      } else if (code.kind === "call" && methodOf(code) === "routes" && dottedName(code.args[0]) === "self") {
        this.out.unread({ on: scope.on, path: scope.path, handler: dottedName(code.callee), line: code.line });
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
      // What follows the names, unless it is one more, holds options.
      const isOpaque = args.length > 1 && args.at(-1)?.kind !== "text";
      const options = isOpaque ? new Map([...(named ?? []), [SPREAD, NOTHING]]) : named;
      for (const name of args.slice(0, isOpaque ? -1 : undefined)) {
        this.#addResource(wordIn(name) ?? "", { ...call, named: options }, scope);
      }
    } else if (method === "namespace" || method === "scope") {
      const isOpaque = method === "namespace" && args.length > 1;
      const path = segment(
        wordIn(writtenOption(named, "path")) ?? (isOpaque ? UNKNOWN_PART : args.map(wordIn).join("/")),
      );
      const module = option("module") ?? (method === "namespace" ? first : undefined);
      this.walk(block, {
        ...withPathNames(scope, named),
        actions: limitsActions(named) ? named : scope.actions,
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
    else if (method === "mount") this.#mount(call, scope);
    else if (NO_ROUTES.test(method) || KERNEL.test(method)) return;
    else if (!PLAIN_BLOCK.test(method)) {
      if (call.block) this.walk(block, { ...scope, path: `${scope.path}/${UNKNOWN_PART}` });
      // Devise serves its pages below the name that it is given.
      const own = method === "devise_for" ? segment(option("path") ?? first ?? "") : "";
      if (!call.block) this.out.unread({ on: scope.on, path: scope.path + own, handler: method, line: call.line });
    } else {
      const path = (/^(member|collection|new)$/.test(method) ? scope.places?.[method] : undefined) ?? scope.path;
      this.walk(block, { ...scope, path, isShallow: scope.isShallow || method === "shallow" });
    }
  }

  /** `mount App => "/x"` or `mount App, at: "/x"`. */
  #mount({ args: [app], named = new Map<string, Code>(), line }: CallCode, scope: Scope): void {
    const [key, value] = [...named][0] ?? [];
    const name = (app ? dottedName(app.kind === "call" ? app.callee : app) : key)?.replace(/^:+|\(.*/gs, "");
    const prefix = scope.path + segment(wordIn(app ? named.get("at") : value) ?? UNKNOWN_PART);
    this.out.include({ router: `*rails:${name}`, on: scope.on, prefix }, name, line);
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
    const path = base + segment(wordIn(named.get("path")) ?? (isCanonical ? "" : stepOf(written, scope)));
    const handler = name && handlerOf(scope, wordIn(named.get("controller")) ?? controller ?? scope.controller, name);
    const verbs = method === "match" ? literalsOf(named.get("via")) : [isRoot ? "get" : method];
    this.out.route(verbs, { on: scope.on, path, handler, line });
  }

  #addResource(name: string, call: CallCode, outer: Scope): void {
    const { named, block = [], line } = call;
    const option = (key: string): string | undefined => wordIn(named?.get(key));
    const isPlural = methodOf(call) === "resources";
    const isShallow = named?.has("shallow") ? dottedName(named.get("shallow")) === "true" : outer.isShallow;
    const own = segment(wordIn(writtenOption(named, "path")) ?? name);
    const parameter = option("param") ?? "id";
    const collection = outer.path + own;
    const base = isShallow && isPlural ? outer.shallowPath + own : collection;
    const member = isPlural ? `${base}/:${parameter}` : base;
    const nested = isPlural ? `${base}/:${singularOf(name)}_${parameter}` : base;
    const module = option("module");
    const renamed = withPathNames(outer, named);
    const scope: Scope = {
      ...renamed,
      path: nested,
      isShallow,
      modules: module ? [...outer.modules, module] : outer.modules,
      controller: option("controller") ?? (isPlural ? name : pluralOf(name)),
      places: { collection, member, new: collection + stepOf("new", renamed), ...(isPlural && { nested }) },
    };
    const limits = limitsActions(named) ? named : outer.actions;
    const [only, except] = [writtenOption(limits, "only"), limits?.get("except")];
    const isKnown = [only, except].every((list) => !list || allLiteralsOf(list));
    if (!isKnown) this.out.unread({ on: scope.on, path: collection, handler: name, line });
    for (const [action, verbs, place, isForm] of isKnown ? ACTIONS : []) {
      if ((only && !literalsOf(only).includes(action)) || literalsOf(except).includes(action)) continue;
      const suffix = isForm ? stepOf(action, scope) : "";
      const route = {
        on: scope.on,
        handler: handlerOf(scope, scope.controller, action),
        line,
        unless: isForm && !only ? [this.apiOnly] : undefined,
      };
      if (isPlural || action !== "index")
        this.out.route(verbs.split(" "), { ...route, path: (place === "member" ? member : collection) + suffix });
    }
    this.walk(block, scope);
    this.#useConcerns([named?.get("concerns")], scope);
  }
}

function drawsIn(code: Code): Code[] {
  const isDraw = code.kind === "call" && /\.routes\.draw$/.test(calleeOf(code));
  return isDraw ? [code] : partsOf(code).flatMap(drawsIn);
}

export const rails: Framework = {
  signal: /\.routes\.draw\b|^[ \t]*config\.api_only = true/m,
  files: /(^|\/)config\/routes(\/.+)?\.rb$/,
  read(source, out) {
    // An application that is only an API has no forms, and so no `new` and `edit`.
    const apiOnly = `*${source.path.replace(/config\/.*/, "")}api-only`;
    const on = out.router();
    out.names.set(source.path.endsWith("config/application.rb") ? apiOnly : "default", on);
    if (source.path.endsWith("config/application.rb") && !source.text.includes(".routes.draw")) return;
    // Outside the block of `draw`, only a file that another one draws holds routes.
    const blocks = source.code().flatMap(drawsIn);
    new RouteFile(out, apiOnly).walk(blocks.length > 0 ? blocks : source.code(), {
      on,
      path: "",
      shallowPath: "",
      modules: [],
    });
  },
};
