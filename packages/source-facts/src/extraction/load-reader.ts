import { nameOf } from "@project-map/core-model";
import type { LoadReader, Reader, Resolver } from "../language.js";
import { findLanguage, findRoutesReader, MANIFESTS } from "../registry.js";
import { inAnySpelling } from "../resolution/any-spelling.js";
import { kindOf } from "../traits/file-traits.js";

const loadDocumentReader: LoadReader = async () => ({
  ...(await import("../documents/extract.js")),
  resolve: () => [],
});

/** Readers are kept, because each `import()` goes through the module loader again, which adds up over many files. */
const loaded = new Map<LoadReader, Reader>();

function findLoader(path: string): LoadReader | undefined {
  switch (kindOf(path)) {
    case "source":
      return findLanguage(path)?.descriptor.reader;
    case "manifest":
      return MANIFESTS.find(({ name }) => name.test(nameOf(path)))?.reader;
    case "document":
      return loadDocumentReader;
    case "config":
      return findRoutesReader(path);
    default:
      return undefined;
  }
}

/** Undefined for kinds of file that are listed but never parsed, such as images and config. */
export async function loadReader(path: string): Promise<Reader | undefined> {
  const load = findLoader(path);
  if (load && !loaded.has(load)) loaded.set(load, await load());
  return load && loaded.get(load);
}

/** The resolver for a file's imports. No parser is loaded, and no other language. */
export async function loadResolver(path: string): Promise<Resolver> {
  return inAnySpelling((await loadReader(path))?.resolve ?? (() => []));
}
