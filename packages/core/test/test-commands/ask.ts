import { type Files, makeTree, readText } from "@project-map/test-support";
import { impact, init } from "../../src/index.js";

/** What `impact` says of the tests: its commands, and then `none: reason` for each test without one. */
export async function commandsFor(files: Files, ...tests: string[]): Promise<string[]> {
  const cwd = makeTree({ ...Object.fromEntries(tests.map((test) => [test, "\n"])), ...files });
  const { commands, withoutCommand } = await impact({ cwd, files: tests });
  return [...commands, ...withoutCommand.map(({ reason }) => `none: ${reason}`)];
}

export function commandInMap(cwd: string, dir: string): string | undefined {
  return /^- test: `?(.*?)`?$/m.exec(readText(cwd, `${dir}/.pi-map.md`))?.[1];
}

export async function mapCommandFor(files: Files, dir = "."): Promise<string | undefined> {
  const cwd = makeTree(files);
  await init({ cwd });
  return commandInMap(cwd, dir);
}

export function packageJson(scripts: Record<string, string>, rest: object = {}): Files {
  return { "package.json": JSON.stringify({ scripts, ...rest }) };
}
