import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { git, makeRepo, writeFiles } from "@project-map/test-support";
import { afterEach, expect, test, vi } from "vitest";
import { init, patch } from "../src/index.js";
import { mappedDirs, SHOP } from "./support/fresh.js";

afterEach(() => vi.unstubAllEnvs());

/** A repository with a program in its root, which leaves a file named `ran` there. */
function makeRepoWithProgram(name: string): string {
  const cwd = makeRepo(SHOP);
  writeFiles(cwd, { [name]: `#!/bin/sh\n: > '${cwd}/ran'\nexit 1\n` });
  chmodSync(join(cwd, name), 0o755);
  return cwd;
}

test.each(["GLOB", "NOGLOB", "ICASE", "LITERAL"])("GIT_%s_PATHSPECS changes nothing", async (kind) => {
  const cwd = makeRepo({ ...SHOP, ".gitignore": "*.log\n" });
  vi.stubEnv(`GIT_${kind}_PATHSPECS`, "1");
  expect((await init({ cwd })).warnings).toEqual([]);
  writeFiles(cwd, { "src/new/a.ts": "", "src/a.log": "" });
  expect((await patch({ cwd, files: ["src/new/a.ts", "src/a.log"] })).ignored).toEqual(["src/a.log"]);
  expect(mappedDirs(cwd)).toContain("src/new");
});

// A relative entry in the PATH makes any system look in the current directory first, as Windows always does.
test.each(["git", "false"])("a program named %s in the repository does not run", async (name) => {
  const cwd = makeRepoWithProgram(name);
  git(cwd, "config", "core.fsmonitor", join(cwd, name));
  vi.stubEnv("PATH", `.${delimiter}${process.env.PATH}`);
  await init({ cwd });
  expect([existsSync(join(cwd, "ran")), mappedDirs(cwd).length]).toEqual([false, 6]);
});
