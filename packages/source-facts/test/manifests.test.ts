import { expect, test } from "vitest";
import { outline, resolveAll } from "./samples.js";

test("reads pyproject.toml", async () => {
  const text = `
[project]
name = "shop"
version = "1.2.3"
description = "Sells things."
scripts = { shop = "shop.cli:main" }
[tool.pytest.ini_options]
`;
  expect(await outline("pyproject.toml", text)).toMatchInlineSnapshot(`
  "ecosystem: "python"
  name: "shop"
  description: "Sells things"
  bins: [{"name":"shop","specifier":"shop.cli"}]
  test: {"command":"python -m pytest"}
  entry shop.cli"
`);
});

test("reads setup.py", async () => {
  const text = `setup(name="shop", long_description="Long", description="Sells things", entry_points={"console_scripts": ["shop=shop.cli:main"]})`;
  expect(await outline("setup.py", text)).toMatchInlineSnapshot(`
  "ecosystem: "python"
  name: "shop"
  description: "Sells things"
  bins: [{"name":"shop","specifier":"shop.cli"}]
  entry shop.cli"
`);
});

test("reads setup.cfg", async () => {
  const text = `
[metadata]
name = shop
description = file: README
[options.entry_points]
console_scripts =
    shop = shop.cli:main
`;
  expect(await outline("setup.cfg", text)).toMatchInlineSnapshot(`
  "ecosystem: "python"
  name: "shop"
  bins: [{"name":"shop","specifier":"shop.cli"}]
  entry shop.cli"
`);
});

test("reads go.mod", async () => {
  const text = `module example.com/shop
go 1.22`;
  expect(await outline("go.mod", text)).toMatchInlineSnapshot(`
    "ecosystem: "go"
    name: "example.com/shop"
    build: "go build ./..."
    test: {"command":"go test ./..."}
    provides go:example.com/shop"
  `);
});

test("reads Cargo.toml", async () => {
  const text = `
[package]
name = "shop-cli"
description.workspace = true
[[bin]]
name = "shop"
[target.'cfg(unix)'.dependencies]
libc = "0.2"
`;
  expect(await outline("Cargo.toml", text)).toMatchInlineSnapshot(`
    "ecosystem: "cargo"
    name: "shop-cli"
    bins: [{"name":"shop","specifier":"src/bin/shop.rs"}]
    build: "cargo build"
    test: {"command":"cargo test"}
    resolution: {"library":"src/lib.rs","dependencies":["libc"]}
    entry src/lib.rs
    entry src/main.rs
    entry src/bin/shop.rs
    provides cargo:shop_cli"
  `);
});

test("reads pom.xml", async () => {
  const text = `<project><parent><artifactId>base</artifactId></parent><!-- <artifactId>old</artifactId> -->
<artifactId>shop</artifactId><description>Buys &amp; sells</description></project>`;
  expect(await outline("pom.xml", text)).toMatchInlineSnapshot(`
    "ecosystem: "maven"
    name: "shop"
    description: "Buys & sells"
    build: "mvn package"
    test: {"command":"mvn test"}"
  `);
});

test("reads build.gradle.kts", async () => {
  const text = `description = "Sells things"
tasks.register<Copy>("bundle") {}
application { mainClass.set("com.acme.AppKt") }`;
  expect(await outline("build.gradle.kts", text)).toMatchInlineSnapshot(`
  "ecosystem: "gradle"
  description: "Sells things"
  scripts: ["bundle"]
  entry com.acme.main"
`);
});

test("reads Shop.Tests.csproj", async () => {
  const text = `<Project><PropertyGroup><Description>Checks the shop</Description></PropertyGroup>
<ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk" Version="17" /></ItemGroup></Project>`;
  expect(await outline("Shop.Tests.csproj", text)).toMatchInlineSnapshot(`
    "ecosystem: "dotnet"
    name: "Shop.Tests"
    description: "Checks the shop"
    build: "dotnet build"
    test: {"command":"dotnet test"}"
  `);
});

test("reads shop.gemspec", async () => {
  const text = `Gem::Specification.new do |s|
  s.name = "shop"
  s.summary = %q{Sells things}
  s.bindir = "exe"
  s.executables = %w[shop]
end`;
  expect(await outline("shop.gemspec", text)).toMatchInlineSnapshot(`
  "ecosystem: "gem"
  name: "shop"
  description: "Sells things"
  bins: [{"name":"shop","specifier":"exe/shop"}]
  entry lib/shop.rb
  entry exe/shop"
`);
});

