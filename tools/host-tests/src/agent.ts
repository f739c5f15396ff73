import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Files, makeRepo, makeTree, PATIENT_ENV } from "@project-map/test-support";
import { onTestFinished } from "vitest";
import type { Driver, Received, Step } from "./driver.js";
import { startScriptedModel } from "./scripted-model.js";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));

export interface RunOptions {
  /** Go on with the last conversation. */
  readonly resume?: boolean;
  /** Where the host is started. Default: the project. */
  readonly cwd?: string;
}

export interface Output {
  readonly stdout: string;
  readonly stderr: string;
}

export interface Agent {
  /** A git repository with the given files. */
  readonly project: string;
  readonly home: string;
  /** Runs `project-map` in the project, as this user. Returns what it printed, and throws if it fails. */
  cli(...args: string[]): Promise<string>;
  /** Takes `project-map` off the PATH, as for a colleague who has only the repository. */
  removeCli(): void;
  /** All that the host printed in its last run. */
  readonly output: Output;
  /** Returns the model's requests: the first holds the prompt, and each later one the result of a step. */
  run(prompt: string, steps?: readonly Step[], options?: RunOptions): Promise<Received[]>;
}

/** A home with nothing in it but a `bin`, which holds `node` and the built `project-map`. */
function makeHome(): string {
  const home = makeTree();
  mkdirSync(join(home, "bin"));
  symlinkSync(process.execPath, join(home, "bin/node"));
  symlinkSync(CLI, join(home, "bin/project-map"));
  return home;
}

async function execute(command: readonly string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Output> {
  const [program = "", ...args] = command;
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill());
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (status !== 0) throw new Error(`${command.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

/** A user with one host, one project and a scratch home. Nothing of this process's environment reaches them. */
export async function startAgent(driver: Driver, files: Files): Promise<Agent> {
  const [project, home, model] = [makeRepo(files), makeHome(), await startScriptedModel(driver)];
  const env = {
    HOME: home,
    PATH: `${join(home, "bin")}:/usr/bin:/bin`,
    HTTP_PROXY: model.url,
    HTTPS_PROXY: model.url,
    NO_PROXY: "127.0.0.1",
    ...PATIENT_ENV,
  };
  let output: Output = { stdout: "", stderr: "" };
  return {
    project,
    home,
    get output() {
      return output;
    },
    removeCli: () => rmSync(join(home, "bin/project-map")),
    cli: async (...args) => (await execute([process.execPath, CLI, ...args], project, env)).stdout,
    async run(prompt, steps = [], { resume = false, cwd = project } = {}) {
      model.script = [...steps];
      model.requests = [];
      const launch = driver.launch({ home, project: cwd, url: model.url }, prompt, resume);
      output = await execute(launch.command, cwd, { ...env, ...launch.env });
      if (model.script.length > 0) throw new Error(`${driver.name} ended before the script did:\n${output.stdout}`);
      return model.requests;
    },
  };
}
