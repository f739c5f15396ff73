import { Session } from "@project-map/core/host";
import { activeModel } from "./active-model.js";
import { registerCommand } from "./command.js";
import { registerHooks } from "./hooks.js";
import type { Complete, Pi } from "./pi.js";
import { Screen } from "./screen.js";
import { type RunTool, registerTools } from "./tools.js";

export function register(pi: Pi, completeSimple: Complete, piVersion: string | undefined): void {
  const session = new Session();
  const screen = new Screen();
  const runTool: RunTool = (tool, input, context, signal) => {
    const model = activeModel(context, completeSimple);
    return screen.supervise(context, (options) => tool.run(input, { ...options, model }), signal);
  };
  registerHooks(pi, session, screen, piVersion);
  registerTools(pi, screen, runTool);
  registerCommand(pi, session, screen, runTool);
}
