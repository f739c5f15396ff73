import { readText } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { makeMapped } from "./support/fresh.js";

const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, at) => make(at)));
const json = JSON.stringify;

async function briefingOf(files) {
  const cwd = await makeMapped(files);
  return /## arch\n([\s\S]*?)\n\n/.exec(readText(cwd, ".pi-map.md"))[1].split("\n");
}

const linesUnder = (lines, heading) => {
  const rest = lines.slice(lines.findIndex((line) => line.startsWith(`- ${heading}`)) + 1);
  const end = rest.findIndex((line) => !line.startsWith("  "));
  return rest.slice(0, end < 0 ? undefined : end).map((line) => line.slice(4));
};

const echoRoutes = (name, count) =>
  `package ${name}\n\nimport "github.com/labstack/echo/v4"\n\nfunc Register(e *echo.Echo) {\n${Array.from({ length: count }, (_, at) => `\te.GET("/${name}/r${at}", show)\n`).join("")}}\n`;

const SERVER = {
  "go.mod": "module example.com/shop\n",
  Makefile: "build:\n\tgo build -tags fast ./...\ntest:\n\tgo test ./...\n",
  "main.go": 'package main\n\nimport "example.com/shop/pkg/api"\n\nfunc main() { api.Register(nil) }\n',
  "pkg/metrics/metrics.go": echoRoutes("metrics", 1),
  "pkg/api/routes.go": echoRoutes("api", 70),
  ...many(11, (at) => [
    `pkg/api/h${at}.go`,
    `package api\n\nimport "github.com/labstack/echo/v4"\n\nfunc Show${at}(c echo.Context) error { return nil }\n`,
  ]),
  ...many(5, (at) => [`pkg/tax/t${at}.go`, `package tax\n\nfunc Rate${at}() {}\n`]),
};

const CLIENT = {
  "web/package.json": json({ name: "web", private: true, scripts: { build: "ng build", test: "ng test" } }),
  "web/pnpm-lock.yaml": "",
  "web/src/main.ts":
    'import { bootstrapApplication } from "@angular/platform-browser";\nbootstrapApplication(class {});\n',
  ...many(21, (at) => [
    `web/src/screens/s${at}.component.ts`,
    `import { Component } from "@angular/core";\n@Component({})\nexport class S${at} {}\n`,
  ]),
  ...many(8, (at) => [
    `web/src/data/d${at}.service.ts`,
    `import { Injectable } from "@angular/core";\n@Injectable()\nexport class D${at} {}\n`,
  ]),
};

describe("the briefing of a server with a web client", () => {
  it("gives each application its folder, frameworks, entry point and own commands, and lists both halves' areas by size", async () => {
    const lines = await briefingOf({ ...SERVER, ...CLIENT });
    expect(lines[0]).toBe("- stack: go, typescript, Angular, Echo");
    expect(linesUnder(lines, "applications")).toEqual([
      "web/: Angular application in TypeScript | entry: web/src/main.ts | build: cd web && pnpm run build | test: cd web && pnpm test",
      "pkg/: Echo application in Go | entry: main.go | build: make build | test: make test",
    ]);
    expect(linesUnder(lines, "main areas")).toEqual([
      "web/src/screens/ (20+ files): Angular components",
      "pkg/api/ (10+ files): Mostly Echo handlers",
      "web/src/data/: Angular services",
      "pkg/tax/",
    ]);
    expect(lines).toContain("- routes: pkg/api/routes.go");
  });

  it("lets the team's test command stand for all applications", async () => {
    const lines = await briefingOf({ ...SERVER, ...CLIENT, ".pi-project-map.json": json({ testCommand: "./check" }) });
    expect(lines.filter((line) => line.includes("test: "))).toEqual(["- test: ./check"]);
  });
});

