import { join } from "node:path";
import { ancestorsOf, indexPathOf, isArtifactPath, mapPathOf } from "@project-map/core-model";
import { addDirty, parseArtifact, viewOf } from "@project-map/renderer";
import { guardWrite } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { Cache } from "../cache/cache.js";
import { openAlone, requireMaps } from "../discovery/project.js";
import { warnOfSparseCheckout } from "../discovery/sparse-checkout.js";
import { withLock } from "../disk/lock.js";
import { writeAtomically } from "../disk/write-file.js";
import { readArtifact } from "../pipeline/compare.js";
import { dropUnmappable, toRootPath } from "../pipeline/named-paths.js";

export interface MarkDirtyOptions extends CommonOptions {
  readonly files: readonly string[];
}

/** Lists changed files under `## dirty` in their nearest pair, without regenerating it. Returns the marked artifacts. */
export async function markDirty(options: MarkDirtyOptions): Promise<string[]> {
  const project = await openAlone(options.cwd);
  const { root } = project;
  requireMaps(project);
  if (await warnOfSparseCheckout(project)) return [];
  const files = await dropUnmappable(
    project,
    options.files.map((file) => toRootPath(project, file)).filter((path) => !isArtifactPath(path)),
  );
  return withLock(root, options, () => {
    const cache = new Cache(root);
    const marked = new Set<string>();
    for (const file of files) {
      const dir = ancestorsOf(file).find((ancestor) => readArtifact(root, indexPathOf(ancestor)));
      for (const path of dir === undefined ? [] : [indexPathOf(dir), mapPathOf(dir)]) {
        const found = readArtifact(root, path);
        if (!found || parseArtifact(found, viewOf(path)).status !== "ok") continue;
        const text = addDirty(found, [`changed: ${file}`]);
        guardWrite(path, () => {
          if (cache.head?.backlog.kind === "none") cache.saveHead({ ...cache.head, backlog: { kind: "stale" } });
          if (text !== found) writeAtomically(join(root, path), text, root);
        });
        marked.add(path);
      }
    }
    return [...marked];
  });
}
