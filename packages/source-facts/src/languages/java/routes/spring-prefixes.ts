// `addPathPrefix`, by which a configuration puts a prefix before the controllers that a predicate picks.
import { ROOT_ROUTER, UNKNOWN_PART } from "@project-map/core-model";
import type { AnnotatedType } from "../../../routes/annotated.js";
import type { Framework, RouteSource } from "../../../routes/framework.js";
import { constantPart, segment } from "../../../routes/paths.js";

const CALL = /\b(?:addPathPrefix|setPathPrefixes)\(/g;
const ARGUMENTS =
  /^addPathPrefix\(\s*(?:"([^"$]*)"|([\w.]+))\s*,\s*(?:HandlerTypePredicate\s*\.)?(?:forAnnotation\(\s*(\w+)(?:\.class|::class\.java)\s*\)|forBasePackage\(\s*"([\w.]+)"\s*\)|\w+\s*->\s*true|forAnyHandlerType\(\))\s*\)/;
/** For the controllers that a prefix may or may not reach: those of another module, or all if the predicate is not understood. */
const DOUBTFUL = "*spring-prefix";

function nameFor(source: RouteSource, picked: string): string {
  return `*spring-prefix:${source.path.replace(/(^|\/)(src\/.*|[^/]*)$/, "")}:${picked}`;
}

/** The routers that may put a prefix before a controller. The first that exists does. */
export function prefixRoutersOf(type: AnnotatedType, source: RouteSource): string[] {
  const steps = /^package ([\w.]+)/m.exec(source.text)?.[1]?.split(".") ?? [];
  const packages = steps.map((_, at) => steps.slice(0, steps.length - at).join("."));
  const annotations = type.annotations.flatMap(({ name }) => (name === "RestController" ? [name, "Controller"] : name));
  return [
    ...[...packages, ...annotations.map((name) => `@${name}`), ""].map((picked) => nameFor(source, picked)),
    DOUBTFUL,
    ROOT_ROUTER,
  ];
}

export const springPrefixes: Framework = {
  signal: /\b(?:addPathPrefix|setPathPrefixes)\(/,
  read(source, out) {
    const calls = [...source.matches(CALL)].map(({ index }) => ARGUMENTS.exec(source.text.slice(index, index + 500)));
    if (calls.length === 0) return;
    const unknown = out.group(ROOT_ROUTER, `/${UNKNOWN_PART}`);
    out.names.set(DOUBTFUL, unknown);
    if (calls.includes(null)) return;
    out.names.set(nameFor(source, ""), out.group(ROOT_ROUTER, ""));
    // Of the prefixes that a controller fits, it gets the first.
    for (const [, text, constant = "", annotation, base = ""] of calls.filter((call) => call !== null).reverse()) {
      const router = out.group(ROOT_ROUTER, segment(text ?? constantPart(constant)));
      out.names.set(nameFor(source, annotation ? `@${annotation}` : base), router);
    }
  },
};
