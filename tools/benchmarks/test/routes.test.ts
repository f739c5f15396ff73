import { expect, test } from "vitest";
import { compareRoutes, readRouteList } from "../src/routes/compare.js";

test.each([
  JSON.stringify({ basePath: "/api", paths: { "/users/{id}": { get: {}, parameters: [] }, "/tags": { post: {} } } }),
  "GET /api/users/<int:id>\r\nPOST /api/tags\n",
])("a route counts as found only if it is whole: %s", (list) => {
  const found = [
    { verb: "GET", url: "/api/users/:user" },
    { verb: "POST", url: "/api/tags", partial: true as const },
    { verb: "GET", url: "/users" },
  ];
  expect(compareRoutes(readRouteList(list), found)).toEqual({
    total: 2,
    missed: ["POST /api/tags"],
    unlisted: ["GET /users"],
    partial: 1,
  });
});

test("a closing slash makes another URL, unless the framework serves both", () => {
  const [list, found] = [readRouteList("GET /tags/"), [{ verb: "GET", url: "/tags" }]];
  expect(compareRoutes(list, found)).toEqual({ total: 1, missed: ["GET /tags/"], unlisted: ["GET /tags"], partial: 0 });
  expect(compareRoutes(list, found, { servesBoth: true })).toEqual({ total: 1, missed: [], unlisted: [], partial: 0 });
});
