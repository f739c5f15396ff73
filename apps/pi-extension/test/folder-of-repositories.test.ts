import { join } from "node:path";
import { init, validate } from "@project-map/core";
import { git, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { setUpPi } from "./support/pi.js";
import { DONE, edit, FILES } from "./support/project.js";
import { blocksIn, startingWith } from "./support/scripted-model.js";

describe.each(LINES)("a folder of repositories in $title", (line) => {
  it("gives one block for all, and patches an edit in one of them", async () => {
    const cwd = makeTree();
    for (const dir of ["client", "server"]) {
      writeFiles(join(cwd, dir), FILES);
      git(join(cwd, dir), "init", "-q");
    }
    await init({ cwd });
    const pi = (await setUpPi(line)).start(cwd);
    const requests = await pi.ask("Add a user", edit("server/src/auth/login.ts", "login()", "login(user)"), DONE, DONE);
    expect(blocksIn(requests[0])).toEqual([expect.stringContaining("- repository server/")]);
    expect(startingWith(requests[2], "project-map: your edits")).toEqual([
      expect.stringContaining("\nserver/src/server.ts:3 "),
    ]);
    expect((await validate({ cwd })).findings).toEqual([]);
  });
});
