import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { WORKSPACE } from "./constants.js";

const CORE = join(WORKSPACE, "packages/core");

function generateModule() {
  const require = createRequire(join(CORE, "package.json"));
  const { Ajv } = require("ajv");
  const standaloneCode = require("ajv/dist/standalone");
  const ajv = new Ajv({ allErrors: true, verbose: true, code: { source: true, esm: true } });
  const validate = ajv.compile(JSON.parse(readFileSync(join(CORE, "schema.json"), "utf8")));
  // An absolute path gets ajv's small run-time helpers bundled even where ajv itself is external.
  return standaloneCode(ajv, validate).replace(
    /require\("(ajv\/[^"]+)"\)/g,
    (_, helper) => `require(${JSON.stringify(require.resolve(helper))})`,
  );
}

/** An esbuild plugin that swaps core's `compiled-schema.ts` for the code that ajv would generate at start-up. */
export const precompileSchema = {
  name: "precompile-schema",
  setup(build) {
    build.onLoad({ filter: /[\\/]config[\\/]compiled-schema\.ts$/ }, () => ({ contents: generateModule() }));
  },
};
