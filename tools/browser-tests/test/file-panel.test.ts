import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { makeDepot } from "./support/depot.js";
import { eventually, follow, heading, openView, rows } from "./support/open-view.js";
import { openFirst } from "./support/search.js";

const marked = (page: Page) => eventually(() => page.locator("mark").allTextContents());
const focused = (page: Page) => eventually(() => page.locator(":focus").textContent());

test("a route leads to its handler in another file, and the handler back to the route", async () => {
  const { page } = await openView(makeDepot());
  await openFirst(page, "/api/parcels/42");
  await marked(page).toEqual(["GET /api/parcels/:id"]);
  expect(await page.locator("[aria-label=Routes] p").allTextContents()).toEqual([
    "showParcel in src/parcels/handlers.ts",
    "",
    "createParcel in src/parcels/handlers.ts",
  ]);
  await follow(page, "createParcel");
  await heading(page).toBe("handlers.ts");
  await marked(page).toEqual(["createParcel()"]);
  await rows(page, "Handles").toEqual(["POST /api/parcels", "GET /api/parcels/:id"]);
  await follow(page, "POST /api/parcels");
  await heading(page).toBe("server.ts");
  await marked(page).toEqual(["POST /api/parcels"]);
  await rows(page, "Routes").toEqual(["POST /api/parcels", "GET /api/parcels/:id", "GET /api/parcels/late"]);
});

test("a Go file has its own users apart from its package's importers, and a test has neither", async () => {
  const { page } = await openView(makeDepot());
  await openFirst(page, "store/migrate.go");
  await rows(page, "Imported by").toEqual(["store/open.go"]);
  await rows(page, "Importers of store/").toEqual(["cmd/main.go"]);
  await openFirst(page, "store/open_test.go");
  await heading(page).toBe("open_test.go");
  await rows(page, "Imported by").toEqual([]);
  await rows(page, "Importers of store/").toEqual([]);
});

test("Escape after a search drops the selection, and in the search box first the query", async () => {
  const { page } = await openView(makeDepot());
  await openFirst(page, "Scale.weigh");
  await heading(page).toBe("scale.ts");
  await page.keyboard.press("/");
  await page.keyboard.type("tare");
  await page.keyboard.press("Escape");
  await eventually(() => page.getByRole("combobox", { name: "Search" }).inputValue()).toBe("");
  await heading(page).toBe("scale.ts");
  await page.keyboard.press("Escape");
  await heading(page).toBe("scales/");
  await openFirst(page, "Parcel.weigh");
  await heading(page).toBe("parcel.ts");
  await page.keyboard.press("Escape");
  await heading(page).toBe("parcels/");
});

test("a file's tests are one Tab away, and the last Show more leaves the focus on the first new row", async () => {
  const { page } = await openView(makeDepot());
  await openFirst(page, "src/bus.ts");
  await heading(page).toBe("bus.ts");
  await page.keyboard.press("Tab");
  await focused(page).toBe("src/bus.test.ts");
  expect(await page.locator("aside section").first().getAttribute("aria-label")).toBe("Tests");
  await page.getByRole("button", { name: "Show 7 more" }).press("Enter");
  await focused(page).toBe("src/jobs/job17.ts");

  await openFirst(page, "src/limits.ts");
  await page.getByRole("button", { name: "Show 4 more" }).press("Enter");
  await focused(page).toContain("LIMIT_8");
});
