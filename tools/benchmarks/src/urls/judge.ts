import type { findHandler, Graph } from "@project-map/retrieval";

export type Handler = NonNullable<Awaited<ReturnType<typeof findHandler>>>;

/**
 * A handler is `confirmed` by the operation's id or by a Swagger comment above it. With `same path` neither says
 * anything, and the route has the operation's own path. A `stand-in` came from the OpenAPI file itself.
 */
export const VERDICTS = ["confirmed", "same path", "other path", "no handler", "stand-in", "no route"] as const;

export type Verdict = (typeof VERDICTS)[number];

interface Operation {
  readonly verb: string;
  readonly path: string;
  readonly id?: string;
}

const PARAMETER = /\{[^{}]*\}|<[^<>]*>|[:*]\w+/g;

export function fillIn(path: string): string {
  return path.replace(PARAMETER, "7");
}

const shapeOf = (path: string): string => path.replace(PARAMETER, "{}").replace(/\/$/, "").toLowerCase();

/** swag's `@Router /carts/{id} [get]` and go-swagger's `swagger:operation GET /carts/{id}`. */
function isDocumented(head: string, { verb, path }: Operation): boolean {
  const marks = [
    ...head.matchAll(/@Router\s+(?<path>\S+)\s+\[(?<verb>\w+)\]/gi),
    ...head.matchAll(/swagger:operation (?<verb>\w+) (?<path>\S+)/g),
  ];
  return marks.some(
    ({ groups = {} }) => groups.verb?.toUpperCase() === verb && shapeOf(path).endsWith(shapeOf(groups.path ?? "?")),
  );
}

export function judge(
  graph: Graph,
  operation: Operation,
  routes: ReturnType<Graph["routes"]>,
  handlers: readonly Handler[],
): Verdict {
  if (routes.length === 0) return "no route";
  if (routes.every((placed) => placed.operation)) return "stand-in";
  if (handlers.length === 0) return "no handler";
  const isConfirmed = handlers.every(({ path, symbol: { name, line, start = line } }) => {
    const head = graph
      .text(path)
      .text.split("\n")
      .slice(start - 1, line)
      .join("\n");
    return operation.id?.replace(/_\d+$/, "").toLowerCase() === name.toLowerCase() || isDocumented(head, operation);
  });
  if (isConfirmed) return "confirmed";
  return routes.every(({ route }) => shapeOf(route.path) === shapeOf(operation.path)) ? "same path" : "other path";
}
