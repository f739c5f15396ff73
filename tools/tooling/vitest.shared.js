import { join } from "node:path";
import { defineConstants, WORKSPACE } from "./build/constants.js";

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
  test: { include: ["test/**/*.test.ts", "src/**/test/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
};
