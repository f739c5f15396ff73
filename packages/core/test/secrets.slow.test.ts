// What is quoted is the file's own, and a secret gets into nothing that we write.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatReferences } from "@project-map/retrieval";
import { commitAll, listTree, makeRepo, writeFiles } from "@project-map/test-support";
import fc from "fast-check";
import { expect, it } from "vitest";
import { reportContext } from "../src/host.js";
import { context, impact, init, outline, refs } from "../src/index.js";
import { view } from "../src/view.js";

const SECRET = ["Zq7", "heron", "55"].join("");
const ask = (cwd, request) => context({ cwd, request, source: true });

it("leaves out a line that may hold a secret, with its number and the reason", async () => {
  const cwd = makeRepo({
    "db.ts": `export function open(user: string) {\n  const host = "db";\n  const password = "${SECRET}";\n  return [host, user, password];\n}\n`,
    "main.ts": `import { open } from "./db";\nopen("a",   "b");\nopen("postgres://app:${SECRET}@db");\n`,
  });
  const answer = await ask(cwd, "open");
  expect(answer.files[0]?.leftOut).toEqual([{ start: 3, end: 3, reason: "may hold a password" }]);
  expect(reportContext(answer).split("\n").slice(0, -2)).toEqual([
    "1. db.ts",
    "lines 1-2",
    "```",
    "export function open(user: string) {",
    '  const host = "db";',
    "```",
    "line 3 left out: may hold a password",
    "lines 4-5, in open",
    "```",
    "  return [host, user, password];",
    "}",
    "```",
    "",
    "Uses of open:",
    "main.ts",
    '  2: open("a",   "b");',
    "  3 left out: may hold a password",
  ]);
  const references = await refs({ cwd, name: "open" });
  expect(references.uses.at(-1)).toMatchObject({ line: 3, text: "", leftOut: "may hold a password" });
  expect(formatReferences(references)).toContain(' 2: open("a",   "b");\n 3 left out: may hold a password');
});

it("counts the blank lines between two gaps with them", async () => {
  const cwd = makeRepo({ "a.ts": `open();\nconst password = "${SECRET}";\n\nconst pwd = "${SECRET}";\nclose();\n` });
  expect((await ask(cwd, "a.ts")).files[0]?.leftOut).toEqual([{ start: 2, end: 4, reason: "may hold a password" }]);
});

it("leaves out a line that cannot be printed as it is", async () => {
  const cwd = makeRepo({
    "a.md": "one\n\u001b[2J\n\u202etwo\n\ufffd\n",
    "b.md": Buffer.from("one\ncaf\u00e9\ntwo\n", "latin1"),
  });
  const { files } = await ask(cwd, "a.md b.md");
  expect(files.map(({ excerpts, leftOut }) => [excerpts?.map(({ text }) => text), leftOut])).toEqual([
    [["one", "\ufffd"], [{ start: 2, end: 3, reason: "has a control character" }]],
    [["one", "two"], [{ start: 2, end: 2, reason: "is not UTF-8" }]],
  ]);
});

