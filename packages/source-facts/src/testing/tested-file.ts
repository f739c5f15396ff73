// A test belongs to the file that its whole name says.
import {
  ancestorsOf,
  areaOfDirectory,
  baseNameOf,
  dirOf,
  type ImportTarget,
  isWithin,
  joinPath,
  nameOf,
  ROOT,
  type SourceTree,
  singularOf,
  splitWords,
} from "@project-map/core-model";
import { familyOf, findLanguage } from "../registry.js";
import { allNearest } from "../resolution/targets.js";
import { hasTestName, isFrontFile, isTest, kindOf, traitsOf, withoutTestWord } from "../traits/file-traits.js";

/** Folders of mocks and helpers. A file in one is named after the module that it replaces, but does not test it. */
const SUPPORT_DIR = /(^|\/)(support|_*mocks?_*|fakes|stubs|helpers|factories)\//i;
/** Folders that sort tests by their kind or language, and mirror no folder of the product. */
const KIND_DIR = /^(unit|integration|functional|src|lib|java|kotlin|scala|php)$/i;
/** Their tests drive the whole application, and are named for a feature. */
const FEATURE_DIR = /(^|\/)(features?|e2e|cypress|acceptance|system|browser)$/i;
/** After a dot, such a word names another file: `order.service` is no part of `order`. */
const ROLE =
  /\.(service|component|controller|module|directive|pipe|guard|resolver|interceptor|middleware|repository|entity|model|dto|schema|store|reducer|effect|selector|action|facade|gateway|handler|provider|factory|strategy|filter|validator|mapper|router?|page|util|helper|hook|api)s?$/i;

/** What is known of the test whose subject is sought. */
interface Search {
  readonly test: string;
  readonly imports: readonly ImportTarget[];
  /** The product files among the imports. */
  readonly imported: readonly string[];
  readonly tree: SourceTree;
}

function keyOf(path: string, words: readonly string[]): string {
  return `tested:${familyOf(path)}:${words.join("-")}`;
}

function isTestable(path: string): boolean {
  const { kind, isTypes } = traitsOf(path);
  return kind === "source" && !isTypes && !isTest(path);
}

function subjectWords(path: string): string[] {
  return splitWords(isFrontFile(path) ? nameOf(dirOf(path)) : baseNameOf(path));
}

function folderWords(dir: string): string[] {
  return splitWords(dir).map(singularOf);
}

/** The keys that the file provides so that `findTestedFile` can find it by name. */
export function testedNamesOf(path: string): string[] {
  return isTestable(path) && !isFrontFile(path) ? [keyOf(path, subjectWords(path))] : [];
}

/** The candidate that shares the most directory names with the test, unless that is a tie. */
function nearest(test: string, candidates: readonly string[]): string | undefined {
  const own = new Set(dirOf(test).split("/"));
  const scored = candidates.map((path) => ({
    path,
    shared: dirOf(path)
      .split("/")
      .filter((name) => own.has(name)).length,
  }));
  const [best, next] = scored.sort((a, b) => b.shared - a.shared);
  return best && best.shared !== next?.shared ? best.path : undefined;
}

/** The directory that a test belongs to: `shop/cart` for `shop/cart/tests/unit/test_views.py`. */
function homeOf(test: string): string {
  return ancestorsOf(test).find((dir) => areaOfDirectory(dir) !== "test") ?? ROOT;
}

/** A file of this very name, beside the test or among its imports. */
function findNamesake({ test, imported, tree }: Search, name: string): string | undefined {
  const beside = joinPath(dirOf(test), name + test.slice(test.lastIndexOf(".")));
  if (hasTestName(test) && isTestable(beside) && tree.hasFile(beside)) return beside;
  const words = splitWords(name).join();
  // Every package has an `index`, so only one in the test's own part of the tree is meant.
  const isNamed = (path: string): boolean =>
    subjectWords(path).join() === words ||
    (hasTestName(test) && baseNameOf(path) === name && isWithin(path, homeOf(test)));
  const named = allNearest(imported.filter(isNamed), test);
  return nearest(test, named) ?? named[0];
}

