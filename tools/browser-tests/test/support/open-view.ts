import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../../../apps/cli/dist/cli.js", import.meta.url));

export const run = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8", stdio: "pipe" });

function findChromium(): string {
  try {
    return process.env.PROJECT_MAP_CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  } catch {
    throw new Error("There is no `chromium` on the PATH. Install it, or set PROJECT_MAP_CHROMIUM to a browser's path.");
  }
}

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Writes a project's view and opens it. The test fails on any error in the console, and on any request. */
export async function openView(root: string, options: BrowserContextOptions = {}) {
  const url = pathToFileURL(run(root, "view").trim()).href;
  browser ??= await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, ...options });
  const problems: string[] = [];
  page.on("console", (message) => problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
  page.on("request", (request) => request.url().split("#")[0] === url || problems.push(`request: ${request.url()}`));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  await page.locator(".canvas > *").waitFor();
  return { page, problems };
}

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 });

export const heading = (page: Page) => eventually(() => page.locator("h1").textContent());
export const crumbs = (page: Page) => eventually(() => page.locator(".crumbs a").allTextContents());
export const tile = (page: Page, path: string) => page.getByRole("option", { name: path, exact: true });
/** A directory's middle is covered by its files. */
export const clickTile = (page: Page, path: string) => tile(page, path).click({ position: { x: 12, y: 8 } });
export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true }).first().click();

/** What stands first in each row of one of the panel's lists. */
export const rows = (page: Page, title: string) =>
  eventually(() =>
    page.getByRole("region", { name: title, exact: true }).locator("li > :first-child").allTextContents(),
  );

export const tilesOf = (page: Page, selector: string) =>
  eventually(() => page.locator(`.tile${selector}`).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel).sort()));
