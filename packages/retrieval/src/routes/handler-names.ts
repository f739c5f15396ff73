// Handlers that no name in the code refers to: those of a framework's convention, and of an operation's id.

import { type Declaration, isDefinition, isType, shortOwnerOf } from "@project-map/code-graph";
import { ancestorsOf, dirOf, nameOf, stemOf } from "@project-map/core-model";
import { areaOfFile, familyOf, kindOf } from "@project-map/source-facts";
import { codeOf, type Graph, type PlacedRoute } from "../graph.js";

const SERVES = /controller|handler|endpoint|resource|route|views?\b|delegate/i;

const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d/]/g, "");

/** The product's declarations of a name, whatever its case and separators. */
async function findAlike(graph: Graph, name: string): Promise<Declaration[]> {
  const found: Declaration[] = [];
  for (const path of await graph.declaring(name)) {
    if (areaOfFile(path) === "test" || kindOf(path) !== "source") continue;
    const { symbols } = await graph.facts(path);
    for (const symbol of symbols)
      if (plain(symbol.name) === plain(name) && isDefinition(symbol)) found.push({ path, symbol });
  }
  return found;
}

/** The one with the highest score. Overloads in one file count as one. */
function pickBest(found: readonly Declaration[], scoreOf: (each: Declaration) => number): Declaration | undefined {
  const [best, ...others] = found.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const isRival = (other: Declaration): boolean =>
    best !== undefined &&
    scoreOf(other) === scoreOf(best) &&
    (other.path !== best.path || other.symbol.owner !== best.symbol.owner);
  return others.some(isRival) ? undefined : best;
}

/**
 * For a handler in a string, such as Rails' `admin/users#show`, or on an object of an unknown type. Its class or its
 * file must have the name that the route gives. `isWritten` means that the resolver has seen the name and found nothing.
 */
export async function findByConvention(
  graph: Graph,
  { file, route }: PlacedRoute,
  isWritten: boolean,
): Promise<Declaration | undefined> {
  const [name = "", ...qualifiers] = route.handler?.split(".").reverse() ?? [];
  const [qualifier, ...modules] = qualifiers.map(plain);
  const isOwned = ({ symbol }: Declaration): boolean => plain(shortOwnerOf(symbol) ?? "?") === qualifier;
  const isInFile = ({ path }: Declaration): boolean =>
    plain(stemOf(path) + (path.match(/\.\w+(?=\.)/)?.[0] ?? "")) === qualifier;
  const fits = (each: Declaration): boolean => {
    if (qualifier === undefined) return each.path === file || (!isWritten && isType(each.symbol));
    return (
      isOwned(each) || (isInFile(each) && (each.symbol.owner === undefined || !/^[A-Z]/.test(qualifiers[0] ?? "")))
    );
  };
  const isOurs = ({ path }: Declaration): boolean => familyOf(path) === familyOf(file);
  const imported = graph.edgesFrom(file).flatMap(({ target }) => (target.kind === "package" ? [] : target.path));
  const isReached = (path: string): boolean =>
    path === file || imported.some((one) => path === one || dirOf(path) === one);
  const countModules = ({ path, symbol }: Declaration): number =>
    modules.filter((module) => `/${plain(`${path}/${symbol.owner?.replace(/\.|::/g, "/")}`)}`.includes(`/${module}/`))
      .length;
  // `api/v1/users_controller` is not the controller of that name above it.
  const isHidden = ({ path }: Declaration): boolean =>
    !isReached(path) &&
    modules.length === 0 &&
    ancestorsOf(dirOf(path)).some((dir) => graph.has(`${dir}/${nameOf(path)}`));
  const scoreOf = (each: Declaration): number =>
    Number(isOwned(each)) +
    Number(isReached(each.path)) +
    countModules(each) -
    (modules.length > 0 ? each.path.split("/").length / 100 : 0);
  const pick = (found: readonly Declaration[]): Declaration | undefined =>
    pickBest(
      found.filter(
        (each) => isOurs(each) && !isHidden(each) && (modules.length === 0 || isWritten || countModules(each) > 0),
      ),
      scoreOf,
    );
  const own = pick((await findAlike(graph, name)).filter((each) => each.symbol.name === name && fits(each)));
  if (own || isWritten || qualifier === undefined) return own;
  const owner = pick((await findAlike(graph, qualifiers[0] ?? "")).filter(({ symbol }) => isType(symbol)));
  return owner && (await codeOf(graph).findMember(owner, name))[0];
}

/**
 * The only function of that name in a place that serves requests. A client often has one too, so a name alone is not
 * enough. An id such as `shop.carts.show` or `CartController_show` says where the function is.
 */
export async function findByOperationId(graph: Graph, id: string): Promise<Declaration | undefined> {
  const [, qualifier, last] = /^(?:.*\.)?(\w+)\.(\w+)$/.exec(id) ?? /^([A-Z]\w*)_(\w+)$/.exec(id) ?? [];
  const isRoutine = ({ symbol }: Declaration): boolean => symbol.kind === "function" || symbol.kind === "method";
  const placesOf = ({ path, symbol }: Declaration): string[] => [stemOf(path), shortOwnerOf(symbol) ?? ""].map(plain);
  const serves = ({ path, symbol }: Declaration): boolean =>
    SERVES.test(`${path} ${symbol.owner ?? ""}`) && !/client|sdk|\.(vue|svelte|[jt]sx)$/i.test(path);
  const whole = (await findAlike(graph, id)).filter(serves);
  const qualified = (last ? await findAlike(graph, last) : []).filter((each) =>
    placesOf(each).some(
      (place) => place.replace(/controller$/, "") === plain(qualifier ?? "").replace(/controller$/, ""),
    ),
  );
  const found = [...whole, ...qualified].filter((each) => isRoutine(each) && areaOfFile(each.path) === "product");
  return found.length === 1 ? found[0] : undefined;
}
