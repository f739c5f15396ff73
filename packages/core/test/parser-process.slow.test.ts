import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Files, makeRepo, makeTree, readArtifacts } from "@project-map/test-support";
import { expect, test } from "vitest";
import { ParserProcess } from "../src/parser/parser-process.js";
import { init } from "../src/verbs/init.js";

const LIBRARY = new URL("../dist/index.js", import.meta.url).href;
const FILE = { path: "a.sh", text: "" };

/** Maps the files with the built library, where WebAssembly is barred from the host, and from source in this process. */
async function mapBothWays(files: Files): Promise<Record<string, string>[]> {
  const [apart, together] = [makeRepo(files), makeRepo(files)];
  const script = `
    WebAssembly.compile = () => process.exit(3);
    await (await import(${JSON.stringify(LIBRARY)})).init();`;
  execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: apart });
  await init({ cwd: together });
  return [readArtifacts(apart), readArtifacts(together)];
}

test("the built library runs grammars outside its host, with the same result", async () => {
  const [apart, together] = await mapBothWays({
    "Sources/Ledger.swift": "/// Sums entries.\npublic struct Ledger { public func total() -> Int { 0 } }\n",
    "scripts/release.sh": "#!/bin/sh\n# Publishes a release.\npublish() { :; }\n",
  });
  expect(apart).toEqual(together);
  expect(apart?.["Sources/.pi-map.md"]).toContain("struct Ledger");
});

test("with parseInProcess, it starts no child and runs them itself", () => {
  const script = `
    WebAssembly.compile = () => process.exit(3);
    await (await import(${JSON.stringify(LIBRARY)})).init({ parseInProcess: true });`;
  const cwd = makeRepo({ "a.py": "def total(): pass\n" });
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd }).status).toBe(3);
});

test("with a signal too, a parse that takes long is left to a child, with the same result", async () => {
  // Each look at this clock takes a second.
  const script = `
    let now = 0;
    performance.now = () => (now += 1000);
    const children = [];
    (await import("node:diagnostics_channel")).subscribe("child_process", (event) => children.push(event.process));
    const { signal } = new AbortController();
    await (await import(${JSON.stringify(LIBRARY)})).init({ parseInProcess: true, signal });
    console.log(children.filter((child) => child.spawnfile === process.execPath).length);`;
  const cwd = makeRepo({ "src/a.py": "def total(): pass\n" });
  const started = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd, encoding: "utf8" });
  expect(started).toBe("1\n");
  expect(readArtifacts(cwd)["src/.pi-map.md"]).toContain("total()");
});

test("a tree that is large enough to be parsed in parallel gives the same result", async () => {
  // Binary files count towards the size, and take no time to parse.
  const ballast = Array.from({ length: 2 }, (_, id) => [`data/blob${id}.ts`, new Uint8Array(4 << 20)]);
  const sources = Array.from({ length: 40 }, (_, id) => [
    `part${id}/size.ts`,
    `export function größe${id}(unit: "€") {}`,
  ]);
  const [apart, together] = await mapBothWays(Object.fromEntries([...ballast, ...sources]));
  expect(apart).toEqual(together);
  expect(apart?.["part39/.pi-map.md"]).toContain('größe39(unit: "€")');
});

test("a child that dies gives no answer, and the next file gets a new child", async () => {
  const program = `process.on("message", ({ id, file }) =>
    file.text === "fatal" ? process.exit(1) : process.send({ id, result: { doc: file.text } }));`;
  const parser = new ParserProcess(join(makeTree({ "child.cjs": program }), "child.cjs"));
  expect(await parser.parse("facts", { ...FILE, text: "fatal" })).toBeUndefined();
  const answers = await Promise.all(["one", "two"].map((text) => parser.parse("facts", { ...FILE, text })));
  expect(answers).toEqual([{ doc: "one" }, { doc: "two" }]);
});

test("a child that cannot start gives no answer", async () => {
  expect(await new ParserProcess(join(makeTree(), "missing.js")).parse("facts", FILE)).toBeUndefined();
});
