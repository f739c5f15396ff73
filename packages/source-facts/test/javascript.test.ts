// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are source code
import { describe, expect, test } from "vitest";
import { listLabels, listSymbols, readSample } from "./read-sample.js";

describe("symbols", () => {
  const read = async (path: string, ...lines: string[]): Promise<string[]> => {
    const facts = await readSample(path, ...lines);
    expect(facts.problem).toBeUndefined();
    return listSymbols(facts);
  };

  test("TypeScript declarations", async () => {
    const symbols = await read(
      "session.ts",
      "/** Starts a session. It lasts a day. */",
      "export function create(user: User): Session;",
      "export function create(user: User, ttl = 5): Session { return /[}'`]/.test(`${ { a: '}' }.a }`); }",
      "const verify = async <T>({ id = 'x', ...rest }: Token, /* why */ mode: Mode = 'fast'): Promise<T> => {};",
      "export const LIMIT: number = 10, { a, b: [c] } = load();",
      "export interface Session<T> extends Base {}",
      "type Id = string;",
      "/** Keeps sessions. */",
      "@Injectable()",
      "export abstract class Store extends mix(Base, 'x') implements Closable {",
      "  constructor(@Inject() private db: Db) { super(); }",
      "  @Memo() find({ id }: Query): Session { return this.#a; }",
      "  close = () => {};",
      "  #a; private drop() {} get size() { return 1; }",
      "}",
      "export namespace Ids { export function next() {} const hidden = 1; }",
      "export { verify as check };",
    );
    expect(symbols).toEqual([
      "2 +function create | create(user: User): Session | Starts a session",
      "3 +function create | create(user: User, ttl?): Session",
      "4 +function check | check<T>({ id, ...rest }: Token, mode?: Mode): Promise<T>",
      "5 +constant LIMIT | const LIMIT: number",
      "5 +constant a | const a",
      "5 +constant c | const c",
      "6 +type Session | interface Session<T> extends Base",
      "7 -type Id | type Id",
      "10 +class Store | class Store extends mix(…) implements Closable | Keeps sessions",
      "11 -method Store.constructor | constructor(db: Db)",
      "12 +method Store.find | find({ id }: Query): Session",
      "13 +method Store.close | close()",
      "14 -method Store.drop | drop()",
      "14 +method Store.size | get size()",
      "16 +module Ids | namespace Ids",
      "16 +function Ids.next | next()",
      "16 -constant Ids.hidden | const hidden",
    ]);
  });

  test("re-exports", async () => {
    const lines = ['export * from "./a";', 'export * as b from "./b";', 'export { default as C } from "./c";'];
    expect(await read("index.ts", ...lines, 'import { d } from "./d";', "export { d };")).toEqual([
      "1 +reexport * | * from ./a",
      "2 +reexport b | b from ./b",
      "3 +reexport C | C from ./c",
      "5 +reexport d | d from ./d",
    ]);
  });

  test("default exports, JSX and Flow", async () => {
    expect(await read("user-card/index.jsx", "export default ({ user }) => <p a={1}>Don't {user}</p>;")).toEqual([
      "1 +function userCard | userCard({ user })",
    ]);
    expect(await read("a.tsx", "const Card = memo((p: P) => <i b={2} />);", "export default connect(Card);")).toEqual([
      "1 +function Card | Card(p: P)",
    ]);
    expect(await read("a.js", "export type A = {| a: 1 |};", "export function f(a: ?A): void {}")).toEqual([
      "1 +type A | type A",
      "2 +function f | f(a: ?A): void",
    ]);
  });

  test("CommonJS", async () => {
    const symbols = await read(
      "cart.js",
      'const fs = require("fs");',
      "function Cart() {}",
      "Cart.prototype.add = function (item) {};",
      "module.exports = { Cart, total(cart) {}, tax: require('./tax') };",
      "exports.empty = () => {};",
    );
    expect(symbols).toEqual([
      "2 +function Cart | Cart()",
      "3 +method Cart.add | add(item)",
      "4 +function total | total(cart)",
      "4 +reexport tax | tax from ./tax",
      "5 +function empty | empty()",
    ]);
    expect(await read("old.js", "(function () {", "  function go() {}", "  module.exports = go;", "})();")).toEqual([
      "2 +function go | go()",
    ]);
  });

  test("ambient declarations", async () => {
    const lines = ["declare const VERSION: string;", 'declare module "cart" { function add(a: 1): void }'];
    expect(await read("env.d.ts", ...lines, "declare global { interface Window {} }")).toEqual([
      "1 +constant VERSION | const VERSION: string",
      "2 +module cart | module cart",
      "2 +function add | add(a: 1): void",
      "3 +type Window | interface Window",
    ]);
  });

  test("components", async () => {
    const vue = ["<template><p>it's</p></template>", "<!-- <script>no(</script> -->", '<script setup lang="ts">'];
    expect(await read("user-card.vue", ...vue, "function save(id: Id) {}", "</script>")).toEqual([
      "1 +class UserCard | component UserCard",
      "4 -function save | save(id: Id)",
    ]);
    expect(await read("Nav.svelte", "<script module>export let a</script><script>let b</script>")).toEqual([
      "1 +class Nav | component Nav",
      "1 +constant a | let a",
      "1 -constant b | let b",
    ]);
    const json = '<script type="application/ld+json">{ "a": 1, "b": 2 }</script>';
    expect(await read("Page.astro", "--- ", "export interface Props {}", "---", json)).toEqual([
      "1 +class Page | component Page",
      "2 +type Props | interface Props",
    ]);
  });
});

