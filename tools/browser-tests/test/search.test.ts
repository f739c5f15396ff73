import { readFileSync } from "node:fs";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { DEPOT, makeDepot } from "./support/depot.js";
import { eventually, follow, heading, openView, rows, run } from "./support/open-view.js";
import { hits, openFirst } from "./support/search.js";

test("a real URL finds the route that refs finds", async () => {
  const root = makeDepot();
  const { page } = await openView(root);
  const show = "route | GET /api/parcels/:id | src/server.ts:4";
  for (const [query, hit] of [
    ["/api/parcels/42", show],
    ["GET /api/parcels/42", show],
    ["https://depot.example/api/parcels/42?x=1", show],
    ["/api/parcels/late", "route | GET /api/parcels/late | src/server.ts:5"],
    ["/parcels/42", `${show} · fits only with a prefix added`],
    ["/api/depots/north", "route | GET /api/depots/{code} | openapi.json:5"],
  ] as const) {
    await hits(page, query).toEqual([hit]);
    const [{ verb, url, path, line }] = JSON.parse(run(root, "refs", query, "--json")).routes;
    expect(hit).toContain(`${verb} ${url} | ${path}:${line}`);
  }
  await hits(page, "DELETE /api/parcels/42").toEqual([`${show} · not for DELETE`]);
  await hits(page, "/api/letters/42").toEqual([]);
});

test("of the routes that one line declares, the one that was asked for is first and marked", async () => {
  const { page } = await openView(
    makeRepo({ "config/routes.rb": "Rails.application.routes.draw do\n  resources :parcels\nend\n" }),
  );
  await openFirst(page, "/parcels/42/edit");
  await eventually(() => page.locator("mark").allTextContents()).toEqual(["GET /parcels/:id/edit"]);
  expect(await page.locator("li code").first().textContent()).toBe("GET /parcels/:id/edit");
});

test("a declaration is found with its file, its type, its module or its parentheses", async () => {
  const { page } = await openView(makeDepot());
  const scale = "symbol | Scale.weigh | src/scales/scale.ts:2";
  for (const query of ["scale.ts weigh", "scales/scale.ts:weigh", "Scale.weigh", "Scale::weigh()", "`Scale#weigh`"])
    await hits(page, query).toEqual([scale]);
  await hits(page, "weigh()").toEqual([scale, "symbol | Parcel.weigh | src/parcels/parcel.ts:2"]);
  await hits(page, "store.Open()").toEqual(["symbol | Open | store/open.go:3"]);
  await hits(page, "tare").toEqual(["symbol | tare | src/scales/scale.ts:6", "symbol | tare | src/scales/index.ts:1"]);
  await hits(page, "src/mail.ts:2:5").toEqual(["path | src/mail.ts"]);
  await hits(page, "parcel hand").toEqual(["path | src/parcels/handlers.ts"]);
  await hits(page, "scales ta").toEqual([
    "symbol | tare | src/scales/scale.ts:6",
    "symbol | tare | src/scales/index.ts:1",
  ]);
  await hits(page, "parcel.ts tare").toEqual([]);
});

test("an event, a setting and a translation's key are found with their lines, and no value is in the page", async () => {
  const root = makeDepot();
  const { page } = await openView(root);
  await openFirst(page, "parcel.created");
  await rows(page, "Sent by").toEqual(["src/parcels/handlers.ts:6"]);
  await follow(page, "src/mail.ts:2");
  await heading(page).toBe("mail.ts");
  await rows(page, "Listened to by").toEqual(["src/mail.ts:2"]);

  await openFirst(page, "DEPOT_REGION");
  await rows(page, "Set or declared at").toEqual([".env.example:1"]);
  await rows(page, "Read by").toEqual(["src/parcels/handlers.ts:3"]);

  await openFirst(page, "mail.sent");
  await rows(page, "Defined at").toEqual(["locales/en.json:3"]);
  await rows(page, "Used by").toEqual(["src/mail.ts:2"]);
  // A plain word counts only where it is translated.
  await openFirst(page, "done");
  await rows(page, "Defined at").toEqual(["locales/en.json:5"]);
  await rows(page, "Used by").toEqual([]);
  expect(readFileSync(run(root, "view").trim(), "utf8")).not.toMatch(/value-in-\w+|Verschickt/);
});

test("an event that a type names, and a setting that a constant names, are found", async () => {
  const { page } = await openView(
    makeDepot({
      "store/events.go":
        'package store\n\ntype OpenedEvent struct{}\n\nfunc (e *OpenedEvent) Name() string {\n\treturn "store.opened"\n}\n',
      "store/config.go": "package store\n\nconst Timeout Key = `store.timeout`\n",
      "store/start.go": "package store\n\nfunc start() {\n\tevents.Dispatch(&OpenedEvent{})\n\twait(Timeout)\n}\n",
    }),
  );
  await openFirst(page, "store.opened");
  await rows(page, "Sent by").toEqual(["store/start.go:4"]);
  await openFirst(page, "store.timeout");
  await rows(page, "Read by").toEqual(["store/start.go:5"]);
});

test("a template is found by the name that code gives it, with what renders it", async () => {
  const { page } = await openView(makeDepot());
  await hits(page, "parcels/label.ejs").toEqual(["path | views/parcels/label.ejs"]);
  await openFirst(page, "parcels.label");
  await rows(page, "Linked from").toEqual(["src/parcels/handlers.ts"]);
});

test("a second view is the same, and one after an edit has the links as they are now", async () => {
  const root = makeDepot();
  const write = () => readFileSync(run(root, "view").trim(), "utf8");
  expect(write()).toBe(write());
  writeFiles(root, { "src/mail.ts": `\n${DEPOT["src/mail.ts"]}` });
  const { page } = await openView(root);
  await openFirst(page, "parcel.created");
  await rows(page, "Listened to by").toEqual(["src/mail.ts:3"]);
});

test("a bundle is not read for links, and its panel says so", async () => {
  const bundle = `fetch("/api/parcels/1");\n${"// a line of a library that came with the project\n".repeat(11_000)}`;
  const { page } = await openView(makeDepot({ "src/library.js": bundle }));
  await openFirst(page, "library.js");
  await page.getByText("It is too large to be read for requests").waitFor();
  await openFirst(page, "showParcel");
  await heading(page).toBe("handlers.ts");
  await rows(page, "Linked from").toEqual([]);
});
