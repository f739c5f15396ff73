import { dirOf, type FileFacts, nameOf, type SourceTree } from "@project-map/core-model";
import { expect, test } from "vitest";
import { loadResolver } from "../src/index.js";
import { readSample } from "./read-sample.js";

const MANIFESTS: Readonly<Record<string, object>> = {
  "tsconfig.base.json": {
    extends: "./app/tsconfig.json",
    compilerOptions: { paths: { "@shared/*": ["no/*", "shared/*"] } },
  },
  "app/tsconfig.json": { extends: ["@not/installed", "../tsconfig.base"] },
  "app/package.json": { imports: { "#db": { node: "./dist/db.js" }, "#ui/*": "./src/ui/*.tsx", "#hash": "argon2" } },
  "web/jsconfig.json": { compilerOptions: { baseUrl: "src" } },
  "split/tsconfig.json": { references: [{ path: "./tsconfig.app.json" }] },
  "split/tsconfig.app.json": { compilerOptions: { paths: { ui: ["../app/src/ui"] } } },
  "kit/package.json": { name: "@acme/kit", exports: { ".": { import: "./dist/esm/index.mjs" }, "./*": "./dist/*.js" } },
  "bare/package.json": { name: "bare", main: "out/bundle.js" },
  "test/react/package.json": { name: "react" },
};
const SOURCES =
  "app/src/db.ts app/src/old.mts app/src/logo.svg app/src/user.model.ts app/src/ui/index.tsx app/src/ui/button.tsx " +
  "shared/money.ts web/src/api/client.js kit/src/index.ts kit/src/dates.ts";

async function makeSourceTree(): Promise<SourceTree> {
  const facts = new Map<string, FileFacts>();
  for (const [path, json] of Object.entries(MANIFESTS)) facts.set(path, await readSample(path, JSON.stringify(json)));
  const paths = [...facts.keys(), ...SOURCES.split(" ")].sort();
  return {
    hasFile: (path) => paths.includes(path),
    filesIn: (dir) => paths.filter((path) => dirOf(path) === dir).map(nameOf),
    manifestAt: (path) => facts.get(path)?.manifest,
    providersOf: (name) => paths.filter((path) => facts.get(path)?.provides.includes(name)),
  };
}

test.each([
  ["app/src/a.ts", "./db.js", "file app/src/db.ts"],
  ["app/src/a.ts", "./old.mjs", "file app/src/old.mts"],
  ["app/src/a.ts", "./user.model", "file app/src/user.model.ts"],
  ["app/src/a.ts", "./ui", "file app/src/ui/index.tsx"],
  ["app/src/ui/a.vue", ".", "file app/src/ui/index.tsx"],
  ["app/src/a.ts", "./logo.svg?raw", "file app/src/logo.svg"],
  ["app/bin/a.js", "../dist/db.js", "file app/src/db.ts"],
  ["app/src/a.ts", "./missing", ""],
  ["app/src/a.ts", "../../../outside", ""],
  ["app/src/a.ts", "@shared/money", "file shared/money.ts"],
  ["web/src/a.js", "api/client", "file web/src/api/client.js"],
  ["split/a.ts", "ui", "file app/src/ui/index.tsx"],
  ["app/src/a.ts", "@/db", "file app/src/db.ts"],
  ["app/src/a.ts", "#db", "file app/src/db.ts"],
  ["app/src/a.ts", "#ui/button", "file app/src/ui/button.tsx"],
  ["app/src/a.ts", "#hash", "package argon2"],
  ["app/src/a.ts", "@acme/kit", "file kit/src/index.ts"],
  ["app/src/a.ts", "@acme/kit/dates", "file kit/src/dates.ts"],
  ["app/src/a.ts", "bare", "directory bare"],
  ["app/src/a.ts", "react/jsx-runtime", "package react"],
  ["app/src/a.ts", "constructor", "package constructor"],
  ["app/src/a.ts", "fs/promises", ""],
  ["app/src/a.ts", "node:test", ""],
  ["app/src/a.ts", "virtual:routes", ""],
  ["kit/package.json", "./dist/esm/index.mjs", "file kit/src/index.ts"],
])("from %s, %s", async (from, specifier, expected) => {
  const targets = (await loadResolver(from))({ specifier }, from, await makeSourceTree());
  expect(targets.map((target) => Object.values(target).join(" ")).join()).toBe(expected);
});
