import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Files, makeTree } from "@project-map/test-support";
import { expect, test } from "vitest";

const CHECK = fileURLToPath(new URL("../layers/check.js", import.meta.url));

const SOUND: Files = {
  "tsconfig.base.json": readFileSync(new URL("../../../tsconfig.base.json", import.meta.url), "utf8"),
  "apps/cli/src/cli.ts": 'import "@project-map/core"; import "@project-map/core/host";',
  "apps/cli/src/launcher/load-chunks.ts": 'import "node:fs";',
  "apps/pi-extension/src/index.ts": 'import "@project-map/core"; import "@project-map/injection-policy";',
  "packages/core/src/index.ts": 'import "node:fs"; import "@project-map/retrieval"; import "./verbs/inject.js";',
  "packages/core/src/host.ts": "export {};",
  "packages/core/src/verbs/inject.ts": 'import "@project-map/injection-policy";',
  "packages/retrieval/src/index.ts": 'import "@project-map/core-model";',
  "packages/injection-policy/src/index.ts": 'import "node:crypto"; import "@project-map/renderer";',
  "packages/renderer/src/index.ts": "export type View = string;",
  "packages/core-model/src/index.ts": 'import "./paths.js";',
  "packages/core-model/src/paths.ts": "export {};",
};

function check(files: Files) {
  const { status, stderr } = spawnSync(process.execPath, [CHECK], { cwd: makeTree(files), encoding: "utf8" });
  return { status, violations: stderr.split("\n").filter((line) => line.includes(" -> ")) };
}

test("a sound workspace passes", () => {
  expect(check(SOUND)).toEqual({ status: 0, violations: [] });
});

test("every rule fires", () => {
  const { status, violations } = check({
    ...SOUND,
    "apps/cli/src/fat.ts": 'import "@project-map/injection-policy";',
    "apps/cli/src/io.ts": 'import "node:child_process";',
    "apps/pi-extension/src/fat.ts": 'import "@project-map/retrieval";',
    "packages/core-model/src/up.ts": 'import type { View } from "@project-map/renderer"; export type V = View;',
    "packages/renderer/src/io.ts": 'export const read = () => import("node:fs/promises");',
    "packages/renderer/src/deep.ts": 'import "../../../packages/core-model/src/paths.js";',
    "packages/renderer/src/lost.ts": 'import "./gone.js";',
    "packages/core/src/disk/up.ts": 'import type { Shard } from "../cache/shard.js"; export type S = Shard;',
    "packages/core/src/cache/shard.ts": "export type Shard = string;",
    "packages/core/src/host.ts": 'import "./loose.js";',
    "packages/core/src/loose.ts": "export {};",
    "packages/renderer/src/a.ts": 'import "./b.js";',
    "packages/renderer/src/b.ts": 'import "./a.js";',
    "packages/renderer/src/c.ts": 'import type { D } from "./d.js"; export type C = D[];',
    "packages/renderer/src/d.ts": 'import type { C } from "./c.js"; export interface D { c: C }',
    "packages/renderer/src/e.ts": 'import { type F, f } from "./f.js"; export type E = F; f();',
    "packages/renderer/src/f.ts": 'export type F = { e: import("./e.js").E }; export function f() {}',
    "packages/core/src/verbs/inject.ts": 'import "./helper.js";',
    "packages/core/src/verbs/helper.ts": 'import "@project-map/retrieval";',
  });
  expect(status).toBe(1);
  expect(violations.sort()).toEqual([
    "apps-are-thin: apps/cli/src/fat.ts -> packages/injection-policy/src/index.ts",
    "apps-are-thin: apps/pi-extension/src/fat.ts -> packages/retrieval/src/index.ts",
    "core-folders-point-down: packages/core/src/disk/up.ts -> packages/core/src/cache/shard.ts",
    "core-has-no-loose-files: packages/core/src/host.ts -> packages/core/src/loose.ts",
    "imports-point-down: packages/core-model/src/up.ts -> packages/renderer/src/index.ts",
    "imports-resolve: packages/renderer/src/lost.ts -> ./gone.js",
    "injection-never-retrieves: packages/core/src/verbs/inject.ts -> packages/retrieval/src/index.ts",
    "no-cycles: packages/renderer/src/a.ts -> packages/renderer/src/b.ts -> packages/renderer/src/a.ts",
    "no-cycles: packages/renderer/src/c.ts -> packages/renderer/src/d.ts -> packages/renderer/src/c.ts",
    "no-cycles: packages/renderer/src/e.ts -> packages/renderer/src/f.ts -> packages/renderer/src/e.ts",
    "only-core-does-io: apps/cli/src/io.ts -> child_process",
    "only-core-does-io: packages/renderer/src/io.ts -> fs/promises",
    "through-the-front-door: packages/renderer/src/deep.ts -> packages/core-model/src/paths.ts",
  ]);
});
