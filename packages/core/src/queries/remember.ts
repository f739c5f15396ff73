import { rememberRecent } from "@project-map/code-graph";

/** A query may read every file of a large tree, so only the last few results are kept. */
const REMEMBERED_FILES = 256;
const REMEMBERED_CHARACTERS = 24_000_000;

export function remember<T>(compute: (key: string) => T, limit = REMEMBERED_FILES): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => rememberRecent(known, limit, key, () => compute(key));
}

export function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}

/** Links go back to the same files for each key, so texts are kept by their size. Past the limit, all are forgotten. */
export function rememberTexts<T extends { readonly text: string }>(read: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  let size = 0;
  return (path) => {
    const earlier = known.get(path);
    if (earlier) return earlier;
    if (size > REMEMBERED_CHARACTERS) {
      known.clear();
      size = 0;
    }
    const content = read(path);
    size += content.text.length;
    known.set(path, content);
    return content;
  };
}
