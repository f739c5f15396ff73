import { nameOf } from "@project-map/core-model";
import { familyOf, findLanguage } from "../registry.js";
import { hasTestName, isTest } from "../traits/file-traits.js";

/**
 * If less than this share of a language's files in test directories have a test's name, the project has no such
 * convention, and all of them count as tests.
 */
const MIN_NAMED_SHARE = 0.2;

/** The files that a test runner takes, without their helpers. */
export function listTestFiles(paths: readonly string[]): string[] {
  const candidates = paths.filter((path) => {
    const descriptor = findLanguage(path)?.descriptor;
    return descriptor && !descriptor.tests?.helpers?.test(nameOf(path)) && isTest(path);
  });
  const surplus = new Map<string | undefined, number>();
  for (const path of candidates) {
    surplus.set(familyOf(path), (surplus.get(familyOf(path)) ?? 0) + Number(hasTestName(path)) - MIN_NAMED_SHARE);
  }
  return candidates.filter(
    (path) =>
      hasTestName(path) || findLanguage(path)?.descriptor.tests?.takesAnyName || (surplus.get(familyOf(path)) ?? 0) < 0,
  );
}

/** Whether a product file holds tests, as Rust's do. `read` is called only for a language that has such tests. */
export function hasInlineTests(path: string, read: () => string): boolean {
  return !isTest(path) && findLanguage(path)?.descriptor.tests?.inline?.test(read()) === true;
}