describe("the applications of a repository", () => {
  it("are not listed where there is one", async () => {
    const lines = await briefingOf(SERVER);
    expect(lines.slice(0, 4)).toEqual([
      "- stack: go, Echo",
      "- build: make build",
      "- test: make test",
      "- entry: main.go",
    ]);
  });

  it("are told apart where both manifests lie at the root", async () => {
    const lines = await briefingOf({
      "composer.json": json({ require: { "symfony/framework-bundle": "*" }, scripts: { test: "phpunit" } }),
      "package.json": json({ private: true, scripts: { build: "vite build", test: "vitest" } }),
      "src/Kernel.php":
        "<?php\nuse Symfony\\Bundle\\FrameworkBundle\\Kernel\\MicroKernelTrait;\nclass Kernel extends BaseKernel {}\n",
      ...many(6, (at) => [`src/S${at}.php`, `<?php\nclass S${at} {}\n`]),
      "assets/index.jsx": 'import { createRoot } from "react-dom/client";\ncreateRoot(document.body).render(<p />);\n',
      ...many(3, (at) => [`assets/C${at}.jsx`, `export function Card${at}() { return <p />; }\n`]),
    });
    expect(linesUnder(lines, "applications")).toEqual([
      "src/: Symfony application in PHP | entry: src/Kernel.php | test: composer test",
      "assets/: React application in JavaScript | entry: assets/index.jsx | build: npm run build | test: npm test",
    ]);
  });

  it("are the programs of a workspace, whose own script is not taken for that of a member", async () => {
    const lines = await briefingOf({
      "package.json": json({ private: true, workspaces: ["apps/*"], scripts: { test: "turbo test" } }),
      "apps/site/package.json": json({ private: true, dependencies: { next: "*" }, scripts: { build: "next build" } }),
      ...many(5, (at) => [`apps/site/ui/C${at}.tsx`, `export function Card${at}() { return <p />; }\n`]),
      "apps/api/package.json": json({ private: true, scripts: { start: "node dist/run.js", test: "vitest" } }),
      "apps/api/src/run.ts": 'import Koa from "koa";\nexport function run() { return new Koa(); }\n',
      ...many(3, (at) => [`apps/api/src/job${at}.ts`, `export function job${at}() {}\n`]),
    });
    expect(linesUnder(lines, "applications")).toEqual([
      "apps/site/: Next.js application in TypeScript | build: cd apps/site && npm run build",
      "apps/api/: Koa application in TypeScript | entry: apps/api/src/run.ts | test: cd apps/api && npm test",
    ]);
    expect(lines).toContain("- test: npm test");
  });

  it("do not include a library for the framework that it is tried with", async () => {
    const lines = await briefingOf({
      "package.json": json({ name: "money", main: "src/index.js", devDependencies: { next: "*", express: "*" } }),
      "src/index.js": "export function add() {}\n",
      "test/server.js": 'import express from "express";\nexpress().listen(0);\n',
    });
    expect(lines[0]).toBe("- stack: javascript");
  });
});

it.each([
  ["make build", { ...SERVER, "package.json": json({ private: true, scripts: { format: "prettier ." } }) }],
  [
    "npm run build",
    {
      Makefile: "build:\n\tdocker build .\n",
      "package.json": json({ scripts: { build: "tsc" } }),
      "a.ts": "export {};\n",
    },
  ],
  [
    undefined,
    {
      "composer.json": json({ name: "a/shop" }),
      "package.json": json({ private: true, scripts: { build: "sass styles" } }),
      "src/Cart.php": "<?php\nclass Cart {}\n",
    },
  ],
])("the command that builds the one application is %s", async (command, files) => {
  const lines = await briefingOf(files);
  expect(lines.find((line) => line.startsWith("- build: "))?.slice(9)).toBe(command);
});

it.each([
  ["server/run.js", { main: "index.js", scripts: { start: "npm run serve", serve: "node server/run.js" } }],
  [undefined, { private: true, scripts: { start: "node scripts/start.js" } }],
])("the entry that a start script gives is %s", async (entry, manifest) => {
  const lines = await briefingOf({
    "package.json": json(manifest),
    "server/run.js": "run();\n",
    "scripts/start.js": "go();\n",
  });
  expect(lines.find((line) => line.startsWith("- entry: "))?.slice(9)).toBe(entry);
});

it("says a long directory once for the places in it", async () => {
  const controller = (name) =>
    `package shop;\nimport org.springframework.web.bind.annotation.*;\n@RestController\npublic class ${name} { @GetMapping("/${name}") public void show() {} }\n`;
  const lines = await briefingOf({
    "pom.xml": "<project><artifactId>shop</artifactId></project>",
    "src/main/java/shop/cart/Carts.java": controller("Carts"),
    "src/main/java/shop/tax/Rates.java": controller("Rates"),
  });
  expect(lines).toContain("- routes: src/main/java/shop/{cart/Carts.java,tax/Rates.java}");
});
