import { execFileSync } from "node:child_process";
import { listTree, makeRepo, readArtifacts } from "@project-map/test-support";
import { expect, test, vi } from "vitest";
import { clean, init, patch, refs, validate } from "../src/index.js";

// Wine has no git, so the disk that takes `Tools` for `tools` is scripted here, under a real one.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const fold = (arg: unknown) => (typeof arg === "string" ? arg.replace(/^(\/.*)\/Tools(?=\/|$)/, "$1/tools") : arg);
  const folding =
    (call) =>
    (...args: unknown[]) =>
      call(...args.map(fold));
  const names = ["accessSync", "lstatSync", "openSync", "readFileSync", "renameSync", "rmSync", "rmdirSync"];
  return {
    ...fs,
    ...Object.fromEntries(names.map((name) => [name, folding(fs[name])])),
    realpathSync: Object.assign(folding(fs.realpathSync), { native: folding(fs.realpathSync.native) }),
  };
});

/** The disk has all files in `tools`, and git tracks the named ones in `Tools`. */
function makeTwins(...moved: string[]): string {
  const cwd = makeRepo({ "tools/a.ts": "export function first() {}\n", "tools/b.ts": "export function second() {}\n" });
  for (const name of moved) {
    const script = `git update-index --add --cacheinfo 100644,$(git rev-parse :tools/${name}),Tools/${name} &&
      git rm -q --cached tools/${name} && echo /tools/${name} >>.git/info/exclude`;
    execFileSync("sh", ["-c", script], { cwd });
  }
  return cwd;
}

test.each([[["a.ts"]], [["a.ts", "b.ts"]]])(
  "the maps settle where git spells the directory of %j otherwise",
  async (moved) => {
    const cwd = makeTwins(...moved);
    await init({ cwd });
    const artifacts = readArtifacts(cwd);
    expect(Object.keys(artifacts)).toContain("tools/.pi-map.md");
    expect((await validate({ cwd })).findings).toEqual([]);
    expect(await patch({ cwd })).toMatchObject({ written: [], removed: [] });
    expect((await refs({ cwd, name: "first" })).definitions).toMatchObject([{ path: "Tools/a.ts" }]);
    expect((await clean({ cwd })).failures).toEqual([]);
    expect(listTree(cwd)).toEqual(["tools/a.ts", "tools/b.ts"]);
  },
);
