import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, makeRepo, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { impact, init } from "../src/index.js";
import { makeChange } from "./support/broken.js";

const FILES = {
  "src/tax.ts": "export function taxOn(net: number) {\n  return net;\n}\n",
  "src/bill.ts": 'import { taxOn } from "./tax";\nexport const bill = taxOn(1);\n',
};
const RESIGNED = { "src/tax.ts": ["net: number", "net: number, land: string"] };
const placesOf = ({ broken }) => broken.map(({ path, line }) => `${path}:${line}`);

describe("what a change has broken", () => {
  it("is the same before and after init, and from a warm cache", async () => {
    const cwd = makeChange(FILES, RESIGNED);
    const first = await impact({ cwd });
    expect(placesOf(first)).toEqual(["src/bill.ts:2"]);
    await init({ cwd });
    for (const _ of [1, 2]) expect((await impact({ cwd })).broken).toEqual(first.broken);
  });

  it("is the same for files with CRLF and a byte order mark", async () => {
    const saved = Object.entries(FILES).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    expect(placesOf(await impact({ cwd: makeChange(Object.fromEntries(saved), RESIGNED) }))).toEqual(["src/bill.ts:2"]);
  });

  it("counts only the named files' changes, and a named file's move", async () => {
    const cwd = makeChange(
      { ...FILES, "src/note.ts": "export {};\n" },
      { ...RESIGNED, "src/note.ts": "export const a = 1;\n" },
    );
    expect(await impact({ cwd, files: ["src/note.ts"] })).toMatchObject({ broken: [], compared: 1 });
    writeFiles(cwd, { "src/money/index.ts": "" });
    renameSync(join(cwd, "src/tax.ts"), join(cwd, "src/money/tax.ts"));
    expect(placesOf(await impact({ cwd, files: ["src/money/tax.ts"] }))).toEqual(["src/bill.ts:1"]);
  });

  it("is found across the repositories of a folder", async () => {
    const api =
      "from fastapi import FastAPI\napp = FastAPI()\n\n@app.get('/api/parcels')\ndef parcels():\n    return []\n";
    const cwd = makeRepo({ "README.md": "# Shop\n" });
    for (const [dir, files] of [
      ["server", { "main.py": api }],
      ["client", { "list.js": "fetch('/api/parcels');\n" }],
    ])
      renameSync(makeRepo(files), join(cwd, dir));
    writeFiles(cwd, {
      ".pi-project-map.json": '{ "include": ["server", "client"] }',
      "server/main.py": api.replace("api/parcels", "api/shipments"),
    });
    expect(placesOf(await impact({ cwd }))).toEqual(["client/list.js:1"]);
  });

  it("goes on without a file whose old content git has lost, and says so", async () => {
    const cwd = makeChange(
      { ...FILES, "src/note.ts": "export {};\n" },
      { ...RESIGNED, "src/note.ts": "export const a = 1;\n" },
    );
    const id = git(cwd, "rev-parse", "HEAD:src/note.ts").trim();
    git(cwd, "add", "-A");
    rmSync(join(cwd, ".git/objects", id.slice(0, 2), id.slice(2)));
    const result = await impact({ cwd });
    expect(placesOf(result)).toEqual(["src/bill.ts:2"]);
    expect(result).toMatchObject({
      whole: ["src/note.ts"],
      diagnostics: [{ code: "changes-not-known", path: "src/note.ts" }],
    });
    rmSync(join(cwd, "src/note.ts"));
    git(cwd, "add", "-A");
    expect(await impact({ cwd })).toMatchObject({ changed: ["src/tax.ts"] });
  });

  it("says how many files it did not check", async () => {
    const users = Array.from({ length: 45 }, (_, at) => [`u${at}.py`, "def f(x):\n    return x.net_total()\n"]);
    const cwd = makeChange(
      { ...Object.fromEntries(users), "cart.py": "class Cart:\n    def net_total(self): pass\n" },
      { "cart.py": ["net_total", "total"] },
    );
    expect(await impact({ cwd })).toMatchObject({ broken: [], unchecked: 5 });
  });

  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

  it("counts the files that show a key past the limit", async () => {
    const keys = Object.fromEntries(many(202, (at) => [`label${at}`, "Text"]));
    const shows = (at) => `import { t } from "i18next";\nt("cart.label${at}");\n`;
    const cwd = makeChange(
      { "locales/en.json": JSON.stringify({ cart: keys }, null, 1), "a.js": shows(0), "b.js": shows(201) },
      { "locales/en.json": '{ "cart": { "title": "Cart" } }' },
    );
    expect(await impact({ cwd })).toMatchObject({ broken: [{ path: "a.js" }], unchecked: 1 });
  });

  it("counts the files that request a route past the limit", async () => {
    const app = 'const app = require("express")();\n';
    const routes = many(62, (at) => `app.get("/api/list${at}", (req, res) => res.end());\n`);
    const cwd = makeChange(
      { "server.js": app + routes.join(""), "a.js": 'fetch("/api/list0");\n', "b.js": 'fetch("/api/list61");\n' },
      { "server.js": app },
    );
    expect(await impact({ cwd })).toMatchObject({ broken: [{ path: "a.js" }], unchecked: 1 });
  });

  it("counts the files of derived types past the limit", async () => {
    const jobs = many(303, (at) => [`j${at}.ts`, `import { Job } from "./job";\nexport class J${at} extends Job {}\n`]);
    const cwd = makeChange(
      { ...Object.fromEntries(jobs), "job.ts": "export abstract class Job {}\n" },
      { "job.ts": ["{}", "{\n  abstract run(): void;\n}"] },
    );
    const { broken, unchecked } = await impact({ cwd });
    expect(unchecked).toBeGreaterThan(0);
    expect(broken.length + unchecked).toBe(303);
  });

  it.each([
    ["a call", "tax.py", "def tax_on(net): pass\n", "bill.py", "from tax import tax_on\ntax_on(1, 2)\n"],
    ["a member", "cart.py", "class Cart: pass\n", "bill.py", "from cart import Cart\nCart().net_total()\n"],
    ["an override", "Job.java", "class Job {}\n", "Mail.java", "class Mail extends Job { @Override void run() {} }\n"],
    [
      "other parameters",
      "Job.java",
      "interface Job { void run(); }\n",
      "Mail.java",
      "class Mail implements Job { public void run(int times) {} }\n",
    ],
    [
      "a name of a package",
      "tax/tax.go",
      "package tax\n",
      "main.go",
      'package main\nimport "shop/tax"\nvar a = tax.On()\n',
    ],
    [
      "a route",
      "server.js",
      'const app = require("express")();\napp.get("/api/carts", (req, res) => res.end());\n',
      "list.js",
      'fetch("/api/parcels");\n',
    ],
  ])("names the unchanged file that lacks %s", async (_, lacking, old, path, text) => {
    const cwd = makeChange({ "go.mod": "module shop\n", [lacking]: old }, { [path]: text });
    const { broken, companions } = await impact({ cwd });
    expect(broken).toMatchObject([{ path, missingFrom: lacking }]);
    expect(companions[0].path).toBe(lacking);
  });

  it("quotes no secret", async () => {
    const key = ["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"].join("_");
    const cwd = makeChange({ "a.py": "def f(a): pass\nf(1)\n" }, { "a.py": ["(a)", `(a, b, token="${key}")`] });
    const { broken } = await impact({ cwd });
    expect(broken).toHaveLength(1);
    expect(broken[0].message).not.toContain(key.slice(4));
  });
});
