import { type Atlas, type AtlasFile, pruneAtlas } from "@project-map/core-model";
import { rankNames } from "./rank-names.js";

/** More than any index has room for. It bounds the work in a very large tree. */
const MAX_NAMES = 2048;

/**
 * Writes as many of the most deserving names as `fits` allows. The `fixed` directories are always kept, and so
 * is what `write` gives for them alone. `fits` is also told whether every name earns its bytes.
 */
export function fitAtlas<T>(
  atlas: Atlas,
  fixed: readonly AtlasFile[],
  write: (kept: Atlas) => T,
  fits: (written: T, isWorthwhile: boolean) => boolean,
): T {
  const { names: ranked, worthwhile } = rankNames(atlas);
  const writeBest = (count: number): T => write(pruneAtlas(atlas, new Set([...fixed, ...ranked.slice(0, count)])));
  const whole = ranked.length <= MAX_NAMES ? write(atlas) : undefined;
  if (whole !== undefined && fits(whole, ranked.length <= worthwhile)) return whole;
  let [low, high] = [0, Math.min(ranked.length, MAX_NAMES)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(writeBest(middle), middle <= worthwhile)) low = middle;
    else high = middle;
  }
  return writeBest(low);
}
