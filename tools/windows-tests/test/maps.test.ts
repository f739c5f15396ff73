import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listTree, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { cliScript, onDriveC, runHelper, toWindows } from "../src/machine.js";
import { makeOnLinux, makeOnWindows, type Project, SHOP, withCrlf } from "../src/projects.js";

const TOTAL = "src/cart/total.ts";
const CART_MAP = "src/cart/.pi-map.md";
const EDITED = { [TOTAL]: `${SHOP[TOTAL]}export function discount() {}\n` };

async function mapsOnLinux(files) {
  const linux = makeOnLinux(files);
  await linux.ask("init");
  return readArtifacts(linux.dir);
}

async function makeMapped(files = SHOP) {
  const windows = makeOnWindows(files);
  await windows.ask("init");
  return windows;
}

const runWhileHeld = ({ dir }: Project, how: string, path: string, ...args: string[]) =>
  runHelper("hold-open.mjs", [how, path, toWindows(cliScript()), ...args], { cwd: dir });

test("init maps a tree with CRLF as Linux maps it with LF, and clean takes all of it back", async () => {
  // A file of this size is parsed in a child process.
  const large = Array.from(
    { length: 3000 },
    (_, at) => `export function step${at}() {}\n${"// So far, so good.\n".repeat(9)}`,
  );
  const files = { ...SHOP, "src/steps/all.ts": large.join("") };
  const [windows, linux] = [makeOnWindows(withCrlf(files)), makeOnLinux(files)];
  expect(await windows.ask("init")).toEqual(await linux.ask("init"));
  const artifacts = readArtifacts(windows.dir);
  expect(artifacts).toEqual(readArtifacts(linux.dir));
  expect(artifacts[CART_MAP]).toMatch(/Carts.*tax rules/s);
  expect(artifacts["src/steps/.pi-map.md"]).toContain("step1");
  expect(Object.keys(artifacts).filter((path) => /dist|old|draft/.test(path))).toEqual([]);

  // As git checks committed maps out.
  writeFiles(windows.dir, withCrlf(artifacts));
  expect(await windows.ask("validate")).toMatchObject({ ok: true });
  await windows.ask("clean");
  expect(listTree(windows.dir)).toEqual(Object.keys(files).sort());
});

test("validate finds an edit, and patch takes its path however Windows lets it be written", async () => {
  const [windows, linux] = [await makeMapped(), makeOnLinux()];
  await linux.ask("init");
  const spellings = [
    "src\\cart\\total.ts",
    ".\\SRC\\Cart\\TOTAL.ts",
    `${windows.root}\\src\\cart\\total.ts`,
    `${windows.root.toLowerCase().replaceAll("\\", "/")}/src/cart/total.ts`,
    `${windows.root.replace("C:", "/c").replaceAll("\\", "/")}/src/cart/total.ts`,
  ];
  for (const [at, spelling] of spellings.entries()) {
    for (const { dir } of [windows, linux])
      writeFiles(dir, { [TOTAL]: `${SHOP[TOTAL]}export function extra${at}() {}\n` });
    if (at === 0) expect(await windows.run(["validate"])).toEqual({ ...(await linux.run(["validate"])), status: 1 });
    expect(await windows.ask("patch", spelling), spelling).toEqual(await linux.ask("patch", TOTAL));
    expect(readText(windows.dir, CART_MAP)).toContain(`extra${at}`);
  }
  for (const { dir } of [windows, linux]) rmSync(join(dir, "src/café/crème.ts"));
  const fromElsewhere = await windows.run(["-C", windows.root.toLowerCase(), "patch"], { cwd: onDriveC() });
  expect(fromElsewhere).toEqual(await linux.run(["patch"]));
  expect(readArtifacts(windows.dir)).toEqual(readArtifacts(linux.dir));
  expect(await windows.run(["patch", "D:\\other\\a.ts"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("outside"),
  });
});

test("files whose names differ only in case are both mapped, and each is found by its own", async () => {
  const files = { "src/Cart.ts": "export class Cart {}\n", "src/cart.ts": "export function fill() {}\n" };
  const windows = await makeMapped(files);
  expect(readArtifacts(windows.dir)).toEqual(await mapsOnLinux(files));
  expect((await windows.ask("outline", "src\\cart.ts", "src\\Cart.ts")).files).toMatchObject([
    { path: "src/cart.ts", symbols: [{ name: "fill" }] },
    { path: "src/Cart.ts", symbols: [{ name: "Cart" }] },
  ]);
});

test("a directory whose name changes only in case keeps its pair", async () => {
  const text = "export function fill() {}\n";
  const windows = await makeMapped({ "src/cart/a.ts": text });
  const expected = await mapsOnLinux({ "src/Cart/a.ts": text });
  renameSync(join(windows.dir, "src/cart"), join(windows.dir, "src/Cart"));
  // As a checkout leaves committed maps.
  writeFiles(windows.dir, expected);
  await windows.ask("patch");
  expect(readArtifacts(windows.dir)).toEqual(expected);
});

test("a repository is mapped where git is not installed", async () => {
  const files = { ...SHOP, ".git/HEAD": "ref: refs/heads/main\n" };
  expect(readArtifacts((await makeMapped(files)).dir)).toEqual(await mapsOnLinux(files));
});

test("the top of a drive is never mapped", async () => {
  const { status, stderr } = await makeOnWindows({}).run(["init", "c:\\"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("the top of the file system")]);
});

test("a map that another program has open for a moment is replaced", async () => {
  const windows = await makeMapped();
  writeFiles(windows.dir, EDITED);
  expect(await runWhileHeld(windows, "briefly", CART_MAP, "patch", TOTAL)).toMatchObject({
    status: 0,
    stderr: "Let go.\n",
  });
  expect(readArtifacts(windows.dir)).toEqual(await mapsOnLinux({ ...SHOP, ...EDITED }));
});

test.each(["throughout", "exclusively"])(
  "a map that is held %s stays whole, and the next patch mends it",
  async (how) => {
    const windows = await makeMapped();
    const before = readText(windows.dir, CART_MAP);
    writeFiles(windows.dir, EDITED);
    const { status, stderr } = await runWhileHeld(windows, how, CART_MAP, "patch", TOTAL);
    expect([status, stderr]).toEqual([2, expect.stringContaining("another program has the file open")]);
    expect(readText(windows.dir, CART_MAP)).toBe(before);
    await windows.ask("patch", "api\\stock.py");
    expect(readArtifacts(windows.dir)).toEqual(await mapsOnLinux({ ...SHOP, ...EDITED }));
  },
);

test("a source file that another program has locked is reported, and read by the next patch", async () => {
  const windows = makeOnWindows();
  const { status, stderr } = await runWhileHeld(windows, "exclusively", TOTAL, "init");
  expect([status, stderr]).toEqual([0, expect.stringContaining(TOTAL)]);
  await windows.ask("patch");
  expect(readArtifacts(windows.dir)).toEqual(await mapsOnLinux(SHOP));
});

test("runs at the same time take turns", async () => {
  const windows = makeOnWindows();
  await Promise.all([windows.ask("init"), windows.ask("init"), windows.ask("refs", "taxOn")]);
  expect(readArtifacts(windows.dir)).toEqual(await mapsOnLinux(SHOP));
});
