import { rmSync } from "node:fs";
import { writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { eventually, follow, heading, openView, rows } from "./support/open-view.js";
import { mapShop } from "./support/shop.js";

const MARKUP = "</script><script>globalThis.ran=1</script><img src=x onerror=globalThis.ran=1><!--<script>";
/** The slash makes two names of it, which a path joins again. */
const PATH = "src/<!--<script></script><img src=x onerror=alert(1)> #&%20$&.ts";

test("markup in a doc comment, a signature, a route and a file's name is shown as text", async () => {
  const source = `/** @file Breaks out with ${MARKUP} */
import express from "express";
export function parse(tag: "</script><img src=x>"): void {}
const app = express();
app.get("/</script><b>", parse);
`;
  const { page } = await openView(mapShop({ [PATH]: source, "README.md": `# Shop\n\nSells ${MARKUP} things.\n` }));
  await page.getByRole("combobox", { name: "Search" }).fill("onerror");
  await page.keyboard.press("Enter");
  await heading(page).toBe(PATH.split("/").at(-1));
  await page.reload();
  await heading(page).toBe(PATH.split("/").at(-1));
  await rows(page, "Outline").toContain('parse(tag: "</script><img src=x>"): void');
  await rows(page, "Routes").toEqual(["GET /</script><b>"]);
  expect(await page.locator(".role").textContent()).toContain("Breaks out with");

  await page.locator(".crumbs a").last().click();
  for (const place of ["Index", "Map", "Layers", "Agent’s view"]) {
    await follow(page, place);
    await page.locator("[aria-current=true]", { hasText: new RegExp(`^${place}`) }).waitFor();
    expect(await page.locator("img, #app script").count()).toBe(0);
  }
  expect(await page.evaluate(() => [document.scripts.length, "ran" in globalThis])).toEqual([2, false]);
});

test("markup in a message of impact and in a deleted file's name is shown as text", async () => {
  const parse = (more: string): string => `export function parse(tag: "</script><img src=x>"${more}): void {}\n`;
  const caller = 'import { parse } from "./parse.js";\nparse(undefined);\n';
  const root = mapShop({ [PATH]: "export {};\n", "src/parse.ts": parse(""), "src/caller.ts": caller });
  rmSync(`${root}/${PATH}`);
  writeFiles(root, { "src/parse.ts": parse(", depth: number") });
  const { page } = await openView(root);
  await follow(page, /^Changes/);
  await rows(page, "Deleted").toEqual([PATH]);
  expect(await page.locator(".reason").first().textContent()).toContain('parse(tag: "</script><img src=x>", depth');
  expect(await page.locator("img, #app script").count()).toBe(0);
});

test("the page's policy refuses a request and a script that is not its own", async () => {
  const { page, problems } = await openView(mapShop());
  const outcome = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "globalThis.ran = 1" }));
    return [
      await fetch("data:,hello").then(
        () => "fetched",
        () => "refused",
      ),
      "ran" in globalThis,
    ];
  });
  expect(outcome).toEqual(["refused", false]);
  await eventually(() => problems.join()).toMatch(/script-src.*default-src 'none'.*/s);
  await page.close();
  expect(problems.splice(0).filter((problem) => !problem.includes("Content Security Policy"))).toEqual([]);
});
