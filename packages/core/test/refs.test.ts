// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are source code
import { estimateTokens } from "@project-map/core-model";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { reportRefs } from "../src/host.js";
import { outline, refs } from "../src/index.js";

/** A line for each use, with `?` after one that matches by name alone. */
async function usesOf(cwd, name, definedIn) {
  const { uses } = await refs({ cwd, name, definedIn });
  return uses.map((use) => `${use.path}:${use.line}${use.in ? ` ${use.in}` : ""}${use.certain ? "" : " ?"}`);
}

const lines = (...all) => `${all.join("\n")}\n`;

describe("scripts", () => {
  it("follows re-exports, aliases, namespaces and default exports", async () => {
    const cwd = makeRepo({
      "src/cart.ts": lines("export function total() {}", "export default total;"),
      "src/index.ts": lines('export { total as sum } from "./cart.js";', 'export * from "./cart.js";'),
      "src/a.ts": lines('import { sum as add } from "./index.js";', "export function a() {", "  return add();", "}"),
      "src/b.ts": lines('import * as shop from "./index.js";', "export const b = shop.total();"),
      "src/c.ts": lines('import anything from "./cart.js";', "export const c = anything();"),
      "src/d.js": lines('const { total } = require("./cart.js");', "function d() {", "  return `${total()}`;", "}"),
    });
    expect(await usesOf(cwd, "total")).toEqual([
      "src/a.ts:1",
      "src/a.ts:3 a",
      "src/b.ts:2 b",
      "src/c.ts:1",
      "src/c.ts:2 c",
      "src/cart.ts:2",
      "src/d.js:1",
      "src/d.js:3 d",
      "src/index.ts:1",
    ]);
    expect((await refs({ cwd, name: "sum" })).definitions).toMatchObject([{ path: "src/cart.ts", name: "total" }]);
  });

  it("marks what only shares the name, and leaves out comments, prose, keys and locals", async () => {
    const cwd = makeRepo({
      "cart.ts": lines("export function total() {}"),
      "a.ts": lines(
        'import { total } from "./cart.js";',
        "// total is slow",
        'export const text = "the total is due";',
        "export const keys = { total: 1 };",
        "export function shadowed(total: number) {",
        "  return total;",
        "}",
        "export const unknown = (cart) => cart.total();",
        String.raw`export const after = [/\/*/, "//", total()];`,
      ),
      "b.ts": lines('import { total } from "other-package";'),
      "page.html": lines("<p>{{ total }}</p>"),
      "README.md": lines("Call total."),
    });
    expect(await usesOf(cwd, "total")).toEqual([
      "a.ts:1",
      "a.ts:9 after",
      "a.ts:8 unknown ?",
      "b.ts:1 ?",
      "page.html:1 ?",
    ]);
  });

  it("ties a method by declared types, and counts overrides and implementations", async () => {
    const cwd = makeRepo({
      "store.ts": lines("export class Store {", "  save() {}", "}", "export class Draft {", "  save() {}", "}"),
      "disk.ts": lines(
        'import { Store } from "./store.js";',
        "export class Disk extends Store {",
        "  save() {",
        "    super.save();",
        "  }",
        "}",
      ),
      "app.ts": lines(
        'import { Disk } from "./disk.js";',
        'import { Draft, type Store } from "./store.js";',
        "export class App {",
        "  constructor(private store: Store) {}",
        "  run(other) {",
        "    this.store.save();",
        "    const disk = new Disk();",
        "    disk.save();",
        "    new Draft().save();",
        "    other.save();",
        "  }",
        "}",
      ),
    });
    expect(await usesOf(cwd, "Store.save")).toEqual([
      "app.ts:6 App.run",
      "app.ts:8 App.run",
      "disk.ts:3 Disk.save",
      "disk.ts:4 Disk.save",
      "app.ts:10 App.run ?",
    ]);
    // A call through the base may run the override, but `super` never does.
    expect(await usesOf(cwd, "Disk#save()")).toEqual(["app.ts:8 App.run", "app.ts:6 App.run ?", "app.ts:10 App.run ?"]);
  });
});

