import { nameOf } from "@project-map/core-model";
import { isFrontFile } from "@project-map/source-facts";

/** How a reason names a file. Many are called `index.ts`, so such a one keeps its path. */
export function shortNameOf(path: string): string {
  return isFrontFile(path) ? path : nameOf(path);
}
