import { Command } from "commander";
import { addClean } from "./commands/clean.js";
import { addContext } from "./commands/context.js";
import { addHook } from "./commands/hook.js";
import { addImpact } from "./commands/impact.js";
import { addInit } from "./commands/init.js";
import { addInject } from "./commands/inject.js";
import { addInstall } from "./commands/install.js";
import { addMcp } from "./commands/mcp.js";
import { addOutline } from "./commands/outline.js";
import { addPatch } from "./commands/patch.js";
import { addRefs } from "./commands/refs.js";
import { addValidate } from "./commands/validate.js";
import { addView } from "./commands/view.js";
import { addWatch } from "./commands/watch.js";

declare const __VERSION__: string;

const HELP = `
Examples:
  project-map init                      map the repository you are in
  project-map install                   set up your coding agents
  project-map patch src/auth.ts         refresh the maps after an edit
  project-map validate                  exit 1 if any map is stale
  project-map context "login timeout"   show the code that a task is about
  project-map refs Cart.total           list where a name is defined and used
  project-map impact                    list what your changes affect, and the tests to run
  project-map view                      write a page that shows the repository

Exit codes: 0 success, 1 findings, 2 a usage, config or I/O failure.
Config: .pi-project-map.json in the root.`;

export function createProgram(): Command {
  const program = new Command("project-map")
    .description("A routing index and a rich map for every directory, kept fresh, for coding agents.")
    .version(__VERSION__)
    .option("-C <dir>", "run as if started in <dir>")
    .option("--json", "print the result as JSON")
    .option("-q, --quiet", "print only findings, requested output and errors")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Run with --help for usage.")
    .addHelpText("after", HELP)
    .exitOverride();
  for (const add of [
    addInit,
    addInstall,
    addPatch,
    addValidate,
    addContext,
    addOutline,
    addRefs,
    addImpact,
    addInject,
    addView,
    addWatch,
    addClean,
    addMcp,
    addHook,
  ])
    add(program);
  return program;
}
