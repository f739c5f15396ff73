import { copyFileSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { copyGrammars } from "../../packages/source-facts/scripts/copy-grammars.js";
import { defineConstants, WORKSPACE } from "./build/constants.js";
import { folderGlobs } from "./build/folder-globs.js";
import { writeLicences } from "./build/licences.js";
import { precompileSchema } from "./build/precompile-schema.js";

const WORKER = join(WORKSPACE, "packages/core/src/parser/extract-worker.ts");
/** A program started from the last build may still import its chunks, so they outlive it for a while. */
const STALE_CHUNK_GRACE_MS = 10 * 60_000;
/** Bundled CommonJS packages call `require` for Node's own modules, and an ES module has none. */
const REQUIRE_SHIM =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

function removeStaleChunks(metafile) {
  for (const name of readdirSync("dist")) {
    const path = `dist/${name}`;
    if (!name.endsWith(".js") || path in metafile.outputs) continue;
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > STALE_CHUNK_GRACE_MS) rmSync(path, { force: true });
  }
}

/** Code finds `../grammars/` and the worker from its own URL, so every chunk lies directly in `dist/`. */
function baseConfig(entry) {
  let metafile;
  const keepMetafile = {
    name: "keep-metafile",
    setup(build) {
      build.onEnd((result) => {
        metafile = result.metafile;
      });
    },
  };
  return {
    entry: existsSync(WORKER) ? { ...entry, "extract-worker": WORKER } : entry,
    format: "esm",
    target: "node20.19",
    splitting: true,
    removeNodeProtocol: false,
    define: defineConstants("."),
    esbuildPlugins: [folderGlobs, precompileSchema, keepMetafile],
    async onSuccess() {
      await copyGrammars(resolve("grammars"));
      copyFileSync(join(WORKSPACE, "LICENSE"), "LICENSE");
      writeLicences(metafile, "dist/THIRD-PARTY-LICENSES.txt");
      removeStaleChunks(metafile);
    },
  };
}

/** Bundles the private sibling packages, types included. The package's `dependencies` stay external. */
export function libraryConfig(entry) {
  // Without a base URL, the declaration bundler cannot follow the `paths` of an inherited tsconfig.
  return { ...baseConfig(entry), dts: { entry, compilerOptions: { baseUrl: WORKSPACE } } };
}

/** Bundles everything but `external`: one file loads several times faster than the modules that it replaces. */
export function appConfig(entry, external = []) {
  return {
    ...baseConfig(entry),
    external,
    banner: { js: REQUIRE_SHIM },
    // Names are kept, for readable stack traces.
    minifySyntax: true,
    minifyWhitespace: true,
    esbuildOptions(options) {
      // The `main` of jsonc-parser is a UMD file whose imports no bundler can follow.
      options.mainFields = ["module", "main"];
      options.legalComments = "none";
      options.lineLimit = 200;
    },
  };
}
