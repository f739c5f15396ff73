import { captures } from "../../../manifests/manifest.js";

/** The first of a class's JUnit tags or categories that a build's list of excluded ones names. */
export function findExcludedTag(source: string, excluded: string): string | undefined {
  const names = new Set(excluded.match(/[\w-]+/g));
  return captures(source, /@(?:Tag|Category)\(\s*"?([\w-]+)/g).find((tag) => names.has(tag));
}
