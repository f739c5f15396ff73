// Routes that share a prefix say it once. The prefix and the rest, joined as they stand, are the exact path.
import { inlineProse } from "./text.js";

/** Stands for the empty rest of a route at the prefix itself. A `/` there is a closing slash. */
const ITSELF = "(itself)";
/** A whole URL is easier to read and to search for, so a prefix has to save this many characters. */
const MIN_SAVING = 20;
const MIN_ROUTES = 3;
const HEADING = " | routes under : ";
/** A step that can stand in a heading. Patterns are not split, since they may hold a slash. */
const PLAIN_STEP = /^[\w.~@:{}<>-]+$/;
/** Before a colon and a path, these words would read as a link. */
const LINK_WORD = /\b(index|map|read)$/;

interface Listed {
  /** With its space, or empty. */
  readonly verb: string;
  readonly path: string;
  /** The mark of a partial route, or empty. */
  readonly mark: string;
  readonly prefixes: readonly string[];
}

function prefixesOf(path: string): string[] {
  const [start, ...steps] = path.split("/");
  if (start !== "" && start !== "…") return [];
  const end = steps.findIndex((step) => !PLAIN_STEP.test(step));
  return (end < 0 ? steps : steps.slice(0, end))
    .map((_, at) => [start, ...steps.slice(0, at + 1)].join("/"))
    .filter((prefix) => !LINK_WORD.test(prefix));
}

function splitRoute(route: string): Listed {
  const [, verb = "", path = "", mark = ""] = /^([A-Z]+ )?(.*?)( \(partial\))?$/s.exec(route) ?? [];
  return { verb, path, mark, prefixes: prefixesOf(path) };
}

/** The prefix that saves the most characters, if one is worth its heading. */
function findPrefix(routes: readonly Listed[]): string | undefined {
  let best: { readonly prefix?: string; readonly saving: number } = { saving: MIN_SAVING - 1 };
  for (const prefix of new Set(routes.flatMap(({ prefixes }) => prefixes))) {
    const under = routes.filter(({ prefixes }) => prefixes.includes(prefix));
    const marks = under.filter(({ path }) => path === prefix).length * ITSELF.length;
    const heading = under.length === routes.length ? " under ".length : HEADING.length;
    const saving = (under.length - 1) * prefix.length - marks - heading;
    if (under.length >= MIN_ROUTES && saving > best.saving) best = { prefix, saving };
  }
  return best.prefix;
}

function fieldOf(routes: readonly Listed[], prefix = ""): string {
  const names = routes.map(
    ({ verb, path, mark }) => verb + (prefix && path === prefix ? ITSELF : path.slice(prefix.length)) + mark,
  );
  return inlineProse(`routes${prefix && ` under ${prefix}`}: ${names.join(", ")}`);
}

function groupRoutes(routes: readonly Listed[]): string[] {
  const prefix = findPrefix(routes);
  if (!prefix) return routes.length > 0 ? [fieldOf(routes)] : [];
  const isUnder = ({ prefixes }: Listed): boolean => prefixes.includes(prefix);
  return [fieldOf(routes.filter(isUnder), prefix), ...groupRoutes(routes.filter((route) => !isUnder(route)))];
}

/** The first `limit` routes, as `describeRoute` words them, in one field for each prefix and one for the others. */
export function routeFields(routes: readonly string[], limit: number): string {
  return groupRoutes(routes.slice(0, limit).map(splitRoute)).join(" | ") + (routes.length > limit ? " …" : "");
}
