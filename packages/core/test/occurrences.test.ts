import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { reportOutline, reportRefs } from "../src/host.js";
import { context, impact, init, outline, patch, refs } from "../src/index.js";

const lines = (...all) => `${all.join("\n")}\n`;
const STORE = ".pi-project-map/cache/occurrences";
const SHOP = {
  "cart.ts": lines("export interface Cart {", "  owner: string;", "}", "export const load = (): Cart[] => [];"),
  "pay.ts": lines('import { load } from "./cart";', "export const payers = () => load().map((cart) => cart.owner);"),
  "other.ts": lines("export const unrelated = () => 1;"),
};

const usesOf = async (cwd, name) =>
  (await refs({ cwd, name })).uses.map(({ path, line, certain }) => `${path}:${line}${certain ? "" : " ?"}`);
const listStored = (cwd) =>
  readdirSync(join(cwd, STORE)).map((name) => `${name} ${statSync(join(cwd, STORE, name), { bigint: true }).mtimeNs}`);

it("reads no body for init or patch, and each body once for queries", async () => {
  const cwd = makeRepo(SHOP);
  await init({ cwd });
  writeFiles(cwd, { "other.ts": "export const unrelated = () => 2;\n" });
  await patch({ cwd });
  expect(readdirSync(join(cwd, STORE, ".."))).not.toContain("occurrences");
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2"]);
  const stored = listStored(cwd);
  // The two files that have the name, and the language's library.
  expect(stored).toHaveLength(3);
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2"]);
  expect(listStored(cwd)).toEqual(stored);
});

it("sees at once an edit of a file that only gives a use its type", async () => {
  const cwd = makeRepo(SHOP);
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2"]);
  writeFiles(cwd, { "cart.ts": SHOP["cart.ts"].replace("Cart[]", "any[]") });
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2 ?"]);
});

it("gives the same answer from a damaged store, and writes through no link", async () => {
  const [cwd, elsewhere] = [makeRepo(SHOP), makeRepo({ "kept.txt": "kept" })];
  await usesOf(cwd, "Cart.owner");
  for (const name of readdirSync(join(cwd, STORE))) {
    writeFileSync(join(cwd, STORE, name), readFileSync(join(cwd, STORE, name)).subarray(0, 90));
  }
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2"]);
  rmSync(join(cwd, STORE), { recursive: true });
  mkdirSync(join(elsewhere, "empty"));
  symlinkSync(join(elsewhere, "empty"), join(cwd, STORE));
  expect(await usesOf(cwd, "Cart.owner")).toEqual(["pay.ts:2"]);
  expect(readdirSync(join(elsewhere, "empty"))).toEqual([]);
});

it("stores no string, and shows no default value that may be a secret", async () => {
  const token = `ghp_${"a1B2c3D4e5".repeat(4).slice(0, 36)}`;
  const cwd = makeRepo({
    "api.ts": lines(
      "export function open() {",
      `  function send(token = "${token}") { return { "${token}": "plain words" }; }`,
      "  return send;",
      "}",
    ),
  });
  const shown = JSON.stringify(await outline({ cwd, files: ["api.ts"] }));
  const stored = readdirSync(join(cwd, STORE)).map((name) => readFileSync(join(cwd, STORE, name), "utf8"));
  expect(shown).toContain("send(");
  expect(stored.join()).toContain('"send"');
  expect([shown, ...stored].join()).not.toMatch(/a1B2c3D4e5|plain words/);
});

const SESSION = lines(
  'import { defineStore } from "pinia";',
  "export enum Role { Guest, Admin }",
  "export class User {",
  "  private role: Role = Role.Guest;",
  "}",
  'export const useSession = defineStore("session", () => {',
  "  const tries = 0;",
  "  async function signIn(name: string): Promise<void> {",
  "    console.log(name, tries);",
  "  }",
  "  return { signIn };",
  "});",
);
const PAGE = lines(
  'import { useSession } from "./session";',
  "export const submit = () => useSession().signIn('ann');",
);

