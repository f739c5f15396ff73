import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_FACTS, noteKeyOf } from "../src/index.js";
import { importOf, many, modelOf, modelsOf, packageOf, rootOf, symbol } from "./build-input.js";

describe("look-alikes", () => {
  it("share a line: migrations, generated files, settings, records and paired tests", () => {
    const test = { edges: [{ relation: "test", target: { kind: "file", path: "migrations/run.py" } }] };
    const model = modelOf("migrations", {
      ...many(5, (at) => [`000${at}_step.py`, {}]),
      "run.py": {},
      "schema_pb2.py": { unparsed: "generated" },
      "tox.ini": {},
      LICENSE: {},
      "test_run.py": test,
    });
    expect(model.files.map(({ name }) => name)).toEqual(["run.py"]);
    expect(Object.fromEntries(model.groups.map(({ label, names }) => [label, names.length]))).toEqual({
      migrations: 5,
      settings: 1,
      generated: 1,
      "project records": 1,
      "tests named after their source": 1,
    });
  });

  it("name each file's test, or say their shared pattern once", () => {
    const withTests = (stems) =>
      modelOf("app", Object.fromEntries(stems.map((stem) => [`${stem}.py`, {}])), {
        incoming: stems.map((stem) => ({ name: `${stem}.py`, from: `tests/test_${stem}.py`, relation: "test" })),
      });
    expect(withTests(["cart"]).files[0].test).toBe("tests/test_cart.py");
    const { arch, files } = withTests(["cart", "order", "stock"]);
    expect([arch.testPattern, files.map(({ test }) => test)]).toEqual(["tests/test_*.py", [true, true, true]]);
  });
});

describe("a recipe", () => {
  const names = ["github", "gitlab", "google", "okta"];
  const providers = many(4, (at) => [`src/oauth/${names[at]}.ts`, { symbols: [symbol(`${names[at]}Provider`)] }]);
  const importsAll = { edges: Object.keys(providers).map(importOf) };

  it("names a member and the file that registers them all", () => {
    expect(rootOf({ ...providers, "src/registry.ts": importsAll }).routes).toEqual([
      { task: "add a provider to src/oauth", read: ["src/oauth/github.ts", "src/registry.ts"], symbols: [] },
    ]);
  });

  it("is in the map where all of it lies in one directory", () => {
    const { routes, workflows } = modelsOf({ ...providers, "src/oauth/index.ts": importsAll }).get("src/oauth");
    expect([routes, workflows.map(({ read }) => read)]).toEqual([[], [["src/oauth/github.ts", "src/oauth/index.ts"]]]);
  });

  it.each([
    ["no registry", providers],
    ["only a test that names them", { ...providers, "src/oauth.test.ts": importsAll }],
    ["only a distant user", { ...providers, "web/login/page.ts": importsAll }],
    ["no shape in common", { ...many(4, (at) => [`src/oauth/${names[at]}.ts`, {}]), "src/app.ts": importsAll }],
    ["only a page that is made of them", { ...providers, "src/Login.tsx": importsAll }],
    ["only a component that is made of them", { ...providers, "src/login.component.ts": importsAll }],
    ["members that are used all over", { ...providers, ...many(3, (at) => [`src/use${at}.ts`, importsAll]) }],
    [
      "no name for a member",
      {
        ...many(4, (at) => [`src/users/${names[at]}.ts`, { symbols: [symbol("run")] }]),
        "src/users/index.ts": { edges: names.map((name) => importOf(`src/users/${name}.ts`)) },
      },
    ],
  ])("is left out with %s", (_lack, tree) => {
    expect(rootOf(tree).routes).toEqual([]);
  });

  it("names only the registry of members that are used all over", () => {
    const users = many(3, (at) => [`src/use${at}.ts`, importsAll]);
    expect(rootOf({ ...providers, ...users, "src/app.module.ts": importsAll }).routes[0].read).toEqual([
      "src/oauth/github.ts",
      "src/app.module.ts",
    ]);
  });

  it("takes its name from the folder above, where its own is a subject", () => {
    const routes = many(4, (at) => [`src/routes/users/${names[at]}.ts`, { symbols: [symbol("router")] }]);
    const tree = { ...routes, "src/routes/index.ts": { edges: Object.keys(routes).map(importOf) } };
    expect(rootOf(tree).routes.map(({ task }) => task)).toEqual(["add a route to src/routes/users"]);
  });

  it("leads through a member's index where the members are directories, to each place that names most", () => {
    const dirs = Array.from({ length: 10 }, (_, at) => `app/integrations/i${at}`);
    const naming = (count, table) => ({
      edges: dirs.slice(0, count).map((path) => ({ relation: "series", table, target: { kind: "directory", path } })),
    });
    const tree = {
      ...many(10, (at) => [`${dirs[at]}/transport.py`, {}]),
      ...many(9, (at) => [`${dirs[at + 1]}/views.py`, {}]),
      "app/api/models.py": naming(10, "TRANSPORTS"),
      "app/urls.py": naming(9),
      "app/api/alerts.py": naming(3),
      "app/api/migrations/0002_kinds.py": naming(10),
    };
    const recipe = {
      task: "add an integration",
      read: ["app/integrations/i1/.pi-map.index.md", "app/api/models.py", "app/urls.py"],
      symbols: ["TRANSPORTS"],
    };
    for (const dir of [".", "app", "app/integrations"]) expect(modelsOf(tree).get(dir).routes).toEqual([recipe]);
    expect(rootOf(tree, { workflowHintCap: 0 }).routes).toEqual([]);
  });
});

