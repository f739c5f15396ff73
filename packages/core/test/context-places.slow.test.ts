import { makeRepo } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { reportContext } from "../src/host.js";
import { context, tools } from "../src/index.js";
import { ask, rangesOf, shownOf, steps, textOf } from "./support/context.js";

const SHOP = {
  "src/store.ts": "export interface Store {\n  saveOrder(id: string): void;\n}\n",
  "src/sql.ts":
    'import type { Store } from "./store.js";\nexport class Sql implements Store {\n  saveOrder(id: string) {\n    run(id);\n  }\n}\n',
  "src/file.ts":
    'import type { Store } from "./store.js";\nexport class File implements Store {\n  saveOrder(id: string) {\n    write(id);\n  }\n}\n',
  "src/pay.ts":
    'import type { Store } from "./store.js";\nexport function pay(store: Store) {\n  store.saveOrder("1");\n}\n\nexport function other() {\n  return "Card was declined";\n}\n',
  "src/page.ts": 'import { pay } from "./pay.js";\nexport function submit(store) {\n  pay(store);\n}\n',
  "src/main.ts": 'import { submit } from "./page.js";\nexport function main() {\n  submit(main());\n}\n',
};

describe("match", () => {
  it("shows the declaration around each line, and needs no request", async () => {
    const answer = await context({ cwd: makeRepo(SHOP), match: "(?i)\\b(RUN|write)\\(" });
    expect(reportContext(answer).split("\n")).toEqual([
      ...[
        "1. src/file.ts",
        "lines 3-5, in File",
        "```",
        "  saveOrder(id: string) {",
        "    write(id);",
        "  }",
        "```",
        "",
      ],
      ...["2. src/sql.ts", "lines 3-5, in Sql", "```", "  saveOrder(id: string) {", "    run(id);", "  }", "```", ""],
      "/(?i)\\b(RUN|write)\\(/ is on 2 lines in 2 files, shown above.",
      "",
      "Not searched: ignored files.",
    ]);
  });

  it("shows the block of a long function under its signature, and says where that stops", async () => {
    const block = `  if (isLate) {\n${"    wait();\n".repeat(15)}    retry();\n${"    wait();\n".repeat(15)}  }`;
    const text = steps("runAll", 300).replace(/^.*Step150 .*$/m, block);
    const { excerpts } = (await ask({ "a.ts": text }, "", { match: ["retry"] })).files[0];
    expect(excerpts).toEqual([
      { start: 1, end: 1, text: "export function runAll(input: string) {" },
      { start: 152, end: 184, text: block, in: "runAll", stopsIn: { name: "runAll", end: 334 } },
    ]);
  });

  it("lists an import, and says when nothing matches", async () => {
    expect(await textOf(SHOP, "", { match: ["page\\.js", "walrus"] })).toContain(
      '/page\\.js/ is on 1 line in 1 file. Not shown above:\nsrc/main.ts\n  1: import { submit } from "./page.js";\nNo line matches /walrus/.',
    );
  });

  it("keeps short functions whole when every line matches, and counts the rest", async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`f${at}.ts`, steps(`f${at}`, 10)]));
    const answer = await ask(files, "", { match: ["."] });
    const [{ lines, others, more }] = answer.matches;
    for (const { path } of answer.files) expect(shownOf(answer, path)).toBe(files[path].trimEnd());
    expect([lines, 12 * answer.files.length + others.length + more]).toEqual([3600, 3600]);
    expect(reportContext(answer)).toContain(`Cut short by ${more} lines: narrow the pattern`);
    expect(Buffer.byteLength(reportContext(answer))).toBeLessThanOrEqual(24_000);
  });

  it("reads no secret file and no value of a config file", async () => {
    const files = { ".env": "A=walrus", "key.pem": "walrus", "app.yml": "host: walrus\n", "a.ts": "const b = 1;\n" };
    expect((await ask(files, "", { match: ["walrus"] })).matches).toMatchObject([{ lines: 0 }]);
    const text = await textOf(files, "", { match: ["."] });
    expect(text).toContain("app.yml\n  1: host");
    expect(text).not.toContain("walrus");
  });

  it("confirms no guess at a secret, and finds its line by the name", async () => {
    const files = { "a.ts": 'export function open() {\n  const password = "Zq7heron55";\n}\n' };
    expect(await textOf(files, "", { match: ["Zq7heron", "password"] })).toContain(
      "No line matches /Zq7heron/.\n/password/ is on 1 line in 1 file. Not shown above:\na.ts\n  2 left out: may hold",
    );
  });

  it("shows a line between two functions without them", async () => {
    const files = { "a.py": "def one():\n    pass\n\nconnect()\n\ndef two():\n    pass\n" };
    expect(rangesOf(await ask(files, "", { match: ["connect"] }))).toEqual(["a.py:4-4"]);
  });

  it("is stopped at a line that would take seconds", async () => {
    const asked = ask({ "a.md": `# Data\n${"ab".repeat(200_000)}\n` }, "", { match: ["a[ab]{900}\\b[ab]"] });
    await expect(asked).rejects.toThrow(/is too slow, and was stopped at a\.md:2\. Use fewer/);
  });

  it("does not backtrack", async () => {
    const files = { "a.ts": `// ${"a".repeat(200)}!\n` };
    expect((await ask(files, "", { match: ["(a+)+$", "(a|aa)*b"] })).matches).toMatchObject([
      { lines: 0 },
      { lines: 0 },
    ]);
  });

  it.each([
    ["(a|b) save(", "at character 11, `(`: missing closing ). Put a backslash"],
    ["[(]a)b", "at character 5, `)b`: unexpected )"],
    ["ab[c", "at character 3, `[c`: missing closing ]"],
    ["a(?!b)", "at character 2, `(?!b)`: invalid or unsupported Perl syntax. As in ripgrep, there are no look-arounds"],
    ["", "A pattern is one line of 1 to 2000 characters"],
  ])("names the place in an invalid pattern: %s", async (pattern, message) => {
    await expect(ask(SHOP, "pay", { match: [pattern] })).rejects.toMatchObject({
      code: "usage",
      message: expect.stringContaining(message),
    });
  });

  it("lists the files without source", async () => {
    const { files } = await context({ cwd: makeRepo(SHOP), match: ["declined"], source: false });
    expect(files).toMatchObject([{ path: "src/pay.ts", line: 7, symbols: [{ name: "other" }] }]);
  });
});

