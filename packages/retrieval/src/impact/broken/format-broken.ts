import { quotePath } from "@project-map/renderer";
import { count, DEFAULT_TEXT_BUDGET } from "../../fit-text.js";
import { section } from "../section.js";
import type { Breakage } from "./find-broken.js";

/** Nothing for files that are only about to change. */
export function formatBroken({ broken, compared, unchecked }: Breakage, tokens = DEFAULT_TEXT_BUDGET): string[] {
  const lines = broken.map(({ path, line, message }) => `${quotePath(path)}:${line} ${message}`);
  const found =
    lines.length > 0
      ? section("Broken by this change:", lines, tokens).slice(0, -1)
      : ["Nothing was found broken in imports, calls, implementations, translations, templates or routes."];
  const gap =
    unchecked > 0 ? [`Not checked: ${count(unchecked, "more file")} with a name that the change touches.`] : [];
  return compared > 0 ? [...found, ...gap, ""] : [];
}
