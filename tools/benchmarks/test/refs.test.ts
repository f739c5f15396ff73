import { makeRepo } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { fullNameOf } from "../src/refs/answers.js";
import { askAboutSample } from "../src/refs/oracles/oracle.js";
import { openTypeScript } from "../src/refs/oracles/typescript.js";
import { summarise } from "../src/refs/report.js";
import { scoreAnswer } from "../src/refs/score.js";

it("takes from TypeScript a verdict for each line", async () => {
  const root = makeRepo({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    "src/store.ts": [
      "export interface Store { save(): void }",
      "export class Disk implements Store { save() {} }",
      "export class Cloud implements Store { save() {} }",
      "export interface Options { depth: number }",
      "export function open(options: Options) {}",
    ].join("\n"),
    "src/app.ts": [
      'import { type Cloud, type Disk, type Store, open as start } from "@/store";',
      'import { client } from "not-installed";',
      "export const a = (store: Store) => store.save();",
      "export const b = (disk: Disk) => disk.save();",
      "export const c = (cloud: Cloud) => cloud.save();",
      "client.save(); // open",
      "start({ depth: 1 });",
      "const other = { depth: 2, open: 'save' };",
      'import("./store").then(({ open }) =>',
      "  open(client));",
    ].join("\n"),
    "src/app.test.ts": "export function helper() {}",
  });
  const answers = await askAboutSample(root, openTypeScript(root), 10, 1);
  const linesOf = (name: string) => answers.find((answer) => fullNameOf(answer) === name)?.lines;

  expect(linesOf("Disk.save")).toEqual({
    "src/store.ts:2": "definition",
    "src/app.ts:3": "through",
    "src/app.ts:4": "use",
    "src/app.ts:6": "unknown",
  });
  expect(linesOf("Store.save")).toEqual({
    "src/store.ts:1": "definition",
    "src/store.ts:2": "override",
    "src/store.ts:3": "override",
    "src/app.ts:3": "use",
    "src/app.ts:4": "override",
    "src/app.ts:5": "override",
    "src/app.ts:6": "unknown",
  });
  expect(linesOf("Options.depth")).toEqual({ "src/store.ts:4": "definition", "src/app.ts:7": "use" });
  expect(linesOf("open")).toEqual({
    "src/store.ts:5": "definition",
    "src/app.ts:1": "use",
    "src/app.ts:7": "use",
    "src/app.ts:9": "use",
    "src/app.ts:10": "use",
  });
  expect(linesOf("helper")).toBeUndefined();
});

describe("a score", () => {
  const verdicts = ["definition", "use", "use", "override", "through", "through", "unknown"];
  const lines = Object.fromEntries(verdicts.map((verdict, at) => [`a.ts:${at + 1}`, verdict]));
  const answer = { kind: "method", name: "save", owner: "Disk", path: "a.ts", line: 1, lines };
  const use = (line: number, certain: boolean, more = {}) => ({ path: "a.ts", line, certain, ...more });
  const score = (uses, definitions = [{ line: 1 }]) => scoreAnswer(answer, { definitions, uses }, new Set(["a.ts"]));

  it("counts missed, uncertain and wrong lines, and leaves unjudged what the oracle cannot know", () => {
    const certain = [1, 2, 5, 7, 8].map((line) => use(line, true));
    const result = score([...certain, use(3, false), use(6, false), use(9, false), use(1, true, { path: "a.html" })]);
    expect(result).toEqual({
      direct: 3,
      through: 2,
      listed: 4,
      certain: 1,
      wrong: 3,
      unjudged: 2,
      faults: [
        { fault: "missed", place: "a.ts:4" },
        { fault: "uncertain", place: "a.ts:3" },
        { fault: "wrong", place: "a.ts:1" },
        { fault: "wrong", place: "a.ts:5" },
        { fault: "wrong", place: "a.ts:8" },
      ],
    });
    expect(summarise({ label: "shop", language: "go", kind: "method", scores: [result] })).toEqual({
      cells: ["shop", "method", "1", "5", "2", "**80.0**", "**33.3**", "33.3", "**25.0**", "3", "2"],
      holds: false,
    });
  });

  it("gives no credit for a line that is listed under another definition", () => {
    const uses = [use(2, true, { definition: 0 }), use(3, true, { definition: 1 })];
    expect(score(uses, [{ line: 20 }, { line: 1 }])).toMatchObject({ listed: 1, certain: 1, wrong: 0 });
  });
});
