import { areaOf } from "@project-map/core-model";
import { expect, test } from "vitest";
import { isTest, traitsOf } from "../src/index.js";

const TESTS =
  "src/cart.test.ts src/CartTest.java shop/test_cart.py tests/helpers.py tests/page.html go/testdata/a.go ui/__fixtures__/cart.ts";
const OTHERS =
  "src/cart.ts src/Contest.java api-spec.md docker-compose.test.yml tsconfig.spec.json templates/test_mail.html";

test("the maps, which are handed a file's traits, and the queries take the same files for tests", () => {
  const paths = `${TESTS} ${OTHERS}`.split(" ");
  expect(paths.filter(isTest).join(" ")).toBe(TESTS);
  expect(paths.filter((path) => areaOf(path, traitsOf(path)) === "test").join(" ")).toBe(TESTS);
});