/** An imported file whose folders supply the rest of the name: `utils/url.py` for `test_utils_url.py`. */
function findByPath({ imported }: Search, words: readonly string[]): string | undefined {
  const spellsName = (path: string): boolean => {
    const own = subjectWords(path);
    const folders = folderWords(dirOf(path));
    const before = words.slice(0, -own.length);
    return [...before, ...own].join() === words.join() && before.every((word) => folders.includes(singularOf(word)));
  };
  return imported.filter(spellsName).sort((a, b) => subjectWords(b).length - subjectWords(a).length)[0];
}

/** The only imported file that adds a dotted part to the name: `cart.service.ts` for `cart.spec.ts`. */
function findLongerName({ imported }: Search, name: string): string | undefined {
  const [only, other] = imported.filter((path) => baseNameOf(path).startsWith(`${name}.`));
  return other ? undefined : only;
}

/** Without an import, a shared name needs the test's folder to agree: `e2e/project/hooks` does not test `user/Hooks`. */
function agreesInPlace({ test, imports }: Search, path: string): boolean {
  if (imports.some((target) => target.kind === "directory" && target.path === dirOf(path))) return true;
  const folder = nameOf(dirOf(test));
  if (FEATURE_DIR.test(folder)) return false;
  if (folder === ROOT || KIND_DIR.test(folder) || areaOfDirectory(folder) === "test") return true;
  const words = folderWords(path);
  return folderWords(folder).every((word) => words.includes(word));
}

/** A file that the test does not import, as in its own package. */
function findUnimported(search: Search, words: readonly string[]): string | undefined {
  const { test, imported, tree } = search;
  const subject = findLanguage(test)?.descriptor.tests?.subject;
  if (typeof subject === "function") return subject(test, words, tree);
  // In a language where tests import their subject, a file of the same name that the test does not import is unrelated.
  // A test that imports no product code at all is end-to-end, and is paired only within its own part of the tree.
  if (subject === "beside" || (subject === "imported" && imported.length > 0)) return undefined;
  const home = subject === "imported" ? homeOf(test) : ROOT;
  const named = tree.providersOf(keyOf(test, words)).filter((path) => isWithin(path, home));
  return nearest(
    test,
    named.filter((path) => agreesInPlace(search, path)),
  );
}

function findByName(search: Search, name: string, isWhole = true): string | undefined {
  const words = splitWords(name);
  if (words.length === 0) return undefined;
  const namesake = findNamesake(search, name);
  const rules = findLanguage(search.test)?.descriptor.tests;
  if (namesake || !(hasTestName(search.test) || rules?.takesAnyName || typeof rules?.subject === "function"))
    return namesake;
  const found =
    findUnimported(search, words) ?? findByPath(search, words) ?? (isWhole ? findLongerName(search, name) : undefined);
  if (found || !name.includes(".", 1) || ROLE.test(name)) return found;
  // Any other dotted part names an aspect or a kind of test, as in `auth.renewal.test.ts`, unless a file has that name.
  const isTaken = search.tree.providersOf(keyOf(search.test, words)).length > 0;
  return isTaken ? undefined : findByName(search, name.slice(0, name.lastIndexOf(".")), false);
}

/** The file that a test is named after: beside it, else among its imports, else the nearest of that name. */
export function findTestedFile(test: string, imports: readonly ImportTarget[], tree: SourceTree): string | undefined {
  if (kindOf(test) !== "source" || !isTest(test)) return undefined;
  if (!hasTestName(test) && SUPPORT_DIR.test(test)) return undefined;
  const imported = imports.flatMap((target) =>
    target.kind === "file" && isTestable(target.path) ? [target.path] : [],
  );
  return findByName({ test, imports, imported, tree }, withoutTestWord(test));
}
