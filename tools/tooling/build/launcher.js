// The CLI starts anew after each of an agent's edits, so it is built as CommonJS, which its `launcher/load-chunks.ts` loads.
// Its source can therefore have no top-level `await`.
import { rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { folderGlobs } from "./folder-globs.js";

const OWN_URL = 'const __url = require("node:url").pathToFileURL(__filename).href;';
const COMMON_JS = {
  format: "cjs",
  supported: { "dynamic-import": false },
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
};

/** Makes each `import("./name.js")` a call of `starter`'s `startChunk`. */
function startChunksWith(starter) {
  return {
    name: "start-chunks",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ kind, path }) =>
        kind === "dynamic-import" ? { path, namespace: "chunk" } : undefined,
      );
      onLoad({ filter: /./, namespace: "chunk" }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(resolve(starter))}).startChunk(${JSON.stringify(path)});`,
        resolveDir: ".",
      }));
    },
  };
}

/**
 * Adds `entry` to a build as one small file, `dist/cli.js`. What it imports on demand must be an entry of that build,
 * under the same name.
 */
export function withLauncher(config, { entry, starter }) {
  let esbuild;
  const findEsbuild = {
    name: "find-esbuild",
    setup(build) {
      esbuild = build.esbuild;
    },
  };
  // esbuild splits only ES modules into chunks.
  const toCommonJs = {
    name: "to-commonjs",
    async renderChunk(code) {
      const banner = `"use strict";const __load = require;${code.includes("import.meta.url") ? OWN_URL : ""}`;
      const result = await esbuild.transform(code, { ...COMMON_JS, banner, define: { "import.meta.url": "__url" } });
      // Emscripten's code has an `import()` beside a variable called `require`, which would capture the call.
      return { code: result.code.replace(/(=>\s*__toESM\d*\(\s*)require\(/g, "$1__load(") };
    },
  };
  return {
    ...config,
    banner: undefined,
    plugins: [toCommonJs],
    esbuildPlugins: [...config.esbuildPlugins, findEsbuild],
    async onSuccess() {
      await config.onSuccess();
      writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
      rmSync("compiled", { recursive: true, force: true });
      await esbuild.build({
        ...COMMON_JS,
        define: config.define,
        target: config.target,
        entryPoints: [entry],
        outfile: "dist/cli.js",
        bundle: true,
        platform: "node",
        plugins: [startChunksWith(starter), folderGlobs],
      });
    },
  };
}
