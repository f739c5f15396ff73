import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch, refs } from "../src/index.js";
import { expectFresh } from "./support/fresh.js";

/** Each edit follows the one before. A file without a text is deleted. */
type Edit = [path: string, text: string | undefined, routes: string];

/** Checks what the map of `dir` says of routes after `init` and after each edit, and that each patch equals `init`. */
async function expectRoutes(
  files: Record<string, string>,
  dir: string,
  first: string,
  edits: readonly Edit[],
): Promise<void> {
  const cwd = makeRepo(files);
  const shown = () =>
    readFileSync(join(cwd, dir, ".pi-map.md"), "utf8")
      .match(/\b(routes|routers not read): [^|\n]*[^|\s]/g)
      ?.join(" | ");
  await init({ cwd });
  expect(shown()).toBe(first);
  for (const [path, text, routes] of edits) {
    if (text === undefined) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
    await patch({ cwd, files: [path] });
    expect(shown(), `after ${path}`).toBe(routes);
    await expectFresh(cwd);
  }
}

test("a patch of a base view set, a router's class or a prefix reaches the routes", async () => {
  const base = (body: string) => `class Base(GenericViewSet):\n${body}\n`;
  const root = (prefix: string) => `urlpatterns = [path("${prefix}", include("api.urls"))]\n`;
  const router = (body: string) => `class HouseRouter(SimpleRouter):\n    ${body}\n`;
  const files = {
    "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
    "shop/urls.py": root("api/"),
    "common/views.py": base("    def list(self, request): ..."),
    "common/routers.py": router("pass"),
    "depot/views.py": "from common.views import Base\nclass ParcelViewSet(Base): ...\n",
    "api/urls.py":
      'from common.routers import HouseRouter\nfrom depot import views\nrouter = HouseRouter()\nrouter.register("parcels", views.ParcelViewSet)\nurlpatterns = router.urls\n',
  };
  await expectRoutes(files, "api", "routes: GET /api/parcels/", [
    [
      "common/views.py",
      base('    @action(detail=True, methods=["post"])\n    def ship(self): ...'),
      "routes: POST /api/parcels/<pk>/ship/",
    ],
    [
      "common/routers.py",
      router("def __init__(self): super().__init__(trailing_slash=False)"),
      "routes: POST /api/parcels/<pk>/ship",
    ],
    ["shop/urls.py", root("v2/"), "routes: POST /v2/parcels/<pk>/ship"],
    ["common/views.py", undefined, "routers not read: views.ParcelViewSet at /v2/parcels/…"],
  ]);
}, 120_000);

test("a patch of Symfony's YAML reaches the controllers that it imports", async () => {
  const yaml = (resource: string, prefix: string) => `api:\n  resource: ${resource}\n  prefix: ${prefix}\n`;
  const files = {
    "config/routes.yaml": yaml("../src/", "/site"),
    "src/Api/Parcels.php": "<?php\nclass Parcels { #[Route('/parcels', methods: ['GET'])] function all() {} }\n",
  };
  await expectRoutes(files, "src/Api", "routes: GET /site/parcels", [
    ["config/routes.yaml", yaml("../src/", "/shop"), "routes: GET /shop/parcels"],
    ["config/routes/api.yaml", yaml("../../src/Api/", "/api"), "routes: GET /api/parcels"],
    ["config/routes/api.yaml", undefined, "routes: GET /shop/parcels"],
    ["config/routes.yaml", undefined, "routes: GET /parcels"],
  ]);
}, 120_000);

test("a router is said to be unread, apart from the routes, until its file exists", async () => {
  const files = {
    "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
    "shop/urls.py": 'urlpatterns = [path("blog/", include("blog.urls")), path("about/", about)]\n',
  };
  await expectRoutes(files, "shop", "routes: /about/ | routers not read: blog.urls at /blog/…", [
    ["blog/urls.py", 'urlpatterns = [path("feed/", feed)]\n', "routes: /about/"],
  ]);
}, 120_000);

test("of a config file of routes, a query gives the routes and no other value", async () => {
  const text = "feed:\n  path: /feed\n  controller: Feeds::show\n  defaults: { flavour: vanilla }\n";
  const answer = await refs({ cwd: makeRepo({ "config/routes.yaml": text }), name: "/*" });
  expect(answer.routes).toEqual([{ url: "/feed", handler: "Feeds.show", path: "config/routes.yaml", line: 1 }]);
  expect(JSON.stringify(answer)).not.toContain("vanilla");
});

test("routes that a YAML file declares are on its line", async () => {
  const yaml = (path: string) => `login:\n  path: ${path}\n  methods: [POST]\n  controller: App\\Login::check\n`;
  await expectRoutes({ "config/routes.yaml": yaml("/login") }, "config", "routes: POST /login", [
    ["config/routes.yaml", yaml("/sign-in"), "routes: POST /sign-in"],
  ]);
});
