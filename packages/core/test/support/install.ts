import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listTree, makeRepo, makeTree, readText } from "@project-map/test-support";
import { parse as parseJson } from "jsonc-parser";
import { HOST_NAMES } from "../../src/agents/hosts/names.js";

export const hosts = [...HOST_NAMES];

/** A project and a scratch home, whose `bin` is the whole PATH. */
export function setUp(files = {}, homeFiles = {}) {
  const [cwd, home] = [makeRepo({ "a.ts": "export const a = 1;\n", ...files }), makeTree(homeFiles)];
  return { cwd, home, options: { cwd, env: { HOME: home, PATH: join(home, "bin") } } };
}

/** Every file's bytes, and the names at the top. */
export const snapshot = (dir) => [
  readdirSync(dir),
  listTree(dir).map((path) => [path, readFileSync(join(dir, path), "latin1")]),
];

export const jsonIn = (dir, path) => parseJson(readText(dir, path).replace("\uFEFF", ""));
