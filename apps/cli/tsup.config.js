import { withLauncher } from "../../tools/tooling/build/launcher.js";
import { viewBundle } from "../../tools/tooling/build/view-bundle.js";
import { appConfig } from "../../tools/tooling/tsup.shared.js";

const config = appConfig({
  "run-program": "src/run-program.ts",
  "answer-event": "../../packages/core/src/agents/hook/answer-event.ts",
});

export default withLauncher(
  { ...config, esbuildPlugins: [...config.esbuildPlugins, viewBundle()] },
  { entry: "src/cli.ts", starter: "src/launcher/start-chunk.ts" },
);
