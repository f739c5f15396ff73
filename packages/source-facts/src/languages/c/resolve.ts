import { dirOf, type ImportFact, type ImportTarget, nameOf, type SourceTree, stemOf } from "@project-map/core-model";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { wordSet } from "../../tree-sitter/nodes.js";

const SYSTEM_DIRECTORIES = wordSet(`
  sys net netinet netinet6 netpacket arpa linux asm bits mach mach-o machine uvm vm ext experimental
  gnu hurd android sanitizer
`);
/** Lone headers are mostly the platform's, which no list could cover, so it is the libraries that are listed. */
const LONE_LIBRARIES = wordSet(`
  zlib zstd lz4 bzlib lzma snappy sqlite3 png jpeglib expat yaml jansson pcre pcre2 uv ev event lua Python jni ruby
  node_api napi curses ncurses gmp mpi omp cuda cuda_runtime SDL glib ffi sodium cmocka
`);

export function resolveInclude({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const isAngled = specifier.startsWith("<");
  const path = isAngled ? specifier.slice(1, -1) : specifier;
  const beside = isAngled ? undefined : findFile(tree, dirOf(from), path);
  if (beside) return fileTarget(beside);
  const [top = "", below] = path.split("/");
  if (!path.includes(".") && below === undefined) return [];
  if (isAngled && SYSTEM_DIRECTORIES.has(top)) return [];

  // The include path is the build's secret, so any directory may be on it; but `<time.h>` is not `src/util/time.h`.
  const suffix = isAngled && below === undefined ? `/include/${path}` : `/${path}`;
  const headers = tree.providersOf(`c:${nameOf(path)}`).filter((header) => `/${header}`.endsWith(suffix));
  const header =
    nearest(
      headers.filter((candidate) => candidate !== from),
      from,
    ) ?? (isAngled ? undefined : findFile(tree, ".", path));
  if (header) return fileTarget(header);
  if (below === undefined) return LONE_LIBRARIES.has(stemOf(path)) ? packageTarget(stemOf(path)) : [];
  // A missing header under one of the project's own directories is generated.
  return top.startsWith(".") || tree.filesIn(top).length > 0 ? [] : packageTarget(top);
}