describe("other languages", () => {
  it.each([
    {
      language: "Python",
      name: "Cart.total",
      files: {
        "shop/__init__.py": lines("from .cart import Cart as Basket"),
        "shop/cart.py": lines("class Cart:", "    def total(self):", '        """The total."""'),
        "app.py": lines(
          "import shop",
          "class Gift(shop.Basket):",
          "    def total(self):",
          "        pass",
          "def run(x):",
          "    cart = shop.Basket()",
          '    print(f"{cart.total()}")',
          "    x.total()",
        ),
      },
      uses: ["app.py:3 Gift.total", "app.py:7 run", "app.py:8 run ?"],
    },
    {
      language: "Go",
      name: "Store.Save",
      files: {
        "go.mod": lines("module example.com/shop"),
        "store/store.go": lines("package store", "type Store interface {", "\tSave(id string) error", "}"),
        "store/copy.go": lines(
          "package store",
          "func Copy(s Store) {",
          '\ts.Save("a")',
          "}",
          "func Open() (Store, error) { return nil, nil }",
        ),
        "disk/disk.go": lines(
          "package disk",
          "type Disk struct{}",
          "func (d *Disk) Save(id string) error { return nil }",
        ),
        "main.go": lines(
          "package main",
          'import db "example.com/shop/store"',
          "func main() {",
          "\ts, err := db.Open()",
          '\ts.Save("b")',
          "}",
        ),
      },
      uses: ["disk/disk.go:3 Disk.Save", "main.go:5 main", "store/copy.go:3 Copy"],
    },
    {
      language: "Rust",
      name: "Store::save",
      files: {
        "Cargo.toml": lines("[package]", 'name = "shop"'),
        "src/lib.rs": lines("mod store;", "mod disk;", "pub use store::Store;"),
        "src/store.rs": lines("pub trait Store {", "    fn save(&self);", "}"),
        "src/disk.rs": lines(
          "use crate::Store;",
          "pub struct Disk;",
          "impl Store for Disk {",
          "    fn save(&self) {}",
          "}",
          "fn run<'a>(store: &'a dyn crate::store::Store) {",
          "    store.save();",
          "}",
        ),
      },
      uses: ["src/disk.rs:4 Disk.save", "src/disk.rs:7 run"],
    },
    {
      language: "Java and Kotlin",
      name: "Store.save",
      files: {
        "src/shop/Store.java": lines("package shop;", "public interface Store {", "  void save();", "}"),
        "src/shop/Disk.java": lines(
          "package shop;",
          "class Disk implements Store {",
          "  public void save() {}",
          "  void run() { save(); }",
          "}",
        ),
        "src/app/App.kt": lines(
          "package app",
          "import shop.Store",
          "class App(val store: Store) {",
          "  fun run() = store.save()",
          "}",
        ),
      },
      uses: ["src/app/App.kt:4 App.run", "src/shop/Disk.java:3 Disk.save", "src/shop/Disk.java:4 Disk.run"],
    },
    {
      language: "C#",
      name: "IStore.Save",
      files: {
        "Data/IStore.cs": lines("namespace Shop.Data;", "public interface IStore {", "  void Save();", "}"),
        "Web/App.cs": lines(
          "using Shop.Data;",
          "namespace Shop.Web;",
          "public class App {",
          "  private readonly IStore _store;",
          "  public void Run() { _store.Save(); }",
          "}",
        ),
      },
      uses: ["Web/App.cs:5 App.Run"],
    },
    {
      language: "C",
      name: "total",
      files: {
        "cart.h": lines("int total(void);"),
        "cart.c": lines('#include "cart.h"', "int total(void) { return 0; }"),
        "main.c": lines('#include "cart.h"', "int main(void) {", "  return total(); /* total */", "}"),
      },
      uses: ["main.c:3 main"],
    },
    {
      language: "C++",
      name: "Cart::Total",
      files: {
        "cart.hpp": lines("class Cart {", " public:", "  int Total();", "};"),
        "cart.cpp": lines('#include "cart.hpp"', "int Cart::Total() { return 0; }"),
        "main.cpp": lines('#include "cart.hpp"', "int run(Cart* cart) {", "  return cart->Total();", "}"),
      },
      uses: ["main.cpp:3 run"],
    },
    {
      language: "Ruby",
      name: "Cart#empty?",
      files: {
        "app/cart.rb": lines(
          "class Cart",
          "  def empty?; end",
          "  def label",
          '    "#{empty?}" # empty?',
          "  end",
          "end",
        ),
        "app/shop.rb": lines("class Shop", "  def run(list)", "    Cart.new.empty?", "    list.empty?", "  end", "end"),
      },
      uses: ["app/cart.rb:4 Cart.label", "app/shop.rb:3 Shop.run", "app/shop.rb:4 Shop.run ?"],
    },
    {
      language: "PHP",
      name: "Cart->total",
      files: {
        "src/Cart.php": lines("<?php", "namespace Shop;", "class Cart {", "  public function total() {}", "}"),
        "src/Web/App.php": lines(
          "<?php",
          "namespace Shop\\Web;",
          "use Shop\\Cart as Basket;",
          "class App {",
          "  public function __construct(private Basket $cart) {}",
          "  public function run() { return $this->cart->total(); }",
          "}",
        ),
      },
      uses: ["src/Web/App.php:6 App.run"],
    },
    {
      language: "Swift",
      name: "Cart.total",
      files: {
        "Sources/Shop/Cart.swift": lines("struct Cart {", "  func total() -> Int { 0 }", "}"),
        "Sources/Shop/Label.swift": lines("func label(cart: Cart) -> String {", '  "\\(cart.total())"', "}"),
      },
      uses: ["Sources/Shop/Label.swift:2 label"],
    },
    {
      language: "Dart",
      name: "Cart.total",
      files: {
        "lib/cart.dart": lines("class Cart {", "  int total() => 0;", "}"),
        "lib/app.dart": lines("import 'cart.dart';", "String label(Cart cart) {", "  return '${cart.total()}';", "}"),
      },
      uses: ["lib/app.dart:3 label"],
    },
    {
      language: "Bash",
      name: "greet",
      files: {
        "lib.sh": lines("greet() { :; }"),
        "run.sh": lines("source ./lib.sh", "# greet", "main() {", '  echo "$(greet)"', "}"),
      },
      uses: ["run.sh:4 main"],
    },
  ])("$language", async ({ name, files, uses }) => {
    expect(await usesOf(makeRepo(files), name)).toEqual(uses);
  });
});

