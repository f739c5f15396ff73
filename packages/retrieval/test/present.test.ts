import { estimateTokens } from "@project-map/core-model";
import fc from "fast-check";
import { expect, it } from "vitest";
import { type Answer, type ContextFile, fitAnswer, formatAnswer } from "../src/index.js";

const entry = (path: string): ContextFile => ({
  path,
  reason: "path has session; text has idle",
  summary: "Issues session tokens",
  line: 12,
  symbols: [{ name: "expire", line: 10 }],
  tests: ["src/session.test.ts"],
  indexes: [".pi-map.index.md", "src/.pi-map.index.md"],
});

const answerOf = (paths: string[]): Answer => ({ files: paths.map(entry), omitted: 2, unmatched: ["flux"] });

it("prints an entry for each file, then what applies to all", () => {
  expect(formatAnswer(answerOf(["src/session.ts"])).split("\n")).toEqual([
    "1. src/session.ts:12",
    "   about: Issues session tokens",
    "   why: path has session; text has idle",
    "   symbols: expire:10",
    "   tests: src/session.test.ts",
    "",
    "Indexes: .pi-map.index.md, src/.pi-map.index.md",
    "In no searched file: flux",
    "2 more matches left out: narrow the request or raise the budget.",
  ]);
});

it("says so when nothing matches", () => {
  expect(formatAnswer({ files: [], omitted: 0, unmatched: [] })).toMatch(
    /^No file matches the request, of those searched\./,
  );
});

it("quotes a path that holds a line break, an escape or a direction override", () => {
  const [line] = formatAnswer(answerOf(["a\n2. b\u001b\u009b\u202e.ts"])).split("\n");
  expect(line).toBe(String.raw`1. "a\n2. b\u001b\u009b\u202e.ts":12`);
});

it("gives up detail before any of the first five files", () => {
  const { files } = fitAnswer(answerOf([..."abcdefgh"].map((name) => `${name}.ts`)), 450, {});
  expect(files.map((file) => [file.path, file.summary])).toEqual([..."abcde"].map((name) => [`${name}.ts`, undefined]));
});

it("fits any budget as text and as JSON, keeping the order and the count", () => {
  const paths = fc.array(fc.string({ unit: "grapheme", minLength: 1, maxLength: 80 }), { maxLength: 12 });
  fc.assert(
    fc.property(paths, fc.integer({ min: 100, max: 3000 }), (names, budget) => {
      const fitted = fitAnswer(answerOf(names), budget, { root: "/project" });
      expect(estimateTokens(formatAnswer(fitted))).toBeLessThanOrEqual(budget);
      expect(estimateTokens(JSON.stringify({ root: "/project", ...fitted }))).toBeLessThanOrEqual(budget);
      expect(fitted.files.map((file) => file.path)).toEqual(names.slice(0, fitted.files.length));
      expect(fitted.files.length + fitted.omitted).toBe(names.length + 2);
    }),
    { seed: 1 },
  );
});