describe("the briefing", () => {
  const route = { routes: [{ verb: "GET", path: "/a", line: 1 }] };
  const manifest = { ecosystem: "npm", scripts: ["release", "lint", "build"], runner: "npm run", frameworks: ["Next"] };
  const tree = {
    "package.json": {
      manifest,
      edges: [{ relation: "entry", bin: "shop", target: { kind: "file", path: "src/cli.ts" } }],
    },
    "src/cli.ts": {},
    ...many(6, (at) => [`src/http/h${at}.ts`, { ...route, edges: [importOf("src/db/d0.ts"), packageOf("hono")] }]),
    ...many(6, (at) => [`src/db/d${at}.ts`, { edges: [packageOf(at === 0 ? "once" : "pg")] }]),
    ...many(3, (at) => [`apps/a${at}/urls.py`, { routing: { isRouteFile: true } }]),
    "src/db/schema.prisma": {},
    "src/db/migrations/001_init.sql": {},
    "src/openapitools.json": {},
    "tests/http/routes.ts": { ...route, edges: [packageOf("vitest")] },
    "scripts/main.go": { entry: true },
  };

  it("says what the product is made of, where things are, and what uses what", () => {
    expect(rootOf(tree, { testCommand: "make check" }).arch).toEqual({
      stack: ["typescript", "python", "prisma", "Next"],
      packages: [],
      applications: [],
      buildCommand: "npm run build",
      testCommand: "make check",
      scripts: [{ runner: "npm run", names: ["lint", "release"] }],
      landmarks: [
        ["entry", ["src/cli.ts"]],
        ["routes", ["src/http/", "apps/**/urls.py"]],
        ["schema", ["src/db/schema.prisma"]],
        ["migrations", ["src/db/migrations/"]],
        ["tests", ["tests/"]],
      ],
      areas: [
        { dir: "src/db", files: 7, role: "TypeScript and Prisma code that uses pg", uses: [], isCut: false },
        { dir: "src/http", files: 6, role: "HTTP routes under /a", uses: ["src/db"], isCut: false },
      ],
      uses: [],
      usedBy: [],
    });
  });

  it("names a tree that mostly declares routes once, and two folders of one name by their paths", () => {
    const routesIn = (...dirs) =>
      Object.assign({}, ...dirs.map((dir) => many(3, (at) => [`${dir}/${dir.replaceAll("/", "_")}${at}.py`, route])));
    const others = many(30, (at) => [`shop/db/d${at}.py`, {}]);
    const routesOf = (files) => rootOf({ ...others, ...files }).arch.landmarks;
    expect(routesOf(routesIn("shop/api/admin", "shop/api/cart", "shop/api/users"))).toEqual([
      ["routes", ["shop/api/"]],
    ]);
    expect(routesOf(routesIn("shop/admin", "web/admin"))).toEqual([["routes", ["shop/admin/", "web/admin/"]]]);
  });

  it("splits an area that holds all the code, though a third of its files lie directly in it", () => {
    const files = {
      ...many(4, (at) => [`src/s${at}.rs`, {}]),
      ...many(4, (at) => [`src/api/a${at}.rs`, { edges: [importOf("src/db/d0.rs")] }]),
      ...many(4, (at) => [`src/db/d${at}.rs`, {}]),
      "Shop.Benchmark/Program.cs": { entry: true },
    };
    expect(rootOf(files).arch).toMatchObject({
      landmarks: [],
      areas: [{ dir: "src/api", uses: ["src/db"] }, { dir: "src/db" }],
    });
  });

  it("does not change with the size of any file below", () => {
    const withoutAtlas = ({ atlas: _atlas, summary: _summary, ...rest }) => rest;
    const resized = (sizes) =>
      Object.entries(tree).map(([path, facts], at) => [path, { ...facts, sizeClass: sizes[at] }]);
    const sizes = fc.array(fc.integer({ min: 5, max: 20 }), { minLength: 30, maxLength: 30 });
    const check = (given) =>
      expect(withoutAtlas(rootOf(Object.fromEntries(resized(given))))).toEqual(withoutAtlas(rootOf(tree)));
    fc.assert(
      fc.property(sizes, (given) => void check(given)),
      { seed: 5, numRuns: 30 },
    );
  });
});

