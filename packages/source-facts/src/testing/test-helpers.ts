import { type FileFacts, stemOf } from "@project-map/core-model";
import type { SourceFile } from "../language.js";
import { findLanguage } from "../registry.js";
import { isTest } from "../traits/file-traits.js";

/** A runner takes such a file whatever it holds. Its tests may all come from a function that it calls. */
const ALWAYS_RUN = /\.(test|spec|cy)(-d)?\.\w+$/;

/** Whether a file has a test's name or place, and yet no test that a runner could take from it. */
export function isTestHelper({ path, text }: SourceFile, { symbols, entry, problem }: FileFacts): boolean {
  const marks = findLanguage(path)?.descriptor.tests?.marks;
  // A script that declares nothing, or starts a program, may be a test that needs no framework.
  if (!marks || entry || problem || symbols.length === 0 || !isTest(path) || ALWAYS_RUN.test(path)) return false;
  return !marks.test(text) || text.includes(`abstract class ${stemOf(path)} `);
}
