import { describe, expect, it } from "vitest";
import { clip } from "../src/model/prose.js";
import { many, modelOf, rootOf, symbol } from "./build-input.js";

const command = (text, help?) => ({ kind: "command", text, help });
const type = (name, more = {}) => symbol(name, { kind: "class", ...more });
const method = (owner, name) => symbol(name, { kind: "method", owner });
const others = { "session.ts": { symbols: [symbol("createSession")] }, "password.ts": { symbols: [symbol("hash")] } };
const lineOf = (name, facts) => modelOf("src/auth", { ...others, [name]: facts }).files.find((f) => f.name === name);

describe("a role", () => {
  const manifest = { "package.json": { manifest: { ecosystem: "npm", name: "auth", description: "Signs users in" } } };
  const readme = { "README.md": { doc: "auth", lead: "Password and OAuth login" } };
  const front = { "index.ts": { doc: "This module provides the login flows" } };
  const crowd = many(6, (at) => [`step${at}.ts`, {}]);

  it.each([
    ["the manifest", { ...manifest, ...readme, ...front, ...others }, "Signs users in"],
    ["the README", { ...readme, ...front, ...others }, "Password and OAuth login"],
    ["the module comment", { ...front, ...others }, "The login flows"],
    ["a package's comment, however many files", { "__init__.py": { doc: "Login flows" }, ...crowd }, "Login flows"],
    ["Go's package comment", { "token.go": { doc: "Package auth signs users in" }, ...crowd }, "Signs users in"],
    ["the only file", { "__init__.py": {}, "jwt.py": { doc: "Signed tokens" } }, "Signed tokens"],
    ["the kind and the names", others, "Source: password.ts, session.ts"],
  ])("comes from %s", (_source, files, role) => {
    expect(modelOf("src/auth", files).role).toBe(role);
  });

  it.each([
    ["its namesake", { "auth.ts": { doc: "Checks one header" } }],
    ["the file that starts it", { "index.ts": { doc: "Mounts the login page" } }],
  ])("of a directory of many files is not the subject of %s", (_file, files) => {
    expect(modelOf("src/auth", { ...files, ...crowd }).role).toMatch(/^Source: .* and more$/);
  });

  it.each([
    { "index.ts": { doc: "This file should re-export only browser code" } },
    { "index.ts": { symbols: [symbol("a", { kind: "reexport" }), symbol("pin", { doc: "Copy of a function" })] } },
    { "index.ts": { doc: "The auth module" } },
    { "README.md": { lead: "This is a Next.js project bootstrapped with create-next-app" } },
    { README: { lead: "Generic single-database configuration" } },
    { "README.md": { lead: "This README would normally document whatever steps are necessary" } },
  ])("is not an instruction, a leftover, its own name or a scaffold's text: %j", (files) => {
    expect(modelOf("src/auth", { ...files, ...others }).role).toMatch(/^Source: /);
  });

  it("is that of the source folder which holds the code", () => {
    const tree = { "src/index.ts": { doc: "Talks to the server" }, "build.gradle.kts": {} };
    expect(rootOf(tree).role).toBe("Talks to the server");
  });

  it.each([
    ["tests/unit", "cart.test.ts", "Tests"],
    ["docs", "setup.md", "Documentation"],
    ["app/migrations", "0001_initial.py", "Migrations"],
    ["src/locales", "de.json", "Locales"],
    ["assets/i18n", "datepicker-pt-BR.js", "Locales"],
    ["src/migrations", "runner.py", "Source"],
    ["priv/gettext/de/LC_MESSAGES", "default.po", "Locales"],
    ["commons/lang/io", "Files.java", "Source"],
    ["src/i18n", "plural.ts", "Source"],
    ["deploy", "values.yaml", "Files"],
  ])("of %s names its kind", (dir, name, kind) => {
    expect(modelOf(dir, { [name]: {} }).role).toBe(`${kind}: ${name}`);
  });
});

