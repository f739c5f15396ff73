import { expect, test } from "vitest";
import { clickTile, crumbs, eventually, follow, heading, openView, rows, tile, tilesOf } from "./support/open-view.js";
import { mapShop } from "./support/shop.js";

test("a click selects a directory and draws its dependencies, a second zooms in, and Back undoes each", async () => {
  const { page } = await openView(mapShop());
  const project = await page.locator("h1").textContent();
  await clickTile(page, "src/auth/");
  await heading(page).toBe("auth/");
  await rows(page, "Uses").toEqual(["src/db/"]);
  await rows(page, "Used by").toEqual(["src/server.ts"]);
  expect([await page.locator(".wire.uses").count(), await page.locator(".wire.used-by").count()]).toEqual([1, 1]);

  await clickTile(page, "src/auth/");
  await crumbs(page).toEqual([project, "src", "auth"]);
  await tilesOf(page, "").toEqual(["src/auth/session.test.ts", "src/auth/session.ts"]);
  await follow(page, "src");
  await crumbs(page).toEqual([project, "src"]);

  await page.goBack();
  await crumbs(page).toEqual([project, "src", "auth"]);
  await page.goBack();
  await crumbs(page).toEqual([project]);
  await tilesOf(page, "[aria-selected=true]").toEqual(["src/auth/"]);
  await page.reload();
  await heading(page).toBe("auth/");
  await page.goBack();
  await heading(page).toBe(project);
});

test("a file shows its outline, importers, tests and routes", async () => {
  const { page } = await openView(mapShop());
  await clickTile(page, "src/auth/session.ts");
  await rows(page, "Outline").toEqual(["login(user: string): string"]);
  await rows(page, "Imported by").toEqual(["src/auth/session.test.ts", "src/server.ts"]);
  await rows(page, "Tests").toEqual(["src/auth/session.test.ts"]);
  await follow(page, /server\.ts$/);
  await rows(page, "Routes").toEqual(["POST /api/login", "GET /api/total"]);
  await rows(page, "Packages").toEqual(["express"]);
});

test("a request leads to the file of its handler, and back", async () => {
  const { page } = await openView(mapShop({ "web/login.ts": 'export const login = () => fetch("/api/total");\n' }));
  await clickTile(page, "web/login.ts");
  await rows(page, "Links to").toEqual(["src/cart/cart.ts"]);
  expect(await page.locator("[aria-label='Links to'] .about").textContent()).toBe("route GET /api/total");
  await follow(page, /cart\.ts$/);
  await rows(page, "Linked from").toEqual(["web/login.ts"]);
});

test("the links in an index and a map lead to directories, their artifacts and files", async () => {
  const { page } = await openView(mapShop());
  await follow(page, "Index");
  await follow(page, "src/.pi-map.index.md");
  await heading(page).toBe("src/");
  await follow(page, "src/auth/.pi-map.md");
  await heading(page).toBe("auth/");
  expect(await page.locator("aside [aria-current=true]").textContent()).toBe("Map");
  await follow(page, "src/db");
  await heading(page).toBe("db/");
  await follow(page, "client.ts");
  await rows(page, "Outline").toEqual(["query(sql: string): string"]);
});

test("search finds paths, symbols and routes", async () => {
  const { page } = await openView(mapShop());
  for (const [query, file, marked] of [
    ["CARRIERS dhl", "dhl.ts", []],
    ["query", "client.ts", ["query(sql: string): string"]],
    ["post /api/log", "server.ts", ["POST /api/login"]],
  ] as const) {
    await page.keyboard.press("/");
    await page.keyboard.type(query);
    await page.keyboard.press("Enter");
    await heading(page).toBe(file);
    expect(await page.locator("mark").allTextContents()).toEqual(marked);
  }
  const search = page.getByRole("combobox", { name: "Search" });
  await search.fill("nowhere");
  await page.getByText("Nothing matches.").waitFor();
  await search.fill("seed");
  await page.locator("#hits").getByRole("option").first().click();
  await heading(page).toBe("seed.py");
});

test("the keyboard alone selects, zooms in and goes back out", async () => {
  const { page } = await openView(mapShop());
  const project = await page.locator("h1").textContent();
  for (let tabs = 0; tabs < 20 && (await page.locator(".treemap:focus").count()) === 0; tabs++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await heading(page).toBe("src/");
  await page.keyboard.press("Enter");
  await crumbs(page).toEqual([project, "src"]);
  await page.keyboard.press("ArrowRight");
  await heading(page).toBe("auth/");
  await page.keyboard.press("ArrowRight");
  await heading(page).not.toBe("auth/");
  await page.keyboard.press("Escape");
  await heading(page).toBe("src/");
  await page.keyboard.press("Escape");
  await crumbs(page).toEqual([project]);
});

test("the layers put importers above what they import, and mark only the cycle", async () => {
  const { page } = await openView(mapShop());
  await follow(page, "Layers");
  await eventually(async () => (await page.locator(".in-cycle b").allTextContents()).sort()).toEqual([
    "src/carriers/",
    "src/cart/",
  ]);
  expect(await page.locator(".wire.upward").count()).toBe(1);
  const area = (name: string) => page.locator(".area", { hasText: name });
  const tops = await Promise.all(["server.ts", "auth/", "db/"].map(async (name) => (await area(name).boundingBox()).y));
  expect(tops[0]).toBeLessThan(tops[1]);
  expect(tops[1]).toBeLessThan(tops[2]);
  await area("auth/").click();
  await rows(page, "Uses").toEqual(["src/db/"]);
  expect(await area("db/").textContent()).toContain("used 1×");
});

test("the legend follows the colouring", async () => {
  const { page } = await openView(mapShop());
  const legend = () => eventually(async () => (await page.locator(".legend li:has(i)").allTextContents()).sort());
  await legend().toEqual(["code", "config", "tests", "tooling"]);
  await page.getByLabel("Colour").selectOption("language");
  await legend().toEqual(["not code", "python", "typescript"]);
});

test("on a dark phone, both views fit the width and take a tap", async () => {
  const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true, isMobile: true } as const;
  const { page } = await openView(mapShop(), phone);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(19, 21, 25)");
  await tile(page, "src/server.ts").tap();
  await heading(page).toBe("server.ts");
  expect(await width()).toBe(360);
  await follow(page, "Layers");
  await page.locator(".area", { hasText: "db/" }).tap();
  await heading(page).toBe("db/");
  expect(await width()).toBe(360);
});

test("an address that names what is gone opens the root", async () => {
  const { page } = await openView(mapShop());
  const project = await page.locator("h1").textContent();
  await clickTile(page, "src/auth/");
  await heading(page).toBe("auth/");
  await page.evaluate(() => location.assign("#in=gone&at=%E0%A4%A&view=constructor"));
  await heading(page).toBe(project);
});
