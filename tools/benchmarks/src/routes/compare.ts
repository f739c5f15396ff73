export interface ListedRoute {
  readonly verb?: string | undefined;
  readonly url: string;
  readonly partial?: true;
  readonly unread?: true;
}

interface OpenApi {
  readonly basePath?: string;
  readonly paths?: Readonly<Record<string, object>>;
}

const VERB = /^(get|post|put|patch|delete|head|options)$/i;

/** OpenAPI as JSON, or a route on each line: `GET /path`, or the path alone for every verb. */
export function readRouteList(text: string): ListedRoute[] {
  if (!text.trimStart().startsWith("{")) {
    return [...text.matchAll(/^[ \t]*(?:([A-Z]+)[ \t]+)?(\/\S*)/gm)].map(([, verb, url = ""]) => ({ verb, url }));
  }
  const { basePath = "", paths = {} } = JSON.parse(text.trimStart()) as OpenApi;
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).flatMap((verb) =>
      VERB.test(verb) ? [{ verb: verb.toUpperCase(), url: basePath + path }] : [],
    ),
  );
}

/** Lists differ in case and in how they spell a parameter. */
function keyOf({ verb = "ANY", url }: ListedRoute, servesBoth: boolean): string {
  const path = url.replace(/\{(?:[^{}]|\{[^{}]*\})*\}|<[^>]*>|\[+[^\]]*\]+|[:*]\w+/g, "{}").replace(/\/+/g, "/");
  return `${verb} ${(servesBoth ? path.replace(/(?<=.)\/$/, "") : path).toLowerCase()}`;
}

/**
 * A partial route counts neither as found nor as wrong. A closing slash makes another URL, unless the framework
 * `servesBoth`, as Rails, Laravel and ASP.NET do.
 */
export function compareRoutes(
  expected: readonly ListedRoute[],
  found: readonly ListedRoute[],
  { servesBoth = false } = {},
): { total: number; missed: string[]; unlisted: string[]; partial: number } {
  const listed = new Set(expected.map((route) => keyOf(route, servesBoth)));
  const whole = new Set(found.filter(({ partial }) => !partial).map((route) => keyOf(route, servesBoth)));
  return {
    total: listed.size,
    missed: [...listed].filter((key) => !whole.has(key)),
    unlisted: [...whole].filter((key) => !listed.has(key)),
    partial: found.filter(({ partial, unread }) => partial && !unread).length,
  };
}
