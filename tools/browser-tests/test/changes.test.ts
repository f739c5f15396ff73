import { renameSync, rmSync } from "node:fs";
import { makeRepo, writeFiles } from "@project-map/test-support";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { clickTile, eventually, follow, heading, openView, rows, run, tilesOf } from "./support/open-view.js";
import { SHOP } from "./support/shop.js";

const CLIENT = "src/db/client.ts";
const BODY_EDIT = { [CLIENT]: SHOP[CLIENT].replace("toLowerCase", "toUpperCase") };

async function openChanges(root: string) {
  const { page } = await openView(root);
  await follow(page, /^Changes/);
  await page.locator(".changes").waitFor();
  return page;
}

/** A list's rows as `impact` prints them. */
const linesOf = (page: Page, title: string) =>
  page
    .getByRole("region", { name: title, exact: true })
    .locator("li")
    .evaluateAll((items) =>
      items.map((item) => {
        const line = item.querySelector("small")?.textContent.replace("line ", ":") ?? ":";
        return `${item.firstElementChild.textContent}${line} ${item.querySelector(".reason").textContent}`;
      }),
    );

const sectionOf = (text: string, title: string): string[] =>
  text.split(`${title}:\n`)[1].split("\n\n")[0].trim().replaceAll("`", "").split("\n");

const pinsOf = (page: Page) =>
  page.locator(".treemap .pins").evaluateAll((all) => all.map((each) => `${each.dataset.path} ${each.textContent}`));

test("what is broken comes first, and every list has the words of impact", async () => {
  const root = makeRepo({
    ...SHOP,
    "src/db/report.ts": 'import { query } from "./client.js";\nexport const report = () => query("a", 1);\n',
  });
  writeFiles(root, { [CLIENT]: SHOP[CLIENT].replace("sql: string", "sql: string, limit: number") });
  const [page, text] = [await openChanges(root), run(root, "impact")];
  await heading(page).toBe("1 file, 1 broken line");
  expect(await page.locator("aside section").first().getAttribute("aria-label")).toBe("Broken by this change");
  expect(await linesOf(page, "Broken by this change")).toEqual([
    "src/auth/session.ts:3 Calls query with 1 argument, but it is declared as query(sql: string, limit: number): string at src/db/client.ts:1.",
  ]);
  for (const title of ["Broken by this change", "Changed", "Affected", "Affected through those"])
    expect(await linesOf(page, title)).toEqual(sectionOf(text, title));
  expect(await linesOf(page, "May need the same change (guesses)")).toEqual(
    sectionOf(text, "May need the same change (guesses, best first)"),
  );

  await tilesOf(page, ".blue").toEqual([CLIENT]);
  await tilesOf(page, ".red").toEqual(["src/auth/session.ts"]);
  expect(await pinsOf(page)).toEqual(expect.arrayContaining(["src/auth/session.ts !", "src/db/report.ts ?"]));
  expect((await page.locator(".legend li:has(.pin)").allTextContents()).sort()).toEqual([
    "!broken",
    "?may need the same change (a guess)",
  ]);
  await clickTile(page, "src/auth/session.ts");
  await eventually(() => page.locator(".status").allTextContents()).toEqual([
    expect.stringMatching(/^broken, line 3: Calls query with 1 argument/),
    "affected, line 3: in login uses query",
  ]);
  await clickTile(page, "src/auth/");
  await rows(page, "Broken by this change").toEqual(["src/auth/session.ts"]);
  await rows(page, "Changed").toEqual([]);
  await follow(page, "Layers");
  await eventually(() => page.locator(".area:has(.pin.red) b").allTextContents()).toEqual(["src/auth/"]);
  await follow(page, "Files");
  await eventually(() => page.locator(".pin").count()).toBe(0);
});

test("deleted, renamed and new files are named, and a namesake with other content is no rename", async () => {
  const root = makeRepo(SHOP);
  renameSync(`${root}/src/carriers/dhl.ts`, `${root}/src/carriers/express.ts`);
  rmSync(`${root}/scripts/seed.py`);
  writeFiles(root, { "tools/seed.py": "def plant(rows):\n    return rows\n" });
  const page = await openChanges(root);
  expect(await linesOf(page, "Changed")).toEqual([
    "src/carriers/express.ts: renamed from src/carriers/dhl.ts",
    "tools/seed.py: a new file",
  ]);
  expect(await linesOf(page, "Deleted")).toEqual(["scripts/seed.py: the whole file, seed (removed)"]);
  await heading(page).toBe("3 files, 1 broken line");
  expect(await page.getByRole("link", { name: /^Changes/ }).textContent()).toBe("Changes3");
});

test("the tests are divided into those that the commands are for, those without one, and the rest", async () => {
  const tests = Array.from({ length: 14 }, (_, at) => [
    `src/db/case-${at}.test.ts`,
    'import { query } from "./client.js";\ntest("runs", () => query("a"));\n',
  ]);
  const manifest = '{ "scripts": { "test": "vitest run" }, "devDependencies": { "vitest": "3" } }';
  const root = makeRepo({ ...SHOP, ...Object.fromEntries(tests), "package.json": manifest });
  writeFiles(root, BODY_EDIT);
  const [page, text] = [await openChanges(root), run(root, "impact")];
  const { commands, furtherTests } = JSON.parse(run(root, "impact", "--json"));
  const notes = await page.locator("aside .note").allTextContents();
  expect(notes[0]).toContain("15 test files may reach it, and the commands are for 10 of them.");
  expect(notes[1]).toBe(text.split("\n")[0]);
  expect(notes[1]).toContain("Nothing was found broken");
  await rows(page, "Run, from the root").toEqual(commands);
  const commanded = await linesOf(page, "Tests that the commands are for");
  expect(commanded).toEqual(sectionOf(text, "Tests, best first").slice(0, 10));
  for (const line of commanded) expect(commands.join(" ")).toContain(line.split(":")[0]);
  await rows(page, "Further tests").toEqual(furtherTests);
  await tilesOf(page, ".mint").toEqual(furtherTests.toSorted());
});

test("a test that no command runs says why", async () => {
  const root = makeRepo(SHOP);
  writeFiles(root, BODY_EDIT);
  const page = await openChanges(root);
  expect(await linesOf(page, "Tests that no command is sure to run")).toEqual([
    expect.stringMatching(/^src\/auth\/session\.test\.ts: \w.*\. No command: no manifest, config or test target/),
  ]);
  expect(await page.locator("aside .note").first().textContent()).toContain("and no command is known.");
});

test("no message or reason brings a secret, a setting's value or a body into the page", async () => {
  const token = ["ghp", "R8x2Kq7LmZ4vB9nT1cW6yH3sD5fJ0aPeUgXo"].join("_");
  const files = (host: string, more: string) => ({
    ".env": `DATABASE_HOST=${host}\n`,
    "config/app.yml": `mail_host: ${host}\n`,
    "src/send.ts": `export function send(to: string${more}, key = "${token}"): string {\n  return to + 86421 + key;\n}\n`,
  });
  const root = makeRepo({
    ...SHOP,
    ...files("oldQuietHarbour", ""),
    "config/staging.yml": "mail_host: oldQuietHarbour\n",
    "src/notify.ts": `import { send } from "./send.js";\nexport const notify = () => send("${token}");\n`,
  });
  writeFiles(root, files("newQuietHarbour", ", copy: string"));
  const page = await openChanges(root);
  await rows(page, "Broken by this change").toEqual(["src/notify.ts"]);
  const html = await page.content();
  for (const value of [token.slice(4), "QuietHarbour", "86421", root]) expect(html).not.toContain(value);
});
