import { expect, test } from "vitest";
import { pluralOf, singularOf } from "../src/index.js";

const PAIRS =
  "status/statuses person/people sales_person/sales_people line_item/line_items category/categories address/addresses quiz/quizzes child/children analysis/analyses movie/movies cache/caches cookie/cookies api/apis news/news"
    .split(" ")
    .map((pair) => pair.split("/") as [string, string]);

test.each(PAIRS)("%s is the singular of %s", (singular, plural) => {
  expect([singularOf(plural), singularOf(singular), pluralOf(singular)]).toEqual([singular, singular, plural]);
});

test("names that end like a plural stay whole", () => {
  const names = ["js", "as", "redis", "css", "canvas", "class", ""];
  expect(names.map(singularOf)).toEqual(names);
});
