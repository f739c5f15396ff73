import { listTree, makeRepo, readText } from "@project-map/test-support";
import { lint } from "markdownlint/sync";
import { format } from "prettier";
import { expect, test } from "vitest";
import { init } from "../src/index.js";
import { markDirty } from "../src/verbs/mark-dirty.js";

const FILES = {
  "README.md": `# Shop\n\nSells *things* to ${"very ".repeat(30)}many people.\n`,
  "app/__init__.py": '"""1. Keeps __private__ names, a*b and <b>tags</b>."""\n',
  "app/api/v1/views.py": "def show(_a, *args, **kwargs) -> list[dict[str, int]]:\n    pass\n",
  "app/api/v2/urls.py": "",
  "app/api/v2/deep/er/still.ts": "export function find<T>(all: Array<T>): T | undefined {}\n",
  "src/__tests__/a.test.ts": "",
  "src/[id]/_a_ b/*x*/$a$ #/page.tsx":
    "/** 用户 login 页面 at https://example.com/a_b_ & more. */\nexport const a = 1;\n",
};

async function artifactsOf(files) {
  const cwd = makeRepo(files);
  await init({ cwd });
  await markDirty({ cwd, files: ["app/api/v1/views.py"] });
  return Object.fromEntries(
    listTree(cwd)
      .filter((path) => /\.pi-map.*\.md$/.test(path))
      .map((path) => [path, readText(cwd, path)]),
  );
}

test.each([{}, { tabWidth: 4, useTabs: true }, { proseWrap: "always" }, { proseWrap: "never" }])(
  "Prettier leaves every artifact alone with %j",
  async (options) => {
    const artifacts = Object.values(await artifactsOf(FILES));
    expect(artifacts.length).toBeGreaterThan(20);
    for (const text of artifacts) expect(await format(text, { ...options, parser: "markdown" })).toBe(text);
  },
);

test("markdownlint finds nothing in them", async () => {
  expect(Object.values(lint({ strings: await artifactsOf(FILES) })).flat()).toEqual([]);
});
