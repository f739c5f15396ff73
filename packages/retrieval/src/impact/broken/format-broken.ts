import { quotePath } from "@project-map/renderer";
import { count, DEFAULT_TEXT_BUDGET } from "../../fit-text.js";
import { section } from "../section.js";
import type { Breakage } from "./find-broken.js";

/** What the list of broken lines does not say itself: that it is empty, and what was not checked. */
export function describeCheck({ broken, compared, unchecked }: Breakage): string[] {
  if (compared === 0) return [];
  return [
    ...(broken.length > 0
      ? []
      : ["Nothing was found broken in imports, calls, implementations, translations, templates or routes."]),
    ...(unchecked > 0 ? [`Not checked: ${count(unchecked, "more file")} with a name that the change touches.`] : []),
  ];
}

/** Nothing for files that are only about to change. */
export function formatBroken(breakage: Breakage, tokens = DEFAULT_TEXT_BUDGET): string[] {
  const lines = breakage.broken.map(({ path, line, message }) => `${quotePath(path)}:${line} ${message}`);
  const found = section("Broken by this change:", lines, tokens).slice(0, -1);
  return breakage.compared > 0 ? [...found, ...describeCheck(breakage), ""] : [];
}
