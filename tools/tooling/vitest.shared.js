import { join } from "node:path";
import { defineConstants, WORKSPACE } from "./build/constants.js";

/**
 * Optimising a grammar takes V8 longer than all the parsing in a test. `--liftoff-only` implies these two flags, but core
 * looks for that one, and would no longer behave as it does in a library's host.
 */
const NO_WASM_OPTIMISER = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

const source = (file) => join(WORKSPACE, "packages/core/src", file);

/** Tests run against sources, so only those that start a built program need a build. */
export default {
  define: defineConstants(join(WORKSPACE, "packages/core")),
  resolve: {
    alias: [
      { find: /^@project-map\/core$/, replacement: source("index.ts") },
      { find: /^@project-map\/core\/host$/, replacement: source("host.ts") },
    ],
  },
  test: {
    include: ["test/**/*.test.ts", "src/**/test/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
    execArgv: NO_WASM_OPTIMISER,
  },
};
