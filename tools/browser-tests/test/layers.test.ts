import { makeTree } from "@project-map/test-support";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, follow, heading, openView, rows } from "./support/open-view.js";

const module = (...imports: string[]): string =>
  `${imports.map((path) => `import "${path}.js";\n`).join("")}export const name = 1;\n`;

async function openLayers(files: Record<string, string>) {
  const { page } = await openView(makeTree(files));
  await follow(page, "Layers");
  await page.locator(".layers").waitFor();
  return page;
}

const selected = (page: Page) => eventually(() => page.locator(".area[aria-selected=true] b").allTextContents());

test("a server and a client that share no import each show their own layers", async () => {
  const halves = ["server", "web", "worker"].flatMap((half) => [
    [`${half}/package.json`, "{}"],
    [`${half}/src/main/start.ts`, module("../store/items")],
    [`${half}/src/store/items.ts`, module("../util/text")],
    [`${half}/src/util/text.ts`, module()],
  ]);
  const page = await openLayers(Object.fromEntries(halves));
  expect((await page.locator(".graph .area b").allTextContents()).sort()).toEqual(
    ["server", "web", "worker"].flatMap((half) => ["main", "store", "util"].map((dir) => `${half}/src/${dir}/`)),
  );
  expect(await page.locator(".wire").count()).toBe(6);
  await page.locator(".layers").press("ArrowDown");
  await heading(page).toBe("main/");
  await page.keyboard.press("ArrowDown");
  await heading(page).toBe("store/");
  await page.keyboard.press("Escape");
  await follow(page, "web/");
  await eventually(async () => (await page.locator(".area:not(.faded) b").allTextContents()).sort()).toEqual([
    "web/src/main/",
    "web/src/store/",
    "web/src/util/",
  ]);
});

test("a small launcher that imports the server does not keep the server one box", async () => {
  const stores = Array.from({ length: 30 }, (_, at) => [`server/store/item-${at}.ts`, module()]);
  const page = await openLayers({
    ...Object.fromEntries(stores),
    "server/package.json": "{}",
    "server/api/routes.ts": module("../store/item-0"),
    "tray/start.ts": module("../server/api/routes"),
    "web/page.ts": module(),
  });
  expect(await page.locator(".graph .area b").allTextContents()).toEqual(
    expect.arrayContaining(["server/api/", "server/store/", "tray/"]),
  );
});

test("areas without any import are boxes among which the arrows move", async () => {
  const page = await openLayers({ "a/one.ts": module(), "b/two.ts": module(), "c/three.ts": module() });
  expect(await page.locator(".apart > p").textContent()).toBe("No imports were found between these areas:");
  await page.locator(".layers").press("ArrowRight");
  await selected(page).toEqual(["a/"]);
  await page.keyboard.press("ArrowRight");
  await selected(page).toEqual(["b/"]);
});

test("the panel of `src/*` describes the files directly in src, and not its directories", async () => {
  const loose = Array.from({ length: 20 }, (_, at) => [`src/page-${at}.ts`, module("./store/items")]);
  const page = await openLayers({
    ...Object.fromEntries(loose),
    "src/store/items.ts": module("../util/text"),
    "src/util/text.ts": module(),
    "src/cli/run.ts": module("../page-1"),
    "src/util/text.test.ts": module("../page-2"),
  });
  await page.locator(".area", { hasText: "src/*" }).click();
  await heading(page).toBe("src/*");
  await page.reload();
  await selected(page).toEqual(["src/*"]);
  expect(await page.locator(".facts").textContent()).toContain("20 code files directly in it");
  expect(await page.locator("[aria-label=Contents] h2").textContent()).toBe("Contents 20");
  await rows(page, "Uses").toEqual(["src/store/"]);
  await rows(page, "Used by").toEqual(["src/cli/", "src/util/"]);
  expect(await page.locator("[aria-label='Used by'] small").allTextContents()).toEqual([
    "1 import",
    "1 import, by tests",
  ]);
  await follow(page, "The whole directory");
  await heading(page).toBe("src/");
  await selected(page).toEqual([]);
  await page.locator(".area", { hasText: "src/store/" }).click();
  await page.keyboard.press("ArrowUp");
  await heading(page).toBe("src/*");
});
