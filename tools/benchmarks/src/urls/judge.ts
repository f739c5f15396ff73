import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { RefsResult } from "@project-map/core";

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

export function judge(cwd: string, operation: Operation, { routes = [], definitions }: RefsResult): Verdict {
  if (routes.length === 0) return "no route";
  if (routes.every(({ openApi }) => openApi)) return "stand-in";
  if (definitions.length === 0) return "no handler";
  const isConfirmed = definitions.some(({ path, name, start, line }) => {
    const head = readFileSync(join(cwd, path), "utf8")
      .split("\n")
      .slice(start - 1, line)
      .join("\n");
    return operation.id?.replace(/_\d+$/, "").toLowerCase() === name.toLowerCase() || isDocumented(head, operation);
  });
  if (isConfirmed) return "confirmed";
  return routes.some(({ url }) => shapeOf(url) === shapeOf(operation.path)) ? "same path" : "other path";
}
