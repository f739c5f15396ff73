import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { context, init, patch, refs } from "../src/index.js";
import { expectFresh } from "./support/fresh.js";

const router = (body: string, imports = "") =>
  `import { Router } from "express";\n${imports}\nconst router = Router();\n${body}\nexport default router;\n`;
const app = (prefix: string) =>
  `import express from "express";\nimport api from "../api/index.js";\nimport { API } from "../settings/paths.js";\nexpress().use(${prefix}, api);\n`;
const api = (prefix: string, from = "../parcels/index.js") =>
  router(`router.use("${prefix}", parcels);`, `import parcels from "${from}";`);

const FILES = {
  "package.json": "{}",
  "server/app.js": app("API"),
  "settings/paths.js": 'export const API = "/api";\n',
  "api/index.js": api("/parcels"),
  "parcels/index.js": 'export { default } from "./web/track.js";\n',
  "parcels/web/track.js": router('router.get("/track", track);'),
  "billing/bills.js": router('router.get("/bills", list);'),
  "app/loans/route.js": "export function GET() {}\n",
};

/** Each edit follows the one before. A file without a text is deleted. */
const EDITS: [path: string, text: string | undefined, dir: string, routes: string | undefined][] = [
  ["api/index.js", api("/boxes"), "parcels/web", "GET /api/boxes/track"],
  ["settings/paths.js", 'export const API = "/v2";\n', "parcels/web", "GET /v2/boxes/track"],
  ["server/app.js", app("process.env.BASE"), "parcels/web", "GET …/boxes/track"],
  ["server/app.js", undefined, "parcels/web", "GET /boxes/track (partial)"],
  ["server/app.js", app('"/v3"'), "parcels/web", "GET /v3/boxes/track"],
  ["parcels/index.js", 'export { default } from "../billing/bills.js";\n', "billing", "GET /v3/boxes/bills"],
  ["api/index.js", api("/boxes", "../parcels/web/track.js"), "billing", "GET /bills (partial)"],
  ["package.json", '{"dependencies":{"next":"15"}}', "app/loans", "GET /loans"],
  ["next.config.js", 'export default { basePath: "/bank" };\n', "app/loans", "GET /bank/loans"],
  ["package.json", "{}", "app/loans", undefined],
];

test("a patch carries a changed prefix down a chain of mounts, as init would", async () => {
  const cwd = makeRepo(FILES);
  const routesIn = (dir: string) =>
    /routes: ([^|\n]*[^|\s])/.exec(readFileSync(join(cwd, dir, ".pi-map.md"), "utf8"))?.[1];
  await init({ cwd });
  expect(routesIn("parcels/web")).toBe("GET /api/parcels/track");
  for (const [path, text, dir, routes] of EDITS) {
    if (text === undefined) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
    await patch({ cwd, files: [path] });
    expect(routesIn(dir), `after ${path}`).toBe(routes);
    await expectFresh(cwd);
  }
}, 120_000);

const SHOP = {
  "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
  "shop/urls.py": 'urlpatterns = [path("api/", include("orders.urls"))]\n',
  "orders/urls.py":
    'from . import views\nurlpatterns = [\n  path("orders/<int:id>/", views.show),\n  path("orders/new/", views.blank),\n]\n',
  "orders/views.py": "def blank(request): ...\n\ndef show(request, id): ...\n",
  "people/views.py": "def show(request): ...\n",
  "web/client.js":
    'export const load = (id) => fetch("/api/orders/" + id);\nexport const peek = () => api.get("/orders/7");\nexport const see = () => fetch("/api/orders/7/");\n',
};

test("refs leads from a URL to its route, its handler and its requests", async () => {
  const cwd = makeRepo(SHOP);
  expect(await refs({ cwd, name: "GET https://shop.example/api/orders/12?full=1" })).toMatchObject({
    routes: [{ url: "/api/orders/<int:id>/", path: "orders/urls.py", line: 3 }],
    definitions: [{ path: "orders/views.py", name: "show" }],
    uses: [
      { in: "load", certain: true },
      { in: "see", certain: true },
      { in: "peek", certain: false },
    ],
  });
  expect((await refs({ cwd, name: "/api/orders/new" })).definitions).toMatchObject([{ name: "blank" }]);
  expect((await refs({ cwd, name: "/api/*" })).routes).toHaveLength(2);
  expect((await refs({ cwd, name: "/nowhere" })).routes).toEqual([]);
});

test.each([
  ["http.get(this.baseUrl + 'orders/7')", true],
  [`fetch(\`\${API_URL}orders/\${id}\`)`, true],
  ['ky.get("orders/7")', true],
  ['[link("/orders/7"), link("/orders/8")]', true],
  ['client.Get(ctx, fmt.Sprintf("/orders/%d", id))', true],
  ['client.Put(ctx, fmt.Sprintf("/orders/%d", id))', false],
  ['send(http.MethodDelete, "/api/orders/7")', false],
  ['xhr.open("POST", "/api/orders/7")', false],
  ['fetch("https://other.example/orders/7")', false],
  ['require("orders/7")', false],
])("%s is one request for an order: %s", async (code, isRequest) => {
  const cwd = makeRepo({
    "server.js": 'const app = require("express")();\napp.get("/api/orders/:id", () => {});\napp.listen(80);\n',
    "client.js": `${code};\n`,
    "test/pages/shop.html": '<a href="/orders/7">Order</a>\n',
  });
  const { uses } = await refs({ cwd, name: "GET /api/orders/7" });
  expect(uses.map(({ path }) => path)).toEqual(isRequest ? ["client.js"] : []);
});

test("of the requests to a route that takes all below it, refs lists those like the URL", async () => {
  const calls = ['get("/api/docs/")', 'get("/api/docs/12/print")', 'get("/api/docs/12")', 'put("/api/docs/1/print")'];
  const cwd = makeRepo({
    "server.js": 'const app = require("express")();\napp.all("/api/docs/*", () => {});\napp.listen(80);\n',
    "client.js": calls.join(";\n"),
  });
  expect((await refs({ cwd, name: "GET /api/docs/7/print" })).uses.map(({ line }) => line)).toEqual([2]);
});

test.each(["/api/packages/7", "/api/repos/main/packages/7"])(
  "%s may be served through an unknown step",
  async (name) => {
    const cwd = makeRepo({
      "router.ex":
        'defmodule Router do\n  use Phoenix.Router\n  scope "/api" do\n    scope prefix() do\n      get "/packages/:id", Packages, :show\n    end\n  end\nend\n',
    });
    expect((await refs({ cwd, name })).routes).toMatchObject([{ url: "/api/…/packages/:id", partial: true }]);
  },
);

test("context shows the handler of a URL first", async () => {
  const { files } = await context({ cwd: makeRepo(SHOP), request: "why does /api/orders/12/ fail?", source: true });
  expect(files[0]?.path).toBe("orders/views.py");
  expect(files[0]?.excerpts?.[0]?.text).toContain("def show");
});