it("quotes nothing but the file's own lines, and accounts for every line of a named file", async () => {
  const line = fc.constantFrom(
    `const password = "${SECRET}";`,
    `// Usage: DBPASS=${SECRET} ship`,
    `ship("https://me:${SECRET}@example.com");`,
    "ship(typeof secret === 'string',\t  2);",
    'ship(["password", "state"]);',
    'const token = "/api/token";',
    "const id = '89ad4ac3-39f7-470e-963a-56509c546377';",
    'ship("\u001b[0m");',
    "// ``` ünï 😀   ",
    "export function pack() {",
    "}",
    "",
  );
  const cwd = makeRepo({ "ship.ts": "export function ship(...all: unknown[]) {}\n" });
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 1, maxLength: 90, size: "max" }),
    fc.constantFrom("a.ts", "ship", "pack", "where the password is shipped"),
    async (body, request) => {
      const lines = ['import { ship } from "./ship";', ...body];
      writeFiles(cwd, { "a.ts": `${lines.join("\n")}\n` });
      const answer = await ask(cwd, request);
      const references = await refs({ cwd, name: "ship" });
      const { excerpts = [], leftOut = [] } = answer.files.find(({ path }) => path === "a.ts") ?? {};
      for (const { start, end, text } of excerpts) {
        expect(text).toBe(lines.slice(start - 1, end).join("\n"));
        expect(reportContext(answer)).toContain(`\`\n${text}\n\``);
      }
      for (const use of [...references.uses, ...(answer.names ?? []).flatMap(({ uses }) => uses)])
        if (use.text && use.path === "a.ts") expect(use.text).toBe(lines[use.line - 1].trim());
      expect(JSON.stringify([answer, references])).not.toContain(SECRET);
      const parts = [...excerpts, ...leftOut];
      const isTold = (text, row) => text === "" || parts.some(({ start, end }) => start <= row + 1 && row < end);
      if (request === "a.ts") expect(lines.every((text, row) => row === 0 || isTold(text, row))).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("follows a change inside a line that is left out", async () => {
  const cwd = makeRepo({
    "keys.ts": `export const API_KEY = "${SECRET}";\n`,
    "call.ts": 'import { API_KEY } from "./keys";\nexport const call = () => API_KEY;\n',
  });
  writeFiles(cwd, { "keys.ts": `export const API_KEY = "${SECRET}6";\n` });
  const result = await impact({ cwd });
  expect(result.affected.map(({ path }) => path)).toEqual(["call.ts"]);
  expect(JSON.stringify(result)).not.toContain(SECRET);
});

it("follows an import whose path reads like a password", async () => {
  const cwd = makeRepo({
    "auth/x7Kq2mZp.ts": "export const sign = 1;\n",
    "call.ts": 'import { sign } from "./auth/x7Kq2mZp";\nexport const call = () => sign;\n',
  });
  writeFiles(cwd, { "auth/x7Kq2mZp.ts": "export const sign = 2;\n" });
  expect((await impact({ cwd })).affected.map(({ path }) => path)).toEqual(["call.ts"]);
});

it("keeps a secret out of the maps, the cache, the view and every answer", async () => {
  const files = {
    "ops/dump.sh": `#!/bin/sh\n# Usage: DBPASS="${SECRET}" ./dump.sh\n`,
    "ops/README.md": "# Ops\n\nThe default password is `heronheron`.\n\n## Log in with password `heronheron`\n",
    "ops/db.py": `"""Opens postgres://app:${SECRET}@db."""\ndef login(password="${SECRET}"):\n    """The password is ${SECRET}."""\n`,
    "ops/names.ts": ["a", "b", "c", "d", "e"].map((end, at) => `const PASS_${at} = "shop-heron${end}";\n`).join(""),
    "package.json": JSON.stringify({ description: `Token: ${SECRET}`, scripts: { test: `PGPASSWORD=${SECRET} jest` } }),
    ".pi-project-map.json": JSON.stringify({ describe: { ops: `Runs the shop. The password is ${SECRET}.` } }),
    "k8s/manifest.yaml": `kind: Secret\nstringData:\n  db: ${SECRET}\n`,
    "infra/terraform.tfstate.backup": `{"result": "${SECRET}"}\n`,
    "config/app.yml~": `mailgun: ${SECRET}\n`,
    "group_vars/all": "mailgun: heronheron\n",
  };
  const cwd = makeRepo(files);
  commitAll(cwd, `Set the password to ${SECRET}`);
  await init({ cwd });
  const answers = [
    await outline({ cwd, files: ["ops/db.py"] }),
    await view({ cwd, page: { opening: "<!doctype html>", beforeData: "<!doctype html>", afterData: "" } }),
  ];
  for (const path of Object.keys(files)) answers.push(await ask(cwd, path));
  expect(JSON.stringify(answers)).not.toMatch(/heron/i);
  const written = listTree(cwd).filter((path) => !(path in files));
  expect(written.filter((path) => /heron/i.test(readFileSync(join(cwd, path), "latin1")))).toEqual([]);
  expect(written.some((path) => path.endsWith(".html"))).toBe(true);
  expect(readFileSync(join(cwd, "ops/.pi-map.md"), "utf8")).toContain("## role\nRuns the shop.\n");
});