describe("a file's purpose", () => {
  it.each([
    ["token.ts", { doc: "Issues signed tokens" }, "Issues signed tokens"],
    ["user.go", { symbols: [type("User", { doc: "User is a signed-in person" })] }, "A signed-in person"],
    ["login.go", { labels: [command("login", "Log in to an account")] }, "Log in to an account"],
    ["api.ts", { doc: "Server and website for https://example.com" }, "Server and website"],
    ["jwt.ts", { doc: "JSON Web Token https://example.com/rfc" }, "JSON Web Token"],
    ["engine.py", { doc: "This is the engine which crawls" }, "The engine which crawls"],
    ["NOTES.md", { doc: "Notes", lead: "gh is a tool" }, "gh is a tool"],
  ])("of %s is what its authors wrote", (name, facts, purpose) => {
    expect(lineOf(name, facts).purpose).toBe(purpose);
  });

  it.each([
    ["useApi.ts", { symbols: [symbol("useApi")] }],
    ["codec.ts", { symbols: [symbol("parseJWT"), symbol("signToken")] }],
    ["UserManager.cs", { symbols: [type("UserManager", { doc: "The user manager class" })] }],
    ["OAuthHelpers.cs", { doc: "Helpers for OAuth" }],
    ["Cart.cs", { doc: "Class Basket" }],
    ["spider.py", { doc: "ruff: noqa: E402" }],
    ["pool.js", { doc: "Do NOT use any class of this package" }],
    ["pool.ts", { symbols: [symbol("ConnectionPool", { doc: "Backward compatibility" })] }],
    ["initial.py", { doc: "Generated by Django 4.2 on 2024-01-01" }],
    ["inflections.rb", { doc: "Be sure to restart your server when you modify this file" }],
    ["views.py", { doc: "Create your views here" }],
    ["INSTALL.md", { lead: "For how to install it see" }],
  ])("of %s is left out", (name, facts) => {
    expect(lineOf(name, facts).purpose).toBeUndefined();
  });

  it("is left out where its siblings have the same sentence", () => {
    const names = ["menu", "tabs", "modal"];
    const files = names.map((name) => [`${name}.js`, { doc: `Connects to data-controller="${name}"` }]);
    expect(modelOf("app", Object.fromEntries(files)).files.map(({ purpose }) => purpose)).toEqual(
      names.map(() => undefined),
    );
  });

  it.each([
    ["A system for lifecycle events, and for custom tools", "A system for lifecycle events…"],
    ["A connection to a remote peer that can be lost", "A connection to a remote peer…"],
    ["Every logged value gets simplified into a small tree", "Every logged value gets simplified…"],
  ])("says where it was cut: %s", (text, clipped) => {
    expect(clip(text, 40)).toBe(clipped);
  });
});

describe("a file's names", () => {
  it.each([
    ["useApi.ts", { symbols: [symbol("useApi")] }, {}],
    ["token.ts", { symbols: [symbol("authToken")] }, {}],
    ["codec.ts", { symbols: [symbol("parse"), symbol("sign")] }, { exports: ["parse", "sign"] }],
    [
      "Pool.php",
      {
        symbols: [
          type("Pool"),
          type("Slot", { owner: "Pool" }),
          ...["__construct", "getSize", "[]", "lease"].map((name) => method("Pool", name)),
        ],
      },
      { methods: ["lease", "getSize", "[]"] },
    ],
    [
      "cli.ts",
      { labels: [command("dev"), command("build"), { kind: "env", text: "PORT" }, { kind: "key", text: "mode" }] },
      { commands: ["dev", "build"], env: ["PORT"] },
    ],
  ])("of %s are real, and more than its own", (name, facts, fields) => {
    expect(Object.fromEntries(lineOf(name, facts).fields)).toEqual(fields);
  });

  it("start with the export that is named for its directory's kind", () => {
    const symbols = [symbol("splitWorkerRequest"), symbol("webWorkerPlugin")];
    expect(modelOf("src/plugins", { "worker.ts": { symbols } }).files[0].fields[0][1][0]).toBe("webWorkerPlugin");
  });
});

it("tags are a package's own names, or nothing", () => {
  const manifest = { ecosystem: "npm", name: "@acme/cart", bins: [{ name: "cart", specifier: "./cli.js" }] };
  expect(modelOf("cart", { "package.json": { manifest }, ...others }).tags).toEqual(["@acme/cart", "cart"]);
  expect(modelOf("src/auth", others).tags).toEqual([]);
});
