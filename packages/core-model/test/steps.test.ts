import { expect, test } from "vitest";
import { mapInSteps } from "../src/index.js";
import { finish } from "./finish.js";

test("a long list is converted a part at a time, and in order", () => {
  const items = Array.from({ length: 10_000 }, (_, at) => at);
  let converted = 0;
  const steps = mapInSteps(items, (item) => {
    converted++;
    return -item;
  });
  expect([steps.next().done, converted]).toEqual([false, 200]);
  expect(finish(steps)).toEqual(items.map((item) => -item));
});
