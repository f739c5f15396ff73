import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("joins Express routers through barrels, tables, factories and constants", async () => {
  expect(
    await served({
      "app.js": `const express = require("express");
      const { API } = require("./paths");
      const app = express();
      app.use(API, auth, require("./routes"));
      app.use(process.env.ADMIN, require("./admin")());
      require("./health")(app);
      app.get("env");`,
      "paths.js": 'const API = "/api/v1";\nmodule.exports = { API };',
      "routes/index.js": `const router = require("express").Router();
      const table = [{ path: "/users", route: require("./users") }];
      table.forEach(({ path, route }) => router.use(path, route));
      module.exports = router;`,
      "routes/users.js": `const { Router } = require("express");
      const users = Router();
      users.route("/").get(guarded(list)).post(auth, controller.create);
      users.delete("/:id", (req, res) => {});
      module.exports = users;`,
      "admin.js": 'const express = require("express");\nmodule.exports = () => express.Router().get("/stats", stats);',
      "health.js": 'module.exports = (app) => { app.get("/health", health); };',
      "lost.js": 'import { Router } from "express";\nconst lost = Router();\nlost.put("/lost", save);',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET …/stats stats",
      "GET /health health",
      "PUT /lost (partial) save",
      "GET /api/v1/users list",
      "POST /api/v1/users controller.create",
      "DELETE /api/v1/users/:id",
    ]
  `);
});

test("a client's request is not a route", async () => {
  expect(
    await served({
      "api.ts": 'import axios from "axios";\nexport const api = axios.create();',
      "page.ts": `import { api } from "./api";
      api.get("/users", config);
      api.post("/users", { name });
      $.get("/users", function (data) {});
      const router = useRouter();
      router.get("/users", filters);
      // app.get("/old", handler);`,
      "app.test.ts": 'import express from "express";\nexpress().get("/prop", handler);',
    }),
  ).toEqual([]);
});

