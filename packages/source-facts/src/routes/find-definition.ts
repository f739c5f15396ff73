import {
  dirOf,
  type FileFacts,
  type ImportFact,
  type ImportTarget,
  nameOf,
  type SourceTree,
  stemOf,
} from "@project-map/core-model";
import type { Resolver } from "../language.js";
import { findLanguage } from "../registry.js";
import { nearest } from "../resolution/targets.js";
import { traitsOf } from "../traits/file-traits.js";
import { lastName } from "./code.js";

/** All that linking one file's routes may know of another file. */
export interface RoutingScope extends Pick<NonNullable<FileFacts["routing"]>, "names" | "constants" | "shapes"> {
  readonly imports: readonly ImportFact[];
}

export interface RoutingTree extends SourceTree {
  scopeOf(path: string): RoutingScope | undefined;
}

export interface Definition {
  readonly path: string;
  /** A router's number, a constant's value or a shape's name. */
  readonly value: string;
}

/** The most files and aliases that one name is sought in. */
const MAX_HOPS = 200;
const REFERENCE = /^(?:<([^>]*)>|([^.(]*))(.*)$/s;

export function routingScopeOf({ imports, routing }: FileFacts): RoutingScope {
  return { imports, names: routing?.names, constants: routing?.constants, shapes: routing?.shapes };
}

/** The keys under which other files find this one's routers and constants. */
export function routingNamesOf(path: string, { routing }: FileFacts): string[] {
  const global = Object.keys({ ...routing?.names, ...routing?.constants }).filter((name) => name.startsWith("*"));
  const isShared = (routing?.names || routing?.constants) && findLanguage(path)?.descriptor.sharesDirectory;
  return [...global.map((name) => `router:${name}`), ...(isShared ? [`routers:${dirOf(path)}`] : [])];
}

export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Follows a reference of `RoutingFacts` through aliases, imports and re-exports to a router, a constant or a shape. */
export function findDefinition(
  kind: "router" | "constant" | "shape",
  reference: string,
  from: string,
  tree: RoutingTree,
  resolve: Resolver,
): Definition | undefined {
  const seen = new Set<string>();

  const first = (places: readonly (readonly [path: string, name: string])[]): Definition | undefined => {
    for (const [path, name] of places) {
      const found = find(path, name);
      if (found) return found;
    }
    return undefined;
  };
  const filesOf = (targets: readonly ImportTarget[]): string[] =>
    targets.flatMap((target) => {
      if (target.kind === "package") return [];
      return target.kind === "file" ? [target.path] : tree.providersOf(`routers:${target.path}`);
    });
  /** `rest` is what follows the module's name: `.router`, `(0)` or nothing. */
  const inModule = (path: string, rest: string): [string, string][] =>
    rest.startsWith(".")
      ? [
          [path, rest.slice(1)],
          [path, `default${rest}`],
        ]
      : [[path, `default${rest}`]];

  const imported = (path: string, { imports }: RoutingScope, head: string, tail: string): [string, string][] =>
    imports.flatMap(({ specifier, bindings = [], names }) =>
      bindings.flatMap(({ name, as = name }): [string, string][] => {
        // Python's `import shop.urls` binds a name of several parts.
        const isLong = as.includes(".") && `${head}${tail}`.startsWith(`${as}.`);
        if (as !== head && !isLong) return [];
        const rest = tail.slice(as.length - head.length);
        const whole = name === "*" ? undefined : names && [name];
        return filesOf(resolve({ specifier, names: whole }, path, tree)).flatMap((file) => {
          if (as === "*") return [[file, rest]];
          if (name === "*") return inModule(file, rest);
          // `from package import name` may name a module, and a default export may be an object of routers.
          const isModule = name === "default" || name === (traitsOf(file).isFront ? nameOf(dirOf(file)) : stemOf(file));
          const inside = isModule && rest.startsWith(".") ? inModule(file, rest) : [];
          // A package may hold a module of its own name.
          const isPackage = name !== "default" && traitsOf(file).isFront && lastName(specifier) !== name;
          return isPackage ? [...inside, [file, name + rest]] : [[file, name + rest], ...inside];
        });
      }),
    );

  function find(path: string, name: string): Definition | undefined {
    const key = `${path}\n${name}`;
    if (seen.has(key) || seen.size > MAX_HOPS) return undefined;
    seen.add(key);
    if (kind === "router" && /^#\d+$/.test(name)) return { path, value: name };
    const scope = tree.scopeOf(path);
    if (kind === "shape") {
      // A view that a class makes stands for that class.
      if (name.endsWith(".as_view()")) return find(path, name.slice(0, -".as_view()".length));
      if (own(scope?.shapes, name)) return { path, value: name };
    }
    if (!scope || name.startsWith("#")) return undefined;
    const exact = own(scope.names, name);
    if (exact) return find(path, exact);
    if (name.startsWith("*")) {
      const value = kind === "constant" ? own(scope.constants, name) : undefined;
      if (value !== undefined) return { path, value };
      const provider = nearest(tree.providersOf(`router:${name}`), path);
      return provider === undefined ? undefined : find(provider, name);
    }
    const [, specifier, head = "", rest = ""] = REFERENCE.exec(name) ?? [];
    if (specifier !== undefined) {
      return first(filesOf(resolve({ specifier }, path, tree)).flatMap((file) => inModule(file, rest)));
    }
    const bound = imported(path, scope, head, rest);
    if (bound.length > 0) return first(bound);
    const value = kind === "constant" ? own(scope.constants, lastName(name)) : undefined;
    if (value !== undefined) return { path, value };
    const alias = own(scope.names, head);
    if (alias) return find(path, alias + rest);
    const isShared = findLanguage(path)?.descriptor.sharesDirectory;
    const siblings = isShared ? tree.providersOf(`routers:${dirOf(path)}`) : [];
    // A constant is known by its last name alone, so `Paths.USERS` is sought only in the file of `Paths`.
    const fits = ([file]: readonly [string, string]): boolean => kind !== "constant" || !rest || stemOf(file) === head;
    return first(
      [...siblings.map((file): [string, string] => [file, name]), ...imported(path, scope, "*", name)].filter(fits),
    );
  }

  return find(from, reference);
}
