import { existsSync } from "node:fs";
import { makeRepo } from "@project-map/test-support";
import { expect, test } from "vitest";
import { eventually, follow, heading, openView, rows, run, tile } from "./support/open-view.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true } as const;
const AREAS = "Largest areas of code";
const JAVA = "server/src/main/java/com/acme";

const padded = (code: string, bytes: number): string => code.padEnd(bytes, "\n");
const APPLICATION = {
  "package.json": '{ "description": "Tracks parcels from door to door" }',
  "server/pom.xml":
    "<project><artifactId>server</artifactId><description>Serves the tracking API</description></project>",
  [`${JAVA}/billing/README.md`]: "# Billing\n\nWorks out what each customer owes.\n",
  [`${JAVA}/billing/Invoice.java`]: padded("package com.acme.billing;\npublic class Invoice {}", 3000),
  [`${JAVA}/routing/Route.java`]: padded("package com.acme.routing;\npublic class Route {}", 2000),
  "src/portal/README.md": "# Portal\n\nShows customers where their parcels are.\n",
  "src/portal/page.ts": padded("export const page = 1;", 4000),
  "src/portal/page.test.ts": padded('import "./page.js";', 20_000),
  "misc/one.ts": padded("export const one = 1;", 500),
  "misc/two.ts": padded("export const two = 2;", 500),
};

test.each(["with", "without"])("%s maps, the first screen has the largest areas and their roles", async (maps) => {
  const root = makeRepo(APPLICATION);
  if (maps === "with") run(root, "init");
  const { page } = await openView(root);
  expect(existsSync(`${root}/.pi-map.md`)).toBe(maps === "with");
  expect(await page.locator(".main-areas li").allTextContents()).toEqual([
    expect.stringMatching(/^server\/java 50%.*Serves the tracking API/),
    expect.stringMatching(/^src\/portal\/typescript 40%.*Shows customers where their parcels are/),
    "misc/typescript 10%",
  ]);
  expect(await page.locator("aside").textContent()).not.toContain("Source:");
  expect(await tile(page, "server/").textContent()).toContain("Serves the tracking API");
  expect(await page.locator(".intro").isVisible()).toBe(false);

  await follow(page, "server/");
  await rows(page, AREAS).toEqual(["src/…/acme/billing/", "src/…/acme/routing/"]);
  expect(await page.locator(".main-areas li").first().textContent()).toMatch(/60%.*what each customer owes/);
});

test("a phone has the three largest areas on its first screen, and a tap does not move the picture", async () => {
  const { page } = await openView(makeRepo(APPLICATION), PHONE);
  expect(await page.locator(".intro li").allTextContents()).toEqual([
    expect.stringMatching(/^50%server\/ .*Serves the tracking API/),
    expect.stringMatching(/^40%src\/portal\/ .*Shows customers/),
    "10%misc/ typescript",
  ]);
  const picture = await page.locator(".canvas").boundingBox();
  expect((await page.locator(".intro").boundingBox()).y).toBeLessThan(picture.y);
  expect(picture.y + picture.height).toBeLessThan(PHONE.viewport.height);
  await tile(page, "src/portal/page.ts").tap();
  await heading(page).toBe("page.ts");
  expect(await page.locator(".canvas").boundingBox()).toEqual(picture);
});

test("on a phone, a link at the end of a long panel opens the next panel at its heading", async () => {
  const files = ["a", "b"].flatMap((top) =>
    Array.from({ length: 14 }, (_, at) => [`${top === "a" ? "" : "zone/"}${top}${at}/main.ts`, "export {};\n"]),
  );
  const { page } = await openView(makeRepo(Object.fromEntries(files)), PHONE);
  const link = page.getByRole("region", { name: "Contents" }).getByRole("link", { name: "zone/" });
  await link.evaluate((element) => element.scrollIntoView({ block: "start" }));
  expect((await page.locator("h1").boundingBox()).y).toBeLessThan(0);
  await link.tap();
  await heading(page).toBe("zone/");
  await eventually(async () => Math.round((await page.locator("#panel").boundingBox()).y)).toBe(0);
});