test("joins Fastify's plugins and Hono's applications", async () => {
  expect(
    await served({
      "a/server.ts": `import Fastify from "fastify";
      import users from "./users";
      const app = Fastify();
      app.register(async (v1) => { v1.register(users, { prefix: "/users" }); }, { prefix: "/v1" });`,
      "a/users.ts": `export default async function (fastify) {
        fastify.get("/:id", { schema }, show);
        fastify.route({ method: ["PUT", "PATCH"], url: "/:id", handler: save });
      }`,
      "b/src/index.ts": `import { Hono } from "hono";
      import { books } from "./books";
      export default new Hono().basePath("/api").route("/books", books);`,
      "b/src/books.ts":
        'import { Hono } from "hono";\nexport const books = new Hono().get("/", list).post(add).on("PUT", "/:id", save);',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /v1/users/:id show",
      "PUT /v1/users/:id save",
      "PATCH /v1/users/:id save",
      "GET /api/books list",
      "POST /api/books add",
      "PUT /api/books/:id save",
    ]
  `);
});

test("gives NestJS controllers the application's prefix and version", async () => {
  expect(
    await served({
      "src/main.ts": `const app = await NestFactory.create(AppModule);
      app.setGlobalPrefix("api", { exclude: ["health"] });
      app.enableVersioning({ type: VersioningType.URI, defaultVersion: "1" });`,
      "src/cats.ts": `@Controller({ path: "cats", version: "2" })
      export class Cats {
        @Get() list() {}
        @UseGuards(Auth)
        @Post([":id/feed", ":id/eat"])
        async feed(@Param("id") id: string) {}
      }
      @Controller("dogs")
      export class Dogs { @Delete(":id") remove() {} }`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/v2/cats Cats.list",
      "POST /api/v2/cats/:id/feed Cats.feed",
      "POST /api/v2/cats/:id/eat Cats.feed",
      "DELETE /api/v1/dogs/:id Dogs.remove",
    ]
  `);
});

test("reads the files of Next.js, SvelteKit and Nuxt only in a package that depends on them", async () => {
  const page = "export default function Page() {}";
  const depending = (name: string) => JSON.stringify({ dependencies: { [name]: "1" } });
  expect(
    await served({
      "app/package.json": depending("next"),
      "app/next.config.js": 'module.exports = { basePath: "/shop" };',
      "app/src/app/(main)/items/[id]/page.tsx": page,
      "app/src/app/_parts/page.tsx": page,
      "app/src/app/api/app/route.ts": "const handler = () => {};\nexport { handler as GET, handler as POST };",
      "app/pages/api/old/index.ts": page,
      "app/pages/_app.tsx": page,
      "kit/package.json": depending("@sveltejs/kit"),
      "kit/src/routes/+page.svelte": "<p>Home</p>",
      "kit/src/routes/(auth)/login/+page.server.ts": "export const actions = {};",
      "kit/src/routes/api/[id]/+server.ts": "export const DELETE = () => {};",
      "nuxt/package.json": depending("nuxt"),
      "nuxt/pages/posts/[slug].vue": "<template><p /></template>",
      "nuxt/server/api/posts/index.post.ts": page,
      "nuxt/server/routes/feed.xml.ts": page,
      "plain/pages/home.tsx": page,
    }),
  ).toMatchInlineSnapshot(`
    [
      "/shop/api/old",
      "GET /shop/items/[id]",
      "GET /shop/api/app GET",
      "POST /shop/api/app POST",
      "POST /login actions",
      "GET /",
      "DELETE /api/[id] DELETE",
      "GET /posts/[slug]",
      "POST /api/posts",
      "/feed.xml",
    ]
  `);
});

test("a path's chain may span lines, and a constant may be named like middleware", async () => {
  expect(
    await served({
      "paths.ts": 'export const ROUTES = { AUTH: "/auth" } as const;',
      "app.ts": `import express from "express";
      import { ROUTES } from "./paths";
      const router = express.Router();
      router
        .route("/session")
        .get(show)
        .delete(close);
      express().use(ROUTES.AUTH, router);`,
    }),
  ).toEqual(["GET /auth/session show", "DELETE /auth/session close"]);
});

test("a plugin that Fastify loads from a folder has that folder's path", async () => {
  expect(
    await served({
      "app.js": `module.exports = async function (fastify) {
      fastify.register(AutoLoad, { dir: path.join(__dirname, "routes"), options: { prefix: "/v1" } });
    };`,
      "routes/tasks/index.js": 'module.exports = async function (fastify) { fastify.get("/:id", show); };',
    }),
  ).toEqual(["GET /v1/tasks/:id show"]);
});

test("follows koa-mount, and joins Koa's paths as plain text", async () => {
  expect(
    await served({
      "api.ts": `import Koa from "koa";
import Router from "@koa/router";
import { options } from "./options";
const api = new Koa();
const parcels = new Router({ prefix: "/parcels" });
parcels.post(".list", list).get("one", "/:id/", show);
const hidden = new Router({ ...options });
hidden.get("/a", a);
api.use(parcels.routes()).use(hidden.routes());
export default api;`,
      "main.ts": `import Koa from "koa";
import at from "koa-mount";
import api from "./api";
export function start(app = new Koa()) {
  app.use(at("/api", api));
  app.use(at("/oidc", provider.callback()));
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "POST /api/parcels.list list",
      "GET /api/parcels/:id/ show",
      "GET /api…/a a",
      "/oidc/… (not read) provider.callback",
    ]
  `);
});

test("tells a prefix from middleware by its value, and names what it cannot read", async () => {
  expect(
    await served({
      "config.js": `module.exports = { auth: "/auth" };`,
      "app.js": `const express = require("express");
const places = require("./config");
const { auth } = require("./guards");
const app = express();
app.use(places.auth, express.Router().get("/login", login));
app.use(auth, express.Router().get("/me", me));
app.use(settings.auth, express.Router().get("/lost", lost));
app.use("/queues", adapter.getRouter());
app.use("/api", cors());`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /auth/login login",
      "GET /me me",
      "GET …/lost lost",
      "/queues/… (not read) adapter.getRouter",
    ]
  `);
});

test("reads Hono's OpenAPI routes, on routers that one function makes", async () => {
  expect(
    await served({
      "src/make.ts": `import { OpenAPIHono } from "@hono/zod-openapi";
export function createRouter() { return new OpenAPIHono(); }`,
      "src/tasks/routes.ts": `import { createRoute } from "@hono/zod-openapi";
export const show = createRoute({ method: "get", path: "/{id}" });`,
      "src/tasks/index.ts": `import { createRouter } from "../make";
import * as routes from "./routes";
export default createRouter().openapi(routes.show, handlers.show);`,
      "src/index.ts": `import { serve } from "@hono/node-server";
import { createRouter } from "./make";
import tasks from "./tasks";
const app = createRouter();
app.openapi(createRoute({ method: "post", path: "/notes/" }), add);
app.route("/tasks", tasks);
app.mount("/legacy", other.fetch);
serve(app);`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "POST /notes/ add",
      "/legacy/… (not read) other.fetch",
      "GET /tasks/{id} handlers.show",
    ]
  `);
});

test("NestJS excludes routes from its prefix by pattern and verb", async () => {
  expect(
    await served({
      "main.ts": `app.setGlobalPrefix("api", { exclude: [{ path: "health", method: RequestMethod.GET }, "hooks/{*rest}", "p/:id"] });`,
      "a.ts": `@Controller()
class A {
  @Get("health") a() {}
  @Post("health") b() {}
  @Post("hooks/bank/paid") c() {}
  @Get("p/:code") d() {}
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /health A.a",
      "POST /api/health A.b",
      "POST /hooks/bank/paid A.c",
      "GET /p/:code A.d",
    ]
  `);
});

test("a package's config changes the URLs of its files", async () => {
  expect(
    await served({
      "a/package.json": `{"dependencies":{"next":"1"}}`,
      "a/next.config.js": `const basePath = "/shop";
module.exports = wrap({ basePath, trailingSlash: true, pageExtensions: ["page.tsx"] });`,
      "a/pages/about.page.tsx": `export default function Page() {}`,
      "a/pages/Button.tsx": `export default function Page() {}`,
      "a/app/cart/page.page.tsx": `export default function Page() {}`,
      "b/package.json": `{"dependencies":{"next":"1"}}`,
      "b/next.config.js": `module.exports = { basePath: process.env.BASE };`,
      "b/pages/b.tsx": `export default function Page() {}`,
      "c/package.json": `{"dependencies":{"@sveltejs/kit":"1"}}`,
      "c/svelte.config.js": `export default { kit: { paths: { base: dev ? "" : "/x" } } };`,
      "c/src/routes/c/+page.svelte": `<p />`,
      "d/package.json": `{"dependencies":{"nuxt":"1"}}`,
      "d/nuxt.config.ts": `export default defineNuxtConfig({ app: { baseURL: "/d/" } });`,
      "d/pages/map.client.vue": `<template />`,
      "d/pages/old.vue": `<script setup>definePageMeta({ path: "/new" });</script>`,
      "d/server/api/seed.post.dev.ts": `export default function Page() {}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /shop/cart/",
      "GET /shop/about/",
      "GET …/b",
      "GET …/c",
      "GET /d/map",
      "GET /d/new",
      "POST /d/api/seed",
    ]
  `);
});

test.each([
  ['export const auth = "/login";', "{ auth }", "GET /login/me"],
  ['const auth = "/login";\nexport { auth };', "{ auth }", "GET /login/me"],
  ['export default "/login";', "auth", "GET /login/me"],
  ['module.exports = { auth: "/login" };', "{ auth }", "GET /login/me"],
  ['export const auth = process.env.AT ?? "/login";', "{ auth }", "GET …/me"],
  ['export const auth = base() + "/login";', "{ auth }", "GET …/login/me"],
  ['export const auth = guard({ auth: "/login" });', "{ auth }", "GET /me"],
])("tells an imported path from middleware of the same name: %s", async (shared, binding, route) => {
  const app = `import express from "express";
import ${binding} from "./shared.js";
const users = express.Router();
users.get("/me", (request, response) => {});
express().use(auth, users);`;
  expect(await served({ "app.js": app, "shared.js": shared })).toEqual([route]);
});
