import type { Page } from "playwright-core";
import { eventually } from "./open-view.js";

const type = (page: Page, query: string) => page.getByRole("combobox", { name: "Search" }).fill(query);

/** Each hit as its sort, its text and its place. */
export function hits(page: Page, query: string) {
  return eventually(async () => {
    await type(page, query);
    return page
      .locator("#hits [role=option]")
      .evaluateAll((all) => all.map(({ children }) => [...children].map((part) => part.textContent).join(" | ")));
  });
}

export async function openFirst(page: Page, query: string): Promise<void> {
  await type(page, query);
  await page.locator("#hits [role=option]").first().waitFor();
  await page.keyboard.press("Enter");
}
