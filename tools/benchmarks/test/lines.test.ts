import { expect, it } from "vitest";
import { judgeLine } from "../src/lines/judge-line.js";

it.each([
  ["- useApi.ts", "name alone"],
  ["- useApi.ts: Use API | exports: useApi", "restates its name"],
  ["- Cart.cs | exports: Cart", "restates its name"],
  ["- store.ts: The cart store class", "restates its name"],
  ["- frame.ts: Target frame; completely, selected, remove", "trails loose words"],
  ["- session.ts: Issues tokens; one for each device | tested", "informative"],
  ["- codec.ts | exports: parse, sign", "informative"],
  ["- views.py | exports: add", "informative"],
  ["- (settings) biome.json", undefined],
  ["- and 20+ more", undefined],
])("%s is judged as %s", (line, verdict) => {
  expect(judgeLine("src/cart", line)).toBe(verdict);
});
