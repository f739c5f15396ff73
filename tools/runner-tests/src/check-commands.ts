import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { expect } from "vitest";
import { PROGRAMS } from "./install-programs.js";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/cli.js", import.meta.url));
/** The folders of Python with pytest and Django, of Go and Cargo, and of Gradle. */
const FOLDERS = ["PROJECT_MAP_PYTEST", "PROJECT_MAP_NEIGHBOURS", "PROJECT_MAP_MORE_RUNNERS"];

/** Writes a test file. Its one test fails with the message if `passes` is `false`, which is text in its language. */
export type TestFile = (passes: "true" | "false", message: string) => string;

export interface Project {
  readonly files: Readonly<Record<string, string>>;
  /** Each is added to the project as a failing test, and then mended. */
  readonly tests: Readonly<Record<string, TestFile>>;
}

/** A runner may quote source lines, so the message that it prints is put together only when the test fails. */
const messageOf = (at: number): string => `number${at}`;

/**
 * The commands that `impact` prints must each fail, together with the message of every added test. Once the tests are
 * mended, the same commands must pass.
 */
export function checkCommands({ files, tests }: Project): void {
  const cwd = makeRepo({ ...files, ".gitignore": "node_modules\n" });
  if (existsSync(join(cwd, "package.json"))) symlinkSync(join(PROGRAMS, "node_modules"), join(cwd, "node_modules"));
  const folders = [...FOLDERS.flatMap((name) => process.env[name] ?? []), dirname(process.execPath), process.env.PATH];
  const env = {
    PATH: folders.join(delimiter),
    HOME: makeTree(),
    NO_COLOR: "1",
    // A mended file has the size of the failing one, and may have its time.
    PYTHONDONTWRITEBYTECODE: "1",
    // Go would otherwise compile its standard library on every run.
    GOCACHE: join(PROGRAMS, "node_modules/.cache/go"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const write = (passes: "true" | "false"): void =>
    writeFiles(
      cwd,
      Object.fromEntries(Object.entries(tests).map(([path, test], at) => [path, test(passes, messageOf(at))])),
    );
  const run = (command: string): { command: string; passed: boolean; output: string } => {
    const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
    return { command, passed: status === 0, output: stdout + stderr };
  };

  write("false");
  const answer = spawnSync(process.execPath, [CLI, "impact", "--json"], { cwd, env, encoding: "utf8" });
  const { commands, withoutCommand } = JSON.parse(answer.stdout) as { commands: string[]; withoutCommand: unknown[] };
  expect(withoutCommand).toEqual([]);
  const failing = commands.map(run);
  expect(failing.filter(({ passed }) => passed)).toEqual([]);
  const output = failing.map((result) => `$ ${result.command}\n${result.output}`).join("\n");
  for (const at of Object.keys(tests).keys()) expect(output).toContain(`failed:${messageOf(at)}`);

  write("true");
  expect(commands.map(run).filter(({ passed }) => !passed)).toEqual([]);
}