test("imports are found in code only", async () => {
  const { imports, entry } = await readSample(
    "cli.tsx",
    "#!/usr/bin/env node",
    'import a from "./a.js"; import "./b.css"; export * from "c";',
    '// import d from "./d"',
    "const text = `require('./e')`, list = Array.from('f'), note = <p>taken from \"g\"</p>;",
    'function load() { return [import("./h"), require("./i"), new URL("./j.ts", import.meta.url)]; }',
  );
  expect(imports.map(({ specifier }) => specifier)).toEqual(["./a.js", "./b.css", "c", "./h", "./i", "./j.ts"]);
  expect(entry).toBe(true);
});

test.each([
  ['/** Prices a cart. */\nimport "a";', "Prices a cart"],
  ["// Copyright 2020 Acme\n\n// Prices a cart.\n\nconst a = 1;", "Prices a cart"],
  ["/**\n * Copyright 2020 Acme\n * @fileoverview Prices a cart.\n */\nconst a = 1;", "Prices a cart"],
  ["/**\n * A price.\n * @typedef {number} Price\n */\n\nconst a = 1;", undefined],
  ["/** Adds tax. */\nexport function tax() {}", undefined],
  ['/*\n\tMIT License\n\tAuthor Acme\n*/\n\n"use strict";', undefined],
  ['/* eslint-disable no-console */\n// needed for old browsers\nimport "a";', undefined],
  ['// import old from "old";\n\nconst a = 1;', undefined],
])("the module doc of %j", async (text, doc) => expect((await readSample("a.ts", text)).doc).toBe(doc));

test("labels", async () => {
  const facts = await readSample(
    "src/main.ts",
    'program.command("serve <dir>").description("Serves a folder.").option("-p, --port <n>");',
    'host.registerCommand("undo", { description: "Takes it back" });',
    'if (arg === "--dry-run") spawn("git", ["--no-pager"], process.env.GIT_HOME);',
    'app.get("/users/:id", show); client.post("/elsewhere", body);',
    'const TOPICS = { environment: "a", "exit-codes": "b" } as const;',
    "enum Level { Quiet }",
    "export interface ServeOptions { host: string }",
    "export interface User { name: string }",
  );
  expect(listLabels(facts)).toEqual([
    "command serve | Serves a folder",
    "command undo | Takes it back",
    "flag --port",
    "flag --dry-run",
    "env GIT_HOME",
    "key environment",
    "key exit-codes",
    "key Quiet",
    "key host",
  ]);
  const suite = await readSample("a.test.ts", 'describe("cart totals", () => { app.get("/x", show); });');
  expect(listLabels(suite)).toEqual(["heading cart totals"]);
});

test("a half-written file keeps its other declarations and its imports", async () => {
  const facts = await readSample(
    "a.ts",
    'import { a } from "./a";',
    "export function before(x: number) {}",
    "export function broken(x: {",
    "/** Comes last. */",
    "export class After {}",
  );
  expect(facts.problem).toMatch(/^syntax error at line 5: /);
  expect(facts.imports).toEqual([{ specifier: "./a", bindings: [{ name: "a" }] }]);
  expect(listSymbols(facts)).toEqual([
    "2 +function before | before(x: number)",
    "3 +function broken | broken(…)",
    "5 +class After | class After | Comes last",
  ]);
});

test.each([
  ["a.ts", "<T>(", "1"],
  ["a.ts", "<T>(a = ", "1"],
  ["a.tsx", "async <T,>(a = ", "1 1"],
  ["a.ts", "f<T>(", "1 1"],
  ["a.tsx", "a < (b = ", "1"],
])(
  "in %s, nested `%s`, which Babel reads twice at each level, costs one declaration's detail",
  async (path, open, core) => {
    const deep = `export const deep = ${open.repeat(60)}${core}${")".repeat(60)};`;
    const facts = await readSample(path, `export function before() {}\n${deep}\nexport function after() {}\n`);
    expect(facts.problem).toBe("nested too deeply to parse");
    expect(facts.symbols.map(({ name }) => name)).toEqual(["before", "deep", "after"]);
  },
);

test("a few levels of such nesting are read in full", async () => {
  const facts = await readSample("a.ts", "export const cast = <A>(<B>(<C>(<D>(value))));");
  expect(facts.problem).toBeUndefined();
});

test("very deep nesting costs one declaration's detail", async () => {
  const facts = await readSample("a.ts", `export const deep = ${"[\n".repeat(50_000)}${"]".repeat(50_000)};`);
  expect(facts.problem).toBe("nested too deeply to parse");
  expect(listSymbols(facts)).toEqual(["1 +constant deep | const deep"]);
});
