import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CONFIG } from "@project-map/core-model";
import { listTree, makeRepo, makeTree, readArtifacts, readText } from "@project-map/test-support";
import { expect, test } from "vitest";
import schema from "../schema.json";
import { parseConfig } from "../src/config/parse-config.js";
import { compileGlobs } from "../src/discovery/globs.js";
import { init } from "../src/index.js";
import { indexOf, makeMapped, mapOf, mappedDirs, SHOP } from "./support/fresh.js";

const parse = (text: string) => parseConfig(Buffer.from(text));
const withConfig = (config: object) => ({ ".pi-project-map.json": JSON.stringify(config) });

test("the schema and the defaults agree", () => {
  const { $schema: _, ...keys } = schema.properties;
  expect(Object.fromEntries(Object.entries(keys).map(([key, rule]) => [key, rule.default]))).toEqual(DEFAULT_CONFIG);
});

test("comments, trailing commas, a BOM and UTF-16 are read, and an empty file is the defaults", () => {
  const text = '\ufeff// Ours\r\n{ "$schema": "x", /* few */ "tagCap": 3, "ignore": ["a",], }';
  const expected = { config: { ...DEFAULT_CONFIG, tagCap: 3, ignore: ["a"] }, diagnostics: [] };
  for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
    expect(parseConfig(bytes)).toEqual(expected);
  expect(parse("").config).toEqual(DEFAULT_CONFIG);
});

test("a legacy encoding is an error in a value, and none in a comment", () => {
  const parseLatin = (text: string) => parseConfig(Buffer.from(text, "latin1"));
  expect(() => parseLatin('{ "ignore": ["caf\xe9"] }')).toThrow(/"ignore" holds text that is not UTF-8/);
  expect(parseLatin("// caf\xe9\n{}").config).toEqual(DEFAULT_CONFIG);
  expect(() => parseConfig(Buffer.from("{}", "utf16le"))).toThrow(/UTF-16 without a BOM/);
});

test("an unknown key warns, with the nearest known one", () => {
  expect(parse('{"tagcap": 1, "git_policy": "commit"}')).toEqual({
    config: DEFAULT_CONFIG,
    diagnostics: [/"tagcap".*"tagCap"/, /"git_policy".*"gitPolicy"/].map((text) => ({
      code: "unknown-config-key",
      path: ".pi-project-map.json",
      message: expect.stringMatching(text),
    })),
  });
});

test.each([
  ['{"tagCap": "8"}', /"tagCap" must be integer, but is "8"/],
  ['{"workflowHintCap": -1}', /"workflowHintCap" must be >= 0/],
  ['{"gitPolicy": "track"}', /"gitPolicy" must be one of "exclude", "ignore", "commit"/],
  ['{"ignore": "dist"}', /"ignore" must be a list of globs/],
  ['{"include": [""]}', /"include" must be a list of globs/],
  ["null", /must hold one object/],
  ["[]", /must hold one object/],
  ['{\n  "tagCap": 3\n  "ignore": []\n}', /comma expected at line 3, column 3/],
])("%s is an error that says where", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a broken config stops init before anything is written", async () => {
  const cwd = makeRepo({ ".pi-project-map.json": "{" });
  await expect(init({ cwd })).rejects.toMatchObject({ code: "config" });
  expect(listTree(cwd)).toEqual([".pi-project-map.json"]);
});

test.each([
  [["old"], ["old/a.ts", "src/old/b/c.ts", "old"], ["older/a.ts"]],
  [
    ["/old", "./new/"],
    ["old/a.ts", "new/a.ts"],
    ["src/old/a.ts", "src/new/a.ts"],
  ],
  [["src/old"], ["src/old/a.ts"], ["web/src/old/a.ts"]],
  [["*.gen.ts"], ["a.gen.ts", ".hidden/b/a.gen.ts"], ["a.ts"]],
  [["src/**/*.{css,less}"], ["src/a.css", "src/b/a.less"], ["a.css"]],
  [["src\\old"], ["src/old/a.ts"], ["old/a.ts"]],
  [["(shop)", "app/[id]"], ["app/(shop)/a.ts", "app/[id]/a.ts"], ["app/shop/a.ts"]],
  [["cafe\u0301", "\u00fcber"], ["caf\u00e9/a.ts", "u\u0308ber/a.ts"], ["cafe/a.ts"]],
  [["docs", "!docs/api"], ["docs/a.md"], ["docs/api/a.md"]],
])("the globs %j match %j and not %j", async (globs, matched, others) => {
  expect([...matched, ...others].filter(await compileGlobs(globs))).toEqual(matched);
});

test("`ignore` hides a directory altogether, and `include` beats it and the defaults", async () => {
  const source = "export const a = 1;\n";
  const cwd = await makeMapped({
    ...SHOP,
    "vendor/ours/a.ts": source,
    "vendor/theirs/a.ts": source,
    ...withConfig({ ignore: ["src/*", "docs"], include: ["src/db", "vendor/ours"] }),
  });
  expect(mappedDirs(cwd)).toEqual([".", "src", "src/db", "vendor", "vendor/ours"]);
  expect(Object.values(readArtifacts(cwd)).join()).not.toMatch(/createSession|guide/);
  expect(readText(cwd, indexOf("vendor"))).toContain("theirs");
});

test("the caps bound tags and workflows", async () => {
  const plugins = ["a", "b", "c", "d"];
  const bins = {
    "package.json": '{"name": "shop", "bin": {"pay": "src/cart/cart.ts", "login": "src/auth/session.ts"}}',
    ...Object.fromEntries(plugins.map((name) => [`plugins/${name}.ts`, `export function ${name}Plugin() {}\n`])),
    "plugins/index.ts": plugins.map((name) => `import "./${name}.js";\n`).join(""),
  };
  const countsWith = async (config: object) => {
    const cwd = await makeMapped({ ...SHOP, ...bins, ...withConfig(config) });
    const tags = /## tags\n(.*)/.exec(readText(cwd, mapOf(".")))?.[1]?.split(", ");
    return [tags?.length, readText(cwd, indexOf(".")).split(" -> read: ").length - 1];
  };
  expect(await countsWith({ tagCap: 2, workflowHintCap: 1 })).toEqual([2, 1]);
  expect(await countsWith({ tagCap: 1, workflowHintCap: 0 })).toEqual([1, 0]);
});

test("a config may be a link within the repository, and one that leads out of it is not read", async () => {
  const cwd = makeRepo({ ...SHOP, "shared.json": '{ "ignore": ["auth"] }' });
  symlinkSync("../shared.json", join(cwd, "src/.pi-project-map.json"));
  await init({ cwd: join(cwd, "src") });
  expect(mappedDirs(cwd)).toEqual(["src", "src/cart", "src/db"]);
  symlinkSync(join(makeTree({ "other.json": "{}" }), "other.json"), join(cwd, ".pi-project-map.json"));
  await expect(init({ cwd })).rejects.toMatchObject({
    code: "config",
    message: `.pi-project-map.json is a link to a file outside ${cwd}, which is never read. Put a copy of that file in its place.`,
  });
});
