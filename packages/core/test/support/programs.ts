import { execFile } from "node:child_process";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { makeTree, shouldRunWith } from "@project-map/test-support";

/** The folder of Go, Cargo, Python's build tools and Sphinx, which `.ci/run` installs. */
const FOLDER = process.env.PROJECT_MAP_NEIGHBOURS;

export const hasPrograms = shouldRunWith(FOLDER !== undefined);

/** Runs a shell command with those programs and an empty home, and returns what it prints. */
export async function runPrograms(cwd: string, command: string): Promise<string> {
  const env = { PATH: [FOLDER, process.env.PATH].join(delimiter), HOME: makeTree(), PYTHONDONTWRITEBYTECODE: "1" };
  return (await promisify(execFile)("sh", ["-ec", command], { cwd, env })).stdout;
}