test("reads Gemfile", async () => {
  const text = `gem "rspec", "~> 3"`;
  expect(await outline("Gemfile", text)).toMatchInlineSnapshot(`
  "ecosystem: "gem"
  test: {"command":"bundle exec rspec"}"
`);
});

test("reads composer.json", async () => {
  const text = `{"name": "acme/shop", "bin": ["bin/shop"], "scripts": {"test": "phpunit", "post-install-cmd": "x"}}`;
  expect(await outline("composer.json", text)).toMatchInlineSnapshot(`
    "ecosystem: "composer"
    name: "acme/shop"
    bins: [{"name":"shop","specifier":"bin/shop"}]
    scripts: ["test"]
    runner: "composer run"
    test: {"command":"composer test"}
    entry bin/shop"
  `);
});

test("reads Package.swift", async () => {
  const text = `let package = Package(name: "Shop", targets: [.target(name: "Shop"), .testTarget(name: "ShopTests")])`;
  expect(await outline("Package.swift", text)).toMatchInlineSnapshot(`
  "ecosystem: "swift"
  name: "Shop"
  test: {"command":"swift test"}
  resolution: {"Shop":"Sources/Shop"}
  provides swift:Shop"
`);
});

test("reads CMakeLists.txt", async () => {
  const text = `project(shop VERSION 1.0 DESCRIPTION "Sells things")
add_library(cart cart.c)
add_library(old ALIAS cart)
add_executable(\${NAME} main.c)`;
  expect(await outline("CMakeLists.txt", text)).toMatchInlineSnapshot(`
  "ecosystem: "cmake"
  name: "shop"
  description: "Sells things"
  scripts: ["cart"]"
`);
});

test("reads Makefile", async () => {
  const text = `CC := gcc
.PHONY: test
build test: cart.o
cart.o: cart.c
%.o: %.c`;
  expect(await outline("Makefile", text)).toMatchInlineSnapshot(`
    "ecosystem: "make"
    scripts: ["build","test"]
    runner: "make"
    test: {"command":"make test"}"
  `);
});

test("reports broken TOML without quoting it", async () => {
  const text = `[package]
token = value`;
  expect(await outline("Cargo.toml", text)).toMatchInlineSnapshot(`
  "problem: "invalid TOML at line 2"
  ecosystem: "cargo""
`);
});

test("reports broken JSON", async () => {
  const text = `{`;
  expect(await outline("composer.json", text)).toMatchInlineSnapshot(`
  "problem: "invalid JSON"
  ecosystem: "composer""
`);
});

test.each([
  ["pom.xml", "<project>\n<artifactId>shop</artifactId>\n<dependencies>\n", "dependencies"],
  ["pom.xml", "<project>\n<artifactId>shop</artifactId>\n<build>\n<plugins/>\n</project>", "build"],
  ["shop.csproj", "<Project>\n<PropertyGroup>\n<Nullable>enable\n</PropertyGroup>\n</Project>", "Nullable"],
])("names the element that %s leaves open, and keeps what it could read", async (path, text, element) => {
  const read = await outline(path, text);
  expect(read).toContain(`problem: "invalid XML: <${element}> is not closed"`);
  expect(read).toContain('name: "shop"');
});

test("ignores values of the wrong type", async () => {
  const text = `project = 3
tool = ["x"]`;
  expect(await outline("pyproject.toml", text)).toMatchInlineSnapshot(`"ecosystem: "python""`);
});

test("leads from a manifest to its entry points", async () => {
  const files = {
    "pyproject.toml": '[project.scripts]\nshop = "shop.cli:main"\nother = "gone.cli:main"',
    "src/shop/__init__.py": "",
    "src/shop/cli.py": "",
  };
  expect(await resolveAll("pyproject.toml", files)).toEqual({
    "shop.cli": "src/shop/cli.py",
    "gone.cli": "",
  });
});

test.each([
  ["Gemfile", `gem "rails", "~> 7.2"`, "Rails"],
  ["composer.json", `{"require": {"laravel/framework": "^11"}}`, "Laravel"],
  ["pom.xml", "<project><parent><artifactId>spring-boot-starter-parent</artifactId></parent></project>", "Spring Boot"],
  ["build.gradle", `plugins { id "org.springframework.boot" }`, "Spring Boot"],
  ["Shop.csproj", `<Project Sdk="Microsoft.NET.Sdk.Web"></Project>`, "ASP.NET Core"],
])("%s names its framework", async (path, text, framework) => {
  expect(await outline(path, text)).toContain(`frameworks: ["${framework}"]`);
});