describe("the answer", () => {
  const FILES = {
    "src/json.ts": lines("/** Reads JSON. */", "export function parse(text: string) {", "}"),
    "src/yaml.ts": lines("export function parse() {}", "export function createSession() {}"),
    "src/a.ts": lines('import { parse } from "./json.js";', 'export const a = () => parse("1");'),
    "src/b.ts": lines('import { parse } from "./yaml.js";', "parse();", "url.parse();"),
  };

  it("lists each definition of an ambiguous name with its own uses", async () => {
    const cwd = makeRepo(FILES);
    expect(reportRefs(await refs({ cwd, name: "parse" }))).toMatchInlineSnapshot(`
      "parse: 2 definitions, 4 uses in 2 files, 1 by name alone.
      src/json.ts:1-3 function parse(text: string)
      src/yaml.ts:1 function parse()

      Uses of parse of src/json.ts:
      src/a.ts
       2 in a: export const a = () => parse("1");

      Uses of parse of src/yaml.ts:
      src/b.ts
       2: parse();

      By name alone, so perhaps something else:
      src/b.ts
       3: url.parse();"
    `);
    expect(await usesOf(cwd, "parse", "src/json.ts")).toEqual(["src/a.ts:1", "src/a.ts:2 a", "src/b.ts:3 ?"]);
    expect(await usesOf(cwd, "json.parse")).toEqual(["src/a.ts:1", "src/a.ts:2 a", "src/b.ts:3 ?"]);
  });

  it.each([
    ["craeteSession", "createSession"],
    ["create_session", "createSession"],
    ["pars", "parse"],
    ["Nothing.parse", "parse"],
  ])("offers the nearest name for %s", async (name, nearest) => {
    const result = await refs({ cwd: makeRepo(FILES), name });
    expect(result.definitions).toEqual([]);
    expect(reportRefs(result)).toMatch(new RegExp(`^No declaration of ${name} was found.* Nearest: ${nearest}\\.`));
  });

  it("quotes only the likely ones among many matches by name alone", async () => {
    const cwd = makeRepo({
      "store.py": lines("class DiskStore:", "    def close(self):", "        pass"),
      "files.py": `def tidy(file):\n${"    file.close()\n".repeat(10)}`,
      "shop.py": lines("def stop(app):", "    app.store.close()", '    app.send("close")'),
    });
    expect(
      reportRefs(await refs({ cwd, name: "DiskStore.close" }))
        .split("\n")
        .slice(3),
    ).toEqual([
      "By name alone, so perhaps something else:",
      "shop.py",
      " 2 in stop: app.store.close()",
      "",
      "Less likely, also by name alone:",
      "files.py: 2, 3, 4, 5, 6, 7, 8, 9; 2 more",
      "shop.py: 3",
    ]);
  });

  it("cuts the text for 5,000 uses and says so, and keeps them all as data", async () => {
    const user = `import { log } from "./log.js";\n${"log(1);\n".repeat(24)}`;
    const users = Array.from({ length: 200 }, (_, at) => [`src/user${at}.ts`, user]);
    const cwd = makeRepo({ "src/log.ts": "export function log() {}\n", ...Object.fromEntries(users) });
    const result = await refs({ cwd, name: "log" });
    expect(result.uses.filter(({ certain }) => certain)).toHaveLength(5000);
    for (const budget of [300, 4000]) {
      const text = reportRefs(result, budget);
      expect(estimateTokens(text)).toBeLessThanOrEqual(budget);
      expect(text).toMatch(/Cut: .*\d+ uses in \d+ files.*--json/);
    }
  });

  it("gives the same lines for UTF-16 and CRLF, and sees an edit at once", async () => {
    const cwd = makeRepo(FILES);
    const clean = await refs({ cwd, name: "parse" });
    writeFiles(cwd, {
      "src/a.ts": Buffer.from(`\ufeff${FILES["src/a.ts"].replaceAll("\n", "\r\n")}`, "utf16le"),
      "src/json.ts": FILES["src/json.ts"].replaceAll("\n", "\r\n"),
    });
    expect(await refs({ cwd, name: "parse" })).toEqual(clean);
    writeFiles(cwd, { "src/a.ts": "" });
    expect(await usesOf(cwd, "json.parse")).toEqual(["src/b.ts:3 ?"]);
  });

  it("shows no secret", async () => {
    const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
    const cwd = makeRepo({
      ...FILES,
      ".env": "parse=hunter2\n",
      "id.pem": "parse hunter2\n",
      "src/c.ts": `parse("${token}");\n`,
    });
    const text = JSON.stringify(await refs({ cwd, name: "parse" }));
    expect(text).toContain("src/c.ts");
    for (const hidden of [token, "hunter2", ".env", "id.pem"]) expect(text).not.toContain(hidden);
  });

  it.each([
    [{ name: " " }, /No name is given/],
    [{ name: "a".repeat(50_000) }, /not a name/],
    [{ name: "parse", definedIn: "../other" }, /outside the mapped root/],
    [{ name: "parse", definedIn: "json.ts" }, /does not exist.*Did you mean src\/json\.ts/],
  ])("refuses bad options (%#)", async (options, message) => {
    await expect(refs({ cwd: makeRepo(FILES), ...options })).rejects.toMatchObject({
      code: "usage",
      message: expect.stringMatching(message),
    });
  });
});

