// A name that no file declares is not always a library's: the build may generate it below the project's own name.
// Another library under the same first name, such as `com.acme.billing` in `com.acme.shop`, cannot be told from
// generated code, and is not named either.
import type { SourceTree } from "@project-map/core-model";

/** Fewer files than this under a name may be stubs or patches of a library. */
const MANY_FILES = 5;

/** What a file provides to say that it is declared under this first part of a name, such as `org.acme`. */
export function ownerKeyOf(ecosystem: string, owner: string): string {
  return `owner:${ecosystem}/${owner}`;
}

/** Whether the importer itself, or a good part of the project, is declared under the key's name. */
export function isOwnName(key: string, from: string, tree: SourceTree): boolean {
  const files = tree.providersOf(key);
  return files.length >= MANY_FILES || files.includes(from);
}