it("ancestors hear nothing of a body: its flags, private symbols or line numbers", () => {
  const body = fc.record({ hidden: fc.array(fc.stringMatching(/^[a-z]{4,9}$/)), line: fc.nat() });
  const summaryWith = ({ hidden, line }) => {
    const inner = hidden.map((name) => symbol(name, { exported: false }));
    const shared = { labels: hidden.map((text) => ({ kind: "flag", text })), edges: [importOf("lib/db.ts")] };
    return modelOf("src/auth", {
      "session.ts": { ...shared, symbols: [symbol("createSession", { line }), ...inner] },
      "job.ts": { ...shared, symbols: inner },
    }).summary;
  };
  const plain = summaryWith({ hidden: [], line: 1 });
  fc.assert(
    fc.property(body, (edit) => void expect(summaryWith(edit)).toEqual(plain)),
    { seed: 5, numRuns: 50 },
  );
});

describe("a note", () => {
  const facts = { symbols: [symbol("createSession")] };
  const key = noteKeyOf([{ name: "session.ts", facts: { ...NO_FACTS, ...facts } }]);
  const note = {
    key,
    role: "Keeps users signed in.",
    tags: ["login"],
    workflows: [{ task: "Change expiry.", read: ["auth/session.ts", "auth/gone.ts"] }],
  };

  it("has a key that stored notes can rely on", () => {
    expect(key).toBe("bc541f30fc79ef10b2c6e8f4660e50fb");
  });

  it("refines the model, less the targets that do not exist", () => {
    const { role, tags, workflows } = modelOf("auth", { "session.ts": facts }, { note });
    expect({ role, tags, workflows }).toEqual({
      role: "Keeps users signed in",
      tags: ["login"],
      workflows: [{ task: "change expiry", read: ["auth/session.ts"] }],
    });
  });

  it("gives way to static text once an export changes", () => {
    const { role } = modelOf("auth", { "session.ts": { symbols: [symbol("openSession")] } }, { note });
    expect(role).toBe("Source: session.ts");
  });
});
