import { expect, test } from "vitest";
import { fitRoute } from "../src/routes/match-routes.js";
import { parseUrl, type Url } from "../src/routes/url.js";

test.each([
  ["/(:locale)/people/:id", "/en/people/3", true],
  ["/(:locale)/people/:id", "/people/3", true],
  ["/(:locale)/people/:id", "/en/gb/people/3", undefined],
  ["/archive(/:year(/:month))", "/archive", true],
  ["/archive(/:year(/:month))", "/archive/2020/1", true],
  ["/[[lang]]/about", "/about", true],
  ["/[[lang]]/about", "/de/about", true],
])("%s with its optional parts, for %s", (path, url, isWhole) => {
  const fit = fitRoute({ path, line: 1 }, parseUrl(url) as Url);
  expect(fit && fit.lacking === 0).toBe(isWhole);
});
