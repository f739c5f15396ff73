import {
  ancestorsOf,
  areaOfDirectory,
  dirOf,
  type ImportTarget,
  isWithin,
  joinPath,
  nameOf,
  ROOT,
  type SourceTree,
  splitWords,
  stemOf,
} from "@project-map/core-model";
import { familyOf, findLanguage } from "../registry.js";
import { hasTestName, isFrontFile, isTest, kindOf, traitsOf, withoutTestWord } from "../traits/file-traits.js";

/** Folders of mocks and helpers. A file in one is named after the module that it replaces, but does not test it. */
const SUPPORT_DIR = /(^|\/)(support|_*mocks?_*|fakes|stubs|helpers|factories)\//;

function keyOf(path: string, words: readonly string[]): string {
  return `tested:${familyOf(path)}:${words.join("-")}`;
}

function isTestable(path: string): boolean {
  const { kind, isTypes } = traitsOf(path);
  return kind === "source" && !isTypes && !isTest(path);
}

function subjectWords(path: string): string[] {
  return splitWords(isFrontFile(path) ? nameOf(dirOf(path)) : stemOf(path));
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

/** The file that a test is named after: beside it, else among its imports, else the nearest of that name. */
export function findTestedFile(test: string, imports: readonly ImportTarget[], tree: SourceTree): string | undefined {
  if (kindOf(test) !== "source" || !isTest(test)) return undefined;
  if (!hasTestName(test) && SUPPORT_DIR.test(test)) return undefined;
  const words = splitWords(stemOf(test)).filter((word) => !/^((unit)?tests?|specs?|it)$/.test(word));
  if (words.length === 0) return undefined;
  const stem = withoutTestWord(test);
  const beside = joinPath(dirOf(test), stem + test.slice(test.lastIndexOf(".")));
  if (hasTestName(test) && isTestable(beside) && tree.hasFile(beside)) return beside;

  const imported = imports.flatMap((target) =>
    target.kind === "file" && isTestable(target.path) ? [target.path] : [],
  );
  const ending = `-${words.join("-")}`;
  const named = imported.filter((path) => ending.endsWith(`-${subjectWords(path).join("-")}`) || stemOf(path) === stem);
  if (named.length > 0)
    return named.reduce((best, path) => (subjectWords(path).length > subjectWords(best).length ? path : best));

  const subject = findLanguage(test)?.descriptor.tests?.subject;
  if (typeof subject === "function") return subject(test, words, tree);
  // In a language where tests import their subject, a file of the same name that the test does not import is unrelated.
  // A test that imports no product code at all is end-to-end, and is paired only within its own part of the tree.
  if (!hasTestName(test) || subject === "beside" || (subject === "imported" && imported.length > 0)) return undefined;
  const home = subject === "imported" ? homeOf(test) : ROOT;
  return nearest(
    test,
    tree.providersOf(keyOf(test, words)).filter((path) => isWithin(path, home)),
  );
}
