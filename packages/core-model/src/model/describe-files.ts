import type { Label, SymbolFact } from "../facts.js";
import { joinPath, ROOT } from "../paths.js";
import { describeRoute } from "../routes.js";
import { tally } from "./counts.js";
import { wordsBeyond } from "./prose.js";
import { purposeOf } from "./purpose.js";
import { nameOverlap, type RankedFile, subjectOf } from "./rank-files.js";
import { findStockMethods, type IsStock, publicMethodsOf } from "./symbols.js";
import { testOf, testPatternOf } from "./test-pattern.js";
import type { FileModel } from "./types.js";

/** More than any artifact has room to describe. */
const MAX_DESCRIBED = 500;
/** A sentence that this many siblings share, apart from their own names, came from a generator. */
const STOCK_SENTENCE = 3;
const ERROR_TYPE = /(Error|Exception)$/;

type Field = FileModel["fields"][number];

function namesOf(symbols: readonly SymbolFact[]): string[] {
  return [...new Set(symbols.map(({ name }) => name))];
}

/** A file that only exports its namesake is better known by that type's methods, and else by its name alone. */
function declaredIn(dir: string, file: RankedFile, isStock: IsStock): Field[] {
  const { exported, facts } = file;
  const [main] = exported;
  const isNamesake = main !== undefined && nameOverlap(main.name, subjectOf(dir, file)) === 1;
  const others = exported.filter(
    ({ kind, name }, at) => at > 0 && (kind === "function" || (kind === "class" && !ERROR_TYPE.test(name))),
  );
  // The methods of a module that only groups them have no exported type above them.
  const owner = main ? others.length === 0 && main.name : facts.symbols.find((symbol) => symbol.owner)?.owner;
  const methods = owner ? namesOf(publicMethodsOf(file, owner)) : [];
  const repeatsName =
    exported.length === 1
      ? isNamesake || wordsBeyond(main?.name ?? "", joinPath(dir, file.name)).length === 0
      : isNamesake && methods.length > 0;
  return [
    [facts.approximate ? "defines (approximate)" : "exports", repeatsName ? [] : namesOf(exported)],
    ["methods", methods.length === 1 && methods.every(isStock) ? [] : methods],
  ];
}

/** Routers that could not be read are kept apart from the routes, so that they neither look like one nor take its room. */
function routeFieldsOf({ routes = [] }: RankedFile): [served: Field, unread: Field] {
  const unread = routes.filter((route) => route.unread);
  return [
    ["routes", routes.filter((route) => !route.unread).map(describeRoute)],
    ["routers not read", unread.map(({ path, handler }) => (handler ? `${handler} at ${path}` : path))],
  ];
}

function fieldsOf(dir: string, file: RankedFile, isStock: IsStock): Field[] {
  const { labels } = file.facts;
  const [served, unread] = routeFieldsOf(file);
  if (!file.isCode) return file.kind === "config" ? [served, unread].filter(([, names]) => names.length > 0) : [];
  const labelled = (kind: Label["kind"]): string[] =>
    labels.filter((label) => label.kind === kind).map(({ text }) => text);
  const fields: Field[] = [
    served,
    ["commands", labelled("command")],
    ...declaredIn(dir, file, isStock),
    ["flags", labelled("flag")],
    ["env", labelled("env")],
    unread,
  ];
  return fields.filter(([, names]) => names.length > 0);
}

/** A line for each file, in the order given. What the directory's `role` has said is not said again. */
export function describeFiles(
  dir: string,
  files: readonly RankedFile[],
  role: string,
  testPattern: string | undefined,
): FileModel[] {
  const purposes = files.slice(0, MAX_DESCRIBED).map((file) => purposeOf(dir, file));
  const gists = purposes.map((purpose, at) => wordsBeyond(purpose ?? "", joinPath(dir, files[at]?.name ?? "")).join());
  const uses = new Map(tally(gists));
  const isStock = findStockMethods(files.slice(0, MAX_DESCRIBED), ({ name }) => name);
  return files.map((file, at) => {
    if (at >= MAX_DESCRIBED) return { name: file.name, fields: [] };
    const purpose = purposes[at];
    // The role has the gist of the root's README, and the index links its guides.
    const isNew =
      purpose &&
      (dir !== ROOT || file.kind !== "document") &&
      (uses.get(gists[at] ?? "") ?? 0) < STOCK_SENTENCE &&
      wordsBeyond(purpose, role).length > 0;
    const followsPattern = testPattern !== undefined && testPatternOf(dir, file) === testPattern;
    return {
      name: file.name,
      purpose: isNew ? purpose : undefined,
      fields: fieldsOf(dir, file, isStock),
      test: followsPattern || testOf(dir, file),
    };
  });
}
