// The files and the terms that have a name.
import { familyOf } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import type { Site } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { Answers } from "../remember.js";
import type { Resolver } from "../resolver/values.js";
import { isUnsound } from "./marks.js";

/** A name that more files hold is not followed into each. */
const MAX_HOLDERS = 40;

const holders = new Answers<readonly string[]>();
const sites = new Answers<readonly Site[] | undefined>();

/** Those that can name each other's declarations with the file at `path`. */
export function holdersOf(codebase: Codebase, path: string, name: string): Promise<readonly string[]> {
  const [family, home] = [familyOf(path), codebase.repositoryOf?.(path)?.dir];
  const holds = (other: string): boolean =>
    familyOf(other) === family &&
    codebase.repositoryOf?.(other)?.dir === home &&
    findWord(codebase.text(other).text, name).length > 0;
  return holders.get(codebase, `${home}\0${family}\0${name}`, async () => (await codebase.holding(name)).filter(holds));
}

/** The terms of the name in those files. Undefined if the files are too many, or one cannot be read. */
export async function sitesNamed(resolver: Resolver, path: string, name: string): Promise<readonly Site[] | undefined> {
  const paths = await holdersOf(resolver.codebase, path, name);
  return sites.get(resolver, `${paths[0]}\0${name}`, async () => {
    if (paths.length > MAX_HOLDERS) return undefined;
    const files = [];
    for (const other of paths) files.push(await resolver.files.open(other));
    return files.some(isUnsound) ? undefined : files.flatMap((file) => file.named(name));
  });
}
