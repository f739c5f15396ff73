import { makeTree, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { clickTile, eventually, follow, heading, openView, rows, run, tilesOf } from "./support/open-view.js";
import { mapShop, SHOP } from "./support/shop.js";

const EDIT = { "src/db/client.ts": SHOP["src/db/client.ts"].replace("sql: string", "sql: string, limit: number") };

test("the agent's overlay shows the block that inject prints, its size, and the files that it names", async () => {
  const root = mapShop();
  const { text, tokens } = JSON.parse(run(root, "inject", "--json"));
  const { page } = await openView(root);
  await follow(page, "Agent’s view");
  await heading(page).toBe("5 of 5 code files by name");
  expect(await page.locator("pre").textContent()).toBe(text);
  expect(await page.locator(".note").textContent()).toContain(`${tokens.toLocaleString("en")} tokens`);
  await tilesOf(page, ".green").toContain("src/db/client.ts");
  await tilesOf(page, ".green").not.toContain("src/auth/session.test.ts");
});

test("the stale overlay marks the pairs that validate finds, and none after a patch", async () => {
  const root = mapShop();
  writeFiles(root, EDIT);
  const { page } = await openView(root);
  await follow(page, /^Stale/);
  await rows(page, "Stale pairs").toEqual(["src/db/"]);
  await tilesOf(page, ".amber").toEqual(["src/db/client.ts"]);
  expect(await page.locator(".finding").allTextContents()).toEqual(["[stale-map] .pi-map.md: symbols out of date"]);

  run(root, "patch");
  run(root, "view");
  await page.reload();
  await heading(page).toBe("All fresh");
});

test("without maps or git, the picture is there and each overlay says what it lacks", async () => {
  const { page } = await openView(makeTree(SHOP));
  const note = () => eventually(() => page.locator("aside .note").textContent());
  await follow(page, "Agent’s view");
  await note().toContain("project-map init");
  await follow(page, "Changes");
  await note().toContain("no git repository");
  await clickTile(page, "src/auth/");
  await rows(page, "Uses").toEqual(["src/db/"]);
});

test("an empty project says so", async () => {
  const { page } = await openView(makeTree());
  expect(await page.locator(".canvas").textContent()).toBe("This project has no files.");
});
