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