it("lists fields, enum members and nested functions, but no local", async () => {
  const cwd = makeRepo({ "session.ts": SESSION });
  expect(reportOutline(await outline({ cwd, files: ["session.ts"] })).split("\n")).toEqual([
    "session.ts: 12 lines, 7 declarations",
    "2 enum Role",
    " 2 constant Guest",
    " 2 constant Admin",
    "3-5 class User",
    " 4 role: Role",
    "6-12 const useSession",
    " 8-10 function signIn(name: string): Promise<void>",
  ]);
});

it("follows an edit of a field, or of a store's function, to code that never names what holds it", async () => {
  const cwd = makeRepo({ ...SHOP, "session.ts": SESSION, "page.ts": PAGE });
  writeFiles(cwd, {
    "cart.ts": SHOP["cart.ts"].replace("owner: string", "owner: number"),
    "session.ts": SESSION.replace("name, tries", "tries"),
  });
  const { declarations, affected } = await impact({ cwd });
  expect(declarations.map(({ name }) => name)).toEqual(["Cart", "Cart.owner", "useSession", "useSession.signIn"]);
  expect(affected.map(({ path, line, certain }) => [path, line, certain])).toEqual([
    ["page.ts", 2, true],
    ["pay.ts", 2, true],
  ]);
});

it("heads each sort of use with what is known of it", async () => {
  const cwd = makeRepo({
    "store.ts": lines(
      "export interface Store { save(): void }",
      "export class Disk implements Store { save() {} }",
      "export class Form { save(draft: boolean) {} send() {} }",
      "export interface Draft { save(): void; discard(): void }",
    ),
    "app.ts": lines(
      'import { Disk, type Draft, Form, type Store } from "./store";',
      "export function run(store: Store, either: Disk | Form, draft: Draft, other) {",
      "  new Disk().save();",
      "  store.save();",
      "  either.save();",
      "  draft.save();",
      "  other.save();",
      "}",
    ),
  });
  expect(reportRefs(await refs({ cwd, name: "Disk.save" })).split("\n")).toEqual([
    "Disk.save: 1 definition, 1 use in 1 file, 1 through another name, 1 possible, 1 by name alone.",
    "store.ts:2 Disk.save()",
    "",
    "Uses:",
    "app.ts",
    " 3 in run: new Disk().save();",
    "",
    "Uses through Store.save:",
    "app.ts",
    " 4 in run: store.save();",
    "",
    "Possible uses, where the name may also stand for something else:",
    "app.ts",
    " 5 in run: either.save();",
    "",
    "By name alone, so perhaps something else:",
    "app.ts",
    " 7 in run: other.save();",
  ]);
});

it("takes callees from calls, and not from comments or strings", async () => {
  const cwd = makeRepo({
    "old.ts": lines(
      "export function oldRebate(n: number) { return n; }",
      "export class Tax { apply(n: number) { return n; } }",
    ),
    "total.ts": lines(
      'import { oldRebate, type Tax } from "./old";',
      "export function grandTotal(n: number, tax: Tax) {",
      "  // This was oldRebate(n).",
      '  return tax.apply(n) + "oldRebate(n)";',
      "}",
    ),
  });
  const { related } = await context({ cwd, request: "grandTotal", source: true });
  expect(related.filter(({ relation }) => relation === "callee").map(({ name }) => name)).toEqual(["Tax.apply"]);
});

it.each(["NFC", "NFD"])("finds a name that the code writes in %s, however it is typed", async (form) => {
  const name = "calcular_comisión".normalize(form);
  const cwd = makeRepo({ "pay.py": lines(`def ${name}(n):`, "    return n", "", `${name}(1)`) });
  for (const typed of ["NFC", "NFD"]) expect(await usesOf(cwd, name.normalize(typed))).toEqual(["pay.py:4"]);
});