describe("a file whose text says more than its name", () => {
  it("finds what generated code declares, beside the schema that it was made from", async () => {
    const cwd = makeRepo({
      "go.mod": "module shop\n",
      "cart.proto": lines("message Cart {}"),
      "pb/cart.pb.go": lines("// Code generated by protoc. DO NOT EDIT.", "package pb", "type Cart struct{}"),
      "web/show.go": lines("package web", 'import "shop/pb"', "func Show(cart *pb.Cart) {}"),
    });
    const { definitions } = await refs({ cwd, name: "Cart" });
    expect(definitions.map(({ path, line }) => `${path}:${line}`)).toEqual(["cart.proto:1", "pb/cart.pb.go:3"]);
    expect(await usesOf(cwd, "Cart")).toEqual(["web/show.go:3 Show"]);
    expect((await outline({ cwd, files: ["pb/cart.pb.go"] })).files[0]?.symbols).toMatchObject([{ name: "Cart" }]);
  });

  it("reads a message in a header by the rules of Objective-C", async () => {
    const cwd = makeRepo({
      "Cart.h": lines("@interface Cart : NSObject", "- (int)total;", "@end", "int sum(Cart *c) { return [c total]; }"),
    });
    expect(await usesOf(cwd, "Cart.total")).toEqual(["Cart.h:4 sum ?"]);
  });
});

