import { copyFileSync } from "node:fs";
import { appConfig } from "../../tools/tooling/tsup.shared.js";

const HOST_PACKAGES = [/^@mariozechner\//, /^@earendil-works\//];

// pi lists a local extension by the name of its entry file or, if that is index.js, of its directory.
const config = appConfig({ "project-map": "src/index.ts" }, HOST_PACKAGES);

export default {
  ...config,
  async onSuccess() {
    await config.onSuccess();
    // The manifest names the copy: see src/index.ts.
    copyFileSync("dist/project-map.js", "dist/project-map.ts");
  },
};
