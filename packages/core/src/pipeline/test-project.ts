// What a map's test command may depend on: its own directory's files, and those above it that bear on tests.
import { dirOf, type FileFacts, isWithin, NO_FACTS, nameOf } from "@project-map/core-model";
import { bearsOnTests, mayHoldManifest, type TestProject } from "@project-map/source-facts";
import type { Cache } from "../cache/cache.js";
import { type CachedFile, cachedFacts } from "../cache/shard.js";
import type { RecordChange } from "./extract.js";

const seenFromBelow = new WeakMap<CachedFile, FileFacts>();

/** All that the directories below a file can learn of it. */
function factsFromBelow(record: CachedFile): FileFacts {
  const known = seenFromBelow.get(record);
  if (known) return known;
  const { manifest, testSetup } = cachedFacts(record);
  const facts = {
    ...NO_FACTS,
    testSetup,
    manifest: manifest && { ecosystem: manifest.ecosystem, test: manifest.test },
  };
  seenFromBelow.set(record, facts);
  return facts;
}

/** A manifest that says nothing of tests, such as a tsconfig, is not seen. */
function isSeenFromBelow(record: CachedFile): boolean {
  if (!bearsOnTests(record.name)) return false;
  const { manifest, testSetup } = factsFromBelow(record);
  return !mayHoldManifest(record.name) || manifest?.test !== undefined || testSetup !== undefined;
}

/** Whether the maps below a changed file have to be rendered again. */
export function changesTestCommand({ before, after }: RecordChange): boolean {
  const [was, is] = [before, after].map((record) =>
    record && isSeenFromBelow(record) ? JSON.stringify(factsFromBelow(record)) : undefined,
  );
  return was !== is;
}

/** Returns the project as each directory sees it. The cache must not change meanwhile. */
export function openTestProjects(cache: Pick<Cache, "get">): (own: string) => TestProject {
  const bearing = new Map<string, readonly string[]>();
  const namesAbove = (dir: string): readonly string[] => {
    const names =
      bearing.get(dir) ??
      [...cache.get(dir).files.values()]
        .filter(isSeenFromBelow)
        .map(({ name }) => name)
        .sort();
    bearing.set(dir, names);
    return names;
  };
  return (own) => {
    const ownNames = [...cache.get(own).files.keys()].sort();
    const recordAt = (path: string): CachedFile | undefined => {
      const [dir, name] = [dirOf(path), nameOf(path)];
      const isSeen = dir === own || (isWithin(own, dir) && namesAbove(dir).includes(name));
      return isSeen ? cache.get(dir).files.get(name) : undefined;
    };
    return {
      namesIn: (dir) => (dir === own ? ownNames : isWithin(own, dir) ? namesAbove(dir) : []),
      has: (path) => recordAt(path) !== undefined,
      async facts(path) {
        const record = recordAt(path);
        if (!record) return NO_FACTS;
        return dirOf(path) === own ? cachedFacts(record) : factsFromBelow(record);
      },
      text: () => "",
    };
  };
}
