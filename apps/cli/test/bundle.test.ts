import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { init } from "@project-map/core";
import { makeTree, readArtifacts } from "@project-map/test-support";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

test("the bundle loads its parsers, config check and file walker on demand, and writes what the sources do", async () => {
  const files = {
    ".pi-project-map.json": '{ /* Drafts stay out. */ "ignore": ["drafts/**"] }',
    "Cargo.toml": '[package]\nname = "ledger"\ndescription = "Keeps accounts"\n',
    "src/lib.rs": "/// Sums the entries.\npub fn total() -> u32 { 0 }\n",
    "web/app.ts": "export function start(port: number): void {}\n",
    "drafts/idea.ts": "export const idea = 1;\n",
  };
  const [bundled, direct] = [makeTree(files), makeTree(files)];
  execFileSync(process.execPath, [CLI, "init", "."], { cwd: bundled });
  await init({ cwd: direct, dir: "." });
  expect(readArtifacts(bundled)).toEqual(readArtifacts(direct));
  expect(readArtifacts(bundled)["src/.pi-map.md"]).toContain("total()");
});

test("compiled code is kept beside the install, and not used once it is damaged or its source has changed", () => {
  const home = makeTree({});
  cpSync(join(CLI, ".."), join(home, "dist"), { recursive: true });
  const help = () => execFileSync(process.execPath, [join(home, "dist/cli.js"), "--help"], { encoding: "utf8" });
  const first = help();
  const kept = join(home, "compiled", `${process.version}-other`, "run-program.js");
  const { ino } = statSync(kept);
  expect([help(), statSync(kept).ino]).toEqual([first, ino]);

  writeFileSync(kept, readFileSync(kept).fill(7, 200));
  expect(help()).toBe(first);
  expect(statSync(kept).ino).not.toBe(ino);

  const chunk = join(home, "dist/run-program.js");
  writeFileSync(chunk, readFileSync(chunk, "utf8").replace("Exit codes", "EXIT CODES"));
  expect(help()).toContain("EXIT CODES");
  expect(readdirSync(join(kept, "..")).filter((name) => !name.endsWith(".js"))).toEqual([]);
});

test("an install that cannot keep compiled code runs all the same", () => {
  const home = makeTree({ compiled: "A file is in the way.\n" });
  cpSync(join(CLI, ".."), join(home, "dist"), { recursive: true });
  const printed = execFileSync(process.execPath, [join(home, "dist/cli.js"), "--help"], { encoding: "utf8" });
  expect(printed).toContain("Exit codes");
});
