import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { validate } from "@project-map/core";
import { commitAll, git, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { LINES } from "./support/lines.js";
import { setUpPi } from "./support/pi.js";
import { call, DONE, edit, mappedRepo, read } from "./support/project.js";
import { blocksIn, resultsIn, startingWith } from "./support/scripted-model.js";

const dirtyOf = (root: string, path: string) => readText(root, path).split("## dirty\n")[1]?.trim();

describe.each(LINES)("freshness in $title", (line) => {
  it("patches edits at once, and picks up the shell, another agent and a branch switch", async () => {
    const root = await mappedRepo();
    const pi = (await setUpPi(line)).start(root);
    const findings: unknown[] = [];
    const check = async () => findings.push(...(await validate({ cwd: root })).findings);
    const write = (path: string, content: string) => ["write", { path, content }] as const;
    const requests = await pi.ask(
      "Add billing",
      { calls: [write("billing/invoice.ts", "export function invoice() {}"), write("mail/send.ts", "export {};")] },
      { ...edit("src/cart/cart.ts", "total", "grandTotal"), meanwhile: check },
      { ...call("bash", { command: "mv mail post && rm src/auth/token.ts" }), meanwhile: check },
      { ...call("bash", { command: "ls" }), meanwhile: check },
      { ...read("src/auth/.pi-map.md"), meanwhile: () => writeFiles(root, { "src/auth/otp.ts": "export let otp;" }) },
      { ...DONE, meanwhile: check },
    );
    expect(findings).toEqual([]);
    expect(resultsIn(requests.at(-1))[0]).toContain("otp.ts");
    expect(requests.map((request) => blocksIn(request).length)).toEqual([1, 2, 2, 2, 2, 2]);
    await pi.stop();

    commitAll(root);
    // With git's hooks on, nothing would be left for the extension to do.
    git(root, "-c", "core.hooksPath=/dev/null", "checkout", "-q", "HEAD~1");
    expect(existsSync(join(root, "billing/.pi-map.md"))).toBe(true);
    const [next] = await (await setUpPi(line)).start(root).ask("hi");
    expect(blocksIn(next)).toEqual([expect.not.stringContaining("billing")]);
    expect(existsSync(join(root, "billing"))).toBe(false);
  });

  it("in advisory, names the callers that a new signature leaves behind", async () => {
    const root = await mappedRepo({ promptInjectionMode: "advisory" });
    writeFiles(root, {
      "tax/rate.ts": "export function taxOn(net: number) {}\n",
      "tax/bill.ts": 'import { taxOn } from "./rate";\nexport const bill = () => taxOn(1);\n',
    });
    const pi = (await setUpPi(line)).start(root);
    const [, edited] = await pi.ask(
      "Add a rate",
      edit("tax/rate.ts", "net: number", "net: number, rate: number"),
      DONE,
    );
    expect(resultsIn(edited)[0]).toContain("taxOn has a new signature. Callers not yet edited: tax/bill.ts:2 in bill.");
  });

  it("marks changes under ## dirty when autoPatch is off, until the agent patches", async () => {
    const root = await mappedRepo({ autoPatch: false });
    const pi = (await setUpPi(line)).start(root);
    await pi.command("init");
    const shell = call("bash", { command: "echo 'export let otp;' >> src/auth/token.ts" });
    const [, edited] = await pi.ask("Rename total", edit("src/cart/cart.ts", "total", "grandTotal"), shell, DONE);
    expect(resultsIn(edited)[0]).toContain("dirty until you run project_map_patch");
    expect(dirtyOf(root, "src/cart/.pi-map.index.md")).toContain("cart.ts");
    expect(dirtyOf(root, "src/auth/.pi-map.index.md")).toContain("token.ts");
    expect(readText(root, "src/cart/.pi-map.md")).not.toContain("grandTotal");

    const [, outside] = await pi.ask(
      "Patch the maps",
      call("project_map_patch", { files: ["../elsewhere.ts"] }),
      call("project_map_patch"),
      DONE,
    );
    expect(resultsIn(outside)[0]).toContain("outside");
    expect((await validate({ cwd: root })).findings).toEqual([]);

    rmSync(join(root, ".pi-project-map"), { recursive: true });
    writeFiles(root, { "src/auth/otp.ts": "export function sendCode() {}" });
    await pi.ask("Look around");
    expect(["auth", "cart"].map((dir) => dirtyOf(root, `src/${dir}/.pi-map.md`))).toEqual([
      "- changed: src/auth/*",
      "",
    ]);
  });

  it("says once that a map cannot be refreshed, and goes on", async () => {
    const root = await mappedRepo();
    const pi = (await setUpPi(line)).start(root);
    writeFiles(root, { "src/cart/.pi-map.md": "My own notes.\n" });
    await pi.ask("Fix the total", edit("src/cart/cart.ts", "return 1", "return 2"), DONE);
    const [last] = await pi.ask("Look around");
    expect(startingWith(last, "project-map could not")).toEqual([expect.stringContaining("src/cart/.pi-map.md")]);
    expect([blocksIn(last).length, readText(root, "src/cart/.pi-map.md")]).toEqual([1, "My own notes.\n"]);
  });

  it("touches no source file on a trivial turn, and starts no Node for a patch", async () => {
    const root = await mappedRepo();
    const scratch = makeTree({ log: "" });
    const recorder = pathToFileURL(join(import.meta.dirname, "support/record-io.js"));
    const env = { NODE_OPTIONS: `--import=${recorder}`, IO_LOG: join(scratch, "log") };
    const pi = (await setUpPi(line, env)).start(root);
    async function record(...turn: Parameters<typeof pi.ask>): Promise<string[]> {
      writeFiles(scratch, { log: "" });
      await pi.ask(...turn);
      return readText(scratch, "log").split("\n");
    }
    await pi.ask("Look around");
    writeFiles(root, { "src/auth/otp.ts": "export let otp;" });

    const trivial = await record("Thanks!");
    expect(trivial.filter((entry) => entry.includes(`${root}/src`) || entry.startsWith("spawn"))).toEqual([]);
    const editing = await record("Fix the cart", edit("src/cart/cart.ts", "total", "sum"), DONE);
    expect(editing).toContain(`file ${root}/src/auth/otp.ts`);
    expect(new Set(editing.filter((entry) => entry.startsWith("spawn")))).toEqual(new Set(["spawn git"]));
  });
});