it("shows each place that has a quoted text exactly", async () => {
  const files = { ...SHOP, "src/card.ts": "// A declined card was the cause.\nexport const card = 1;\n" };
  expect(rangesOf(await ask(files, '"Card was declined"'))).toEqual(["src/pay.ts:6-8"]);
});

describe("callers", () => {
  const NEAREST = ["src/sql.ts:3-5", "src/store.ts:2-2", "src/file.ts:3-5", "src/pay.ts:2-4"];

  it.each([
    [1, NEAREST],
    [2, [...NEAREST, "src/page.ts:2-4"]],
    [9, [...NEAREST, "src/page.ts:2-4", "src/main.ts:2-4"]],
  ])("follow an interface, with its other implementations, %i up", async (callers, ranges) => {
    expect(rangesOf(await ask(SHOP, "Sql.saveOrder", { callers }))).toEqual(ranges);
  });

  it("say who calls whom", async () => {
    expect(await textOf(SHOP, "Sql.saveOrder", { callers: 3 })).toContain(
      "Uses of Sql.saveOrder: pay.ts:3 (shown above)\nUses of pay: page.ts:3 (shown above)\nUses of submit: main.ts:3 (shown above)",
    );
  });

  it.each([["pay.ts:3"], ["pay.ts:2-4"], ["", "store\\.saveOrder"]])(
    "are those of what is pointed at: %s %s",
    async (request, ...match) => {
      expect(rangesOf(await ask(SHOP, request, { match, callers: 1 }))).toContain("src/page.ts:2-4");
    },
  );

  it("are not those of a range that is read beside a name", async () => {
    expect(rangesOf(await ask(SHOP, "pay.ts:1- main()", { callers: 1 }))).toEqual([
      "src/pay.ts:1-8",
      "src/main.ts:2-4",
    ]);
  });

  it("of a logger stay within the budget, and say what was cut", async () => {
    const user = (at: number) =>
      `import { logInfo } from "./log.js";\n${Array.from({ length: 25 }, (_, n) => `export function f${at}x${n}() {\n  logInfo();\n}\n`).join("")}`;
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`u${at}.ts`, user(at)]));
    const text = await textOf({ ...files, "log.ts": "export function logInfo() {\n}\n" }, "logInfo", { callers: 3 });
    expect(text).toMatch(/^Cut short by \d+ uses.*`project-map refs logInfo`.*^Callers were cut after level 1/ms);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(24_000);
  });

  it.each([-1, 1.5, 10])("refuses %s levels", async (callers) => {
    await expect(ask(SHOP, "pay", { callers })).rejects.toThrow(/whole number of levels, from 0 to 9/);
  });
});

it("is all the tool's to ask for", async () => {
  const tool = tools.find(({ name }) => name === "project_map_context");
  const cwd = makeRepo(SHOP);
  const { data } = await tool.run({ request: "pay.ts:pay", match: ["declined"], callers: 1 }, { cwd });
  expect(rangesOf(data)).toEqual(["src/pay.ts:2-8", "src/page.ts:2-4"]);
  await expect(tool.run({}, { cwd })).rejects.toThrow(/The request is empty/);
});
