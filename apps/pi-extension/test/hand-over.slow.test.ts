import { readText, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { EXTENSION_DIR, setUpPi } from "./support/pi.js";
import { call, DONE, edit, mappedRepo } from "./support/project.js";
import { type Request, resultsIn, startingWith } from "./support/scripted-model.js";

const RENAME = edit("src/auth/login.ts", "login()", "signIn()");
const MEND = call("bash", { command: "perl -pi -e 's/login(?!\\.js)/signIn/' src/server.ts" });

const toldIn = (request: Request | undefined) => startingWith(request, "project-map: your edits");

describe.each(LINES)("the check before hand-over in $title", (line) => {
  it("tells a model that forgot a caller once, and it mends it and ends", async () => {
    const root = await mappedRepo();
    writeFiles(root, { "src/draft.ts": 'import "./unwritten.js";\n' });
    const { model, run } = await setUpPi(line);
    model.script = [RENAME, DONE, MEND, { text: "Mended." }];
    const { stdout } = await run(root, "--model", "mock/m1", "-e", EXTENSION_DIR, "-p", "Rename login");
    expect(model.requests.map((request) => toldIn(request).length)).toEqual([0, 0, 1, 1]);
    const [told] = toldIn(model.requests[2]);
    expect(told).toMatch(/\nsrc\/server\.ts:1 .*login/);
    expect(told).not.toContain("draft");
    expect(resultsIn(model.requests[1]).join()).not.toContain("src/server.ts");
    expect(readText(root, "src/server.ts")).toContain("return signIn()");
    expect(stdout.trim()).toBe("Mended.");
  });

  it("lets a model explain, does not repeat it for the next request, and has the tool", async () => {
    const pi = (await setUpPi(line)).start(await mappedRepo());
    const move = call("bash", { command: "git mv src/auth/login.ts src/auth/sign-in.ts" });
    const first = await pi.ask("Move login", move, DONE, { text: "The server is yours to change." });
    expect(first.map((request) => toldIn(request).length)).toEqual([0, 0, 1]);
    const next = await pi.ask("Add one", edit("src/cart/cart.ts", "1", "2"), call("project_map_impact"), DONE);
    expect(resultsIn(next[2])[0]).toContain("src/server.ts:1");
  });
});
