import { stemOf, UNKNOWN_PART } from "@project-map/core-model";
import { type Annotated, pathsIn, wordsIn } from "../../../routes/annotated.js";
import { type CallCode, type Code, dottedName, literalsOf, methodOf, partsOf, text } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, withLeadingSlash } from "../../../routes/paths.js";
import { chainOf, handlerOf } from "./chains.js";
import { addImport, controllersRouter, routesFileRouter, withoutParameters } from "./symfony-imports.js";

interface Declared {
  /** By language. A path that is not translated has the empty key. */
  readonly paths: ReadonlyMap<string, string>;
  readonly verbs: readonly string[];
  readonly line: number;
}

function translations(code: Code | undefined): Map<string, string> {
  const entries = code?.kind === "table" ? [...code.fields] : [["", code] as const];
  return new Map(entries.map(([key, path]) => [key, withoutParameters(pathsIn(path)[0] ?? "")]));
}

function routesOf({ annotations }: Annotated): Declared[] {
  return annotations
    .filter(({ name }) => name === "Route")
    .map(({ args, named, line }) => ({
      paths: translations(args[0] ?? named.get("path")),
      verbs: wordsIn(named.get("methods")).map((verb) => verb.replace(/^METHOD_/, "")),
      line,
    }));
}

/** A class's path and a method's are joined as plain text, in each language that they have. */
function pathsOf(base: Declared | undefined, own: Declared): string[] {
  const bases = base?.paths ?? new Map([["", ""]]);
  return [...bases].flatMap(([language, prefix]) =>
    [...own.paths].flatMap(([other, path]) =>
      language && other && language !== other ? [] : withLeadingSlash(prefix + path) || "/",
    ),
  );
}

export const symfony: Framework = {
  signal: /#\[(?:[\w\\]*\\)?Route\(|\* @Route\(/,
  read(source, out) {
    const on = controllersRouter(source.path, out);
    const bundle = /(?:^|\/)(\w+Bundle)\//.exec(source.path)?.[1];
    if (bundle) out.names.set(`*symfony-bundle:@${bundle}`, on);
    const comment = source.text.indexOf("* @Route(");
    if (comment >= 0)
      out.unread({
        on,
        path: "",
        handler: stemOf(source.path),
        line: source.text.slice(0, comment).split("\n").length,
      });
    for (const type of source.annotated()) {
      const [base, ...more] = routesOf(type);
      // What is not a class of its own is served by the classes that take its methods, below their paths.
      const isInherited = type.keywords.some((word) => /^(abstract|trait|interface)$/.test(word));
      const router = isInherited ? out.group(on, `/${UNKNOWN_PART}`) : on;
      const methods = type.methods.filter((method) => routesOf(method).length > 0);
      for (const method of methods) {
        for (const own of routesOf(method)) {
          const route = { on: router, handler: `${type.name}.${method.name}`, line: own.line };
          for (const path of pathsOf(isInherited ? undefined : base, own))
            out.route([...(base?.verbs ?? []), ...own.verbs], { ...route, path });
        }
      }
      const isInvoked =
        methods.length === 0 && source.symbols.some(({ name, owner }) => name === "__invoke" && owner === type.name);
      for (const own of base && isInvoked ? [base, ...more] : []) {
        for (const path of pathsOf(undefined, own))
          out.route(own.verbs, { on: router, path, handler: `${type.name}.__invoke`, line: own.line });
      }
    }
  },
};

function readConfigurator(chain: readonly CallCode[], on: string, from: string, out: RouteCollector): void {
  const argsOf = (method: string): readonly Code[] | undefined => chain.find((call) => methodOf(call) === method)?.args;
  const [{ args, line }] = chain as [CallCode];
  if (argsOf("import")) {
    const [prefix, hasSlash] = argsOf("prefix") ?? [];
    const resource = pathIn(args[0]?.kind === "table" ? args[0].fields.get("path") : args[0]).replace(
      /^«__DIR__»/,
      ".",
    );
    const prefixes = [...translations(prefix).values()];
    const isBare = dottedName(hasSlash) === "false";
    if (!/[«…]/.test(resource))
      addImport({ resource, prefixes, excluded: literalsOf(args[3]), isBare, line }, on, from, out);
  } else if (argsOf("collection"))
    out.unread({ on, path: pathIn(argsOf("prefix")?.[0] ?? text("")), handler: "collection", line });
  else if (argsOf("add")) {
    const handler = handlerOf(argsOf("controller")?.[0]);
    for (const path of translations(args[1]).values())
      out.route(literalsOf(argsOf("methods")?.[0]), { on, path, handler, line });
  }
}

/** `config/routes.php`, and a kernel's `configureRoutes`. */
export const symfonyConfigurator: Framework = {
  signal: /\bRoutingConfigurator \$routes\b/,
  read(source, out) {
    const on = source.text.includes("MicroKernelTrait") ? out.application() : routesFileRouter(source.path, out);
    const walk = (code: Code): void => {
      const chain = chainOf(code, /^\$routes$/);
      if (chain?.length) readConfigurator(chain, on, source.path, out);
      else partsOf(code).forEach(walk);
    };
    source.code().forEach(walk);
  },
};