describe("C++ methods that run without their name", () => {
  it("lists the calls of an object and the making of one", async () => {
    const cwd = makeRepo({
      "load.hpp": lines("struct Load {", "  Load(int size);", "  int operator()(int day);", "};"),
      "menu.cpp": lines('#include "load.hpp"', "int menu() {", "  Load load(2);", "  return load(3);", "}"),
    });
    expect(await usesOf(cwd, "Load::operator()")).toEqual(["menu.cpp:4 menu"]);
    expect(await usesOf(cwd, "Load::Load")).toEqual(["menu.cpp:3 menu"]);
  });
});

describe("names with a sign", () => {
  it("finds Ruby's and PHP's with the sign or without it", async () => {
    const cwd = makeRepo({
      "lid.rb": lines("class Lid", "  def initialize = @size = 1", "  def grow = @size + 1", "end"),
      "jar.php": lines(
        "<?php",
        "class Jar {",
        "  static $count = 0;",
        "  function run() { return self::$count; }",
        "}",
      ),
    });
    for (const name of ["Lid.size", "Lid.@size"]) expect(await usesOf(cwd, name)).toContain("lid.rb:3 Lid.grow");
    for (const name of ["Jar::count", "Jar::$count"]) expect(await usesOf(cwd, name)).toEqual(["jar.php:4 Jar.run"]);
  });
});

describe("an operator", () => {
  it.each([
    ["a.py", "class Box:\n    def __add__(self, o): ...\n    def add(self): ...\n", "__add__"],
    ["a.rb", "class Box\n  def +(o); end\n  def add; end\nend\n", "+"],
    ["a.kt", "class Box {\n  operator fun plus(o: Box) = o\n  fun add() = 1\n}\n", "plus"],
    ["a.cpp", "struct Box {\n  Box operator+(Box o);\n  int add();\n};\n", "operator+"],
    ["a.php", "<?php class Box {\n  function __toString() {}\n  function add() {}\n}\n", "__toString"],
  ])("in %s is not said to be unused", async (path, text, name) => {
    const cwd = makeRepo({ [path]: text });
    expect((await refs({ cwd, name: `Box.${name}` })).definitions).toMatchObject([{ runsUnnamed: true }]);
    expect((await refs({ cwd, name: "Box.add" })).definitions[0]).not.toHaveProperty("runsUnnamed");
  });
});
