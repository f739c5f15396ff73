import fc from "fast-check";
import { expect, test } from "vitest";
import { routeFields } from "../src/route-fields.js";

const MAIL = [
  "GET /api/mail/rules",
  "POST /api/mail/rules/",
  "PUT /api/mail/rules/{id}",
  "POST /api/mail/rules/{id}/test",
];

test("says a shared prefix once, and tells the prefix itself from a closing slash", () => {
  expect(routeFields(MAIL, 40)).toBe("routes under /api/mail/rules: GET (itself), POST /, PUT /{id}, POST /{id}/test");
});

test("lists the routes outside the prefix after it, and marks a cut", () => {
  const routes = ["/health", ...["a", "b", "c", "d (partial)", "e"].map((name) => `GET /api/v1/parcels/${name}`)];
  expect(routeFields(routes, 5)).toBe(
    "routes under /api/v1/parcels: GET /a, GET /b, GET /c, GET /d (partial) | routes: /health …",
  );
});

test("leaves routes whole where a prefix saves little", () => {
  expect(routeFields(["GET /api/a", "GET /api/b", "GET /api/c"], 40)).toBe(
    "routes: GET /api/a, GET /api/b, GET /api/c",
  );
});

test("a prefix never reads as a link", () => {
  const routes = ["a", "b", "c", "d"].map((name) => `/application/site/map/${name}`);
  expect(routeFields(routes, 40)).toBe("routes under /application/site: /map/a, /map/b, /map/c, /map/d");
});

test("every route can be put together again", () => {
  const path = fc
    .array(fc.constantFrom("/organisations", "/organisations", "/{id}", "/org", "/"), { minLength: 1, maxLength: 4 })
    .map((steps) => `GET ${steps.join("")}`);
  fc.assert(
    fc.property(fc.uniqueArray(path, { minLength: 1, maxLength: 30 }), (routes) => {
      const read = routeFields(routes, 40)
        .split(" | ")
        .flatMap((field) => {
          const [, prefix = "", list = ""] = /^routes(?: under (\S+))?: (.*)$/.exec(field) ?? [];
          return list.split(", ").map((route) => route.replace("GET ", `GET ${prefix}`).replace("(itself)", ""));
        });
      expect(read.sort()).toEqual(routes.toSorted());
    }),
  );
});
