import { dirOf, joinPath, nameOf } from "@project-map/core-model";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importOf, many, modelsOf, packageOf, rootOf, symbol } from "../../core-model/test/build-input.js";
import { addDirty, parseArtifact, readAtlas, renderIndex, renderMap, withoutDirty } from "../src/index.js";

const sectionsOf = (model) => parseArtifact(renderIndex(model), "index").artifact.sections;
const atlasOf = (tree) => sectionsOf(rootOf(tree)).children.map((line) => line.replace(/ \| index: .*/, ""));
const treeOf = (paths) => Object.fromEntries(paths.map((path) => [path, {}]));

function namedIn(model) {
  const { children, files } = sectionsOf(model);
  return [...readAtlas([...children, ...files])].flatMap(([dir, { files }]) =>
    [...files.keys()].map((name) => joinPath(dir, name)),
  );
}

describe("a pair", () => {
  const auth = modelsOf({
    "src/http/app.ts": { edges: [importOf("src/auth/session.ts")] },
    "src/db/pool.ts": {},
    "src/auth/README.md": { doc: "Auth", lead: "Password and OAuth login" },
    "src/auth/session.ts": {
      doc: "Issues tokens",
      sizeClass: 14,
      symbols: [symbol("createSession", { signature: "createSession(user: User | null): Promise<Session>" })],
      routes: [{ verb: "POST", path: "/login", line: 1 }],
      edges: [importOf("src/db/pool.ts"), packageOf("jose")],
    },
    "src/auth/session.test.ts": {
      edges: [{ relation: "test", target: { kind: "file", path: "src/auth/session.ts" } }],
    },
    "src/auth/useLogin.ts": { sizeClass: 9, symbols: [symbol("useLogin")] },
    "src/auth/api.ts": { unparsed: "generated" },
    "src/auth/oauth/index.ts": { doc: "Provider flows", symbols: [symbol("start", { kind: "reexport" })] },
    "src/auth/oauth/vendors/okta.ts": {},
    "src/auth/testdata/a.json": {},
  }).get("src/auth");

  it("has an index that routes", () => {
    expect(renderIndex(auth)).toMatchInlineSnapshot(`
      "# src/auth (index)

      <!-- prettier-ignore-start -->
      <!-- markdownlint-disable-file -->
      dir: src/auth
      format: project-map/1

      ## role
      Password and OAuth login.

      ## parent
      - index: src/.pi-map.index.md

      ## children
      - oauth/: Provider flows | index.ts vendors/okta.ts | index: src/auth/oauth/.pi-map.index.md | map: src/auth/oauth/.pi-map.md
      - testdata/: fixtures | a.json

      ## files
      - session.ts | 16+ kB
      - README.md {api,session.test,useLogin}.ts

      ## links
      - map: src/auth/.pi-map.md

      ## workflows

      <!-- prettier-ignore-end -->

      ## dirty
      "
    `);
  });

  it("has a map that orients", () => {
    expect(renderMap(auth)).toMatchInlineSnapshot(`
      "# src/auth

      <!-- prettier-ignore-start -->
      <!-- markdownlint-disable-file -->
      dir: src/auth
      format: project-map/1
      index: src/auth/.pi-map.index.md

      ## role
      Password and OAuth login.

      ## files
      - session.ts: Issues tokens | routes: POST /login | exports: createSession | test: session.test.ts
      - useLogin.ts
      - README.md
      - (generated) api.ts

      ## arch
      - uses: src/db; jose
      - used by: src/http

      ## tags

      ## symbols
      - session.ts: createSession(user: User|null): Promise<Session>
      - useLogin.ts: useLogin()

      ## workflows

      <!-- prettier-ignore-end -->

      ## dirty
      "
    `);
  });

  it("reads back, with CRLF and a BOM too", () => {
    const { artifact } = parseArtifact(`\ufeff${renderIndex(auth).replaceAll("\n", "\r\n")}`, "index");
    expect(artifact).toMatchObject({ dir: "src/auth", sections: { workflows: [] }, dirty: [] });
    expect(artifact.files.sort()).toEqual(["README.md", "api.ts", "session.test.ts", "session.ts", "useLogin.ts"]);
    expect(artifact.links).toEqual([
      "src/.pi-map.index.md",
      "src/auth/oauth/.pi-map.index.md",
      "src/auth/oauth/.pi-map.md",
      "src/auth/.pi-map.md",
    ]);
  });

  it("lists each dirty entry once, and can drop them", () => {
    const marked = addDirty(addDirty(renderMap(auth), ["changed: a.ts"]), ["changed: a.ts", "changed: b.ts"]);
    expect(parseArtifact(marked, "map").artifact.dirty).toEqual(["changed: a.ts", "changed: b.ts"]);
    expect(withoutDirty(marked)).toBe(renderMap(auth));
  });

  it("is still ours when it is cut anywhere after its title", () => {
    const text = renderIndex(auth);
    for (let end = text.indexOf("<!--") + 1; end < text.indexOf("## dirty"); end++)
      expect(parseArtifact(text.slice(0, end), "index").status).toBe("malformed");
    for (const other of ["# Notes\n", "# Notes\n\n<div>\n", "# Notes\n\ndo it\n"])
      expect(parseArtifact(other, "index").status).toBe("foreign");
  });

  it("is parsed without a throw however it was damaged", () => {
    const text = renderIndex(auth);
    const at = fc.nat(text.length);
    const junk = fc.string({ unit: fc.constantFrom(...'{}",|:/ \n-#\\…$a'), maxLength: 12 });
    const check = (start, end, inserted) => {
      const parsed = parseArtifact(text.slice(0, start) + inserted + text.slice(end), "index");
      if (parsed.status !== "ok") return;
      for (const dir of readAtlas(parsed.artifact.sections.children).keys()) expect(dir).not.toMatch(/^\.\.(\/|$)/);
    };
    fc.assert(fc.property(at, at, junk, check), { seed: 3, numRuns: 2000 });
  });
});

describe("an atlas", () => {
  it("shares endings, collapses chains and says a family once", () => {
    const carriers = ["dhl", "fedex", "ups"].flatMap((name) => [`${name}/client.ts`, `${name}/${name}.ts`]);
    const tree = treeOf([
      ...carriers.map((path) => `lib/carriers/${path}`),
      "lib/carriers/registry.ts",
      "lib/carriers/ups/labels.ts",
      "src/main/java/com/acme/Cart.java",
      "src/main/java/com/acme/Order.java",
    ]);
    expect(atlasOf(tree)).toEqual([
      "- lib/ carriers/{registry,ups/labels}.ts carriers/{dhl,fedex,ups}/{$dir,client}.ts",
      "- src/ main/java/com/acme/{Cart,Order}.java",
    ]);
  });

  it("gives a word each to what is not product code, and names the locale that strings are written in", () => {
    const tree = {
      ...many(200, (at) => [`app/migrations/0${at}_step.py`, { sizeClass: 16 }]),
      ...treeOf(["de", "en", "fr", "pt_BR"].map((tag) => `app/locales/${tag}.json`)),
      ...many(50, (at) => [`e2e/case${at}.py`, { sizeClass: 16 }]),
      "app/client/api.py": { unparsed: "generated" },
      "app/views.py": { sizeClass: 9 },
      "app/test_views.py": {},
      "app/__init__.py": {},
    };
    expect(atlasOf(tree)).toEqual([
      "- app/ views.py locales/en.json migrations/ …",
      "  - client/: generated",
      "- e2e/: tests",
    ]);
  });

  it("names the largest files and every directory before the lesser files, and says what it cut", () => {
    const tree = many(3000, (at) => [`src/area${at % 30}/module${at}.ts`, { sizeClass: at < 20 ? 16 : 11 }]);
    const named = namedIn(rootOf(tree));
    expect(named).toEqual(expect.arrayContaining(Object.keys(tree).slice(0, 20)));
    const read = readAtlas(atlasOf(tree));
    for (let at = 0; at < 30; at++) expect(read.get(`src/area${at}`).isCut).toBe(true);
  });

  it("reads back as the very files that it was written from, whatever their names", () => {
    const part = fc.constantFrom(
      "a",
      "b",
      "api",
      "[id]",
      "(main)",
      "x y",
      "{a,b}",
      "$dir",
      "…",
      "a:b",
      "é",
      '"',
      "a.b",
      "|",
    );
    const path = fc.tuple(fc.array(part, { maxLength: 4 }), part, fc.constantFrom(".ts", ".go", ".html.erb"));
    const check = (parts) => {
      const paths = [...new Set(parts.map(([dirs, stem, ending]) => [...dirs, stem + ending].join("/")))];
      expect(namedIn(rootOf(treeOf(paths))).sort()).toEqual(paths.sort());
    };
    fc.assert(fc.property(fc.array(path, { minLength: 1, maxLength: 25, size: "max" }), check), {
      seed: 4,
      numRuns: 300,
    });
  });

  it("is read in bounded room where braces multiply", () => {
    const wide = `{${Array.from({ length: 200 }, (_, at) => `d${at}`)}}/`;
    expect(readAtlas([`- ${wide.repeat(6)} a.ts`]).size).toBeLessThan(20_000);
  });
});

describe("size limits", () => {
  const file = (at) => ({
    doc: `Handles case ${"x".repeat(at % 40)} 用語`,
    sizeClass: 9 + (at % 7),
    symbols: [symbol(`run${at}`)],
  });
  const crowded = (dir, children) =>
    modelsOf({
      ...many(1500, (at) => [joinPath(dir, `file${at.toString(26).replace(/\d/g, "z")}-${at % 4}.ts`), file(at)]),
      ...many(children * 60, (at) => [joinPath(dir, `c${at % children}/用語-${at}.ts`), file(at)]),
    }).get(dir);

  it("hold for a crowded directory, which says what it cut", () => {
    const model = crowded("src", 10);
    const [index, map] = [renderIndex(model), renderMap(model)];
    expect(Buffer.byteLength(index)).toBeLessThan(6000);
    expect(Buffer.byteLength(map)).toBeLessThan(8000);
    expect(sectionsOf(model).files.at(-1)).toMatch(/…$/);
    expect(map).toMatch(/\n- and \d+\+ more\n/);
  });

  it.each([1, 40])("hold for the root pair with %i children, links and all", (children) => {
    const model = crowded(".", children);
    expect(renderIndex(model).length).toBeLessThan(9500);
    expect(Buffer.byteLength(renderIndex(model) + renderMap(model))).toBeLessThan(12_000);
  });

  it("give way only to the links to very many children", () => {
    const index = renderIndex(modelsOf(many(300, (at) => [`src/c${at}/a${at}.ts`, {}])).get("src"));
    expect(parseArtifact(index, "index").artifact.links.filter((link) => link.startsWith("src/c"))).toHaveLength(600);
    expect(Buffer.byteLength(index.replace(/ \| (index|map): \S+/g, ""))).toBeLessThan(6000);
  });

  it("never cut the team's words", () => {
    const words = `${"Long and hard won. ".repeat(500)}The end`;
    const tree = many(900, (at) => [`src/c/file${at}.ts`, file(at)]);
    const models = modelsOf(tree, { describe: { "src/c": words, "src/c/file899.ts": words } });
    expect(renderIndex(models.get("src"))).toContain(`- c/: ${words}`);
    for (const render of [renderIndex, renderMap]) {
      expect(render(models.get("src/c"))).toContain(`## role\n${words}.\n`);
      expect(render(models.get("src/c"))).toContain(`- file899.ts: ${words}`);
    }
  });
});

it("keeps any repository text and any name from adding a heading, link, marker, template or escape", () => {
  const piece = fc.constantFrom(
    ...["\n", "\r", "## dirty", "# ", " | ", "map: ", "x/.pi-map.md", "</project-map>", "\x1b[2J", "[a](b)", '"'],
    ...["\u2028", "=======", "é", "a", "{{", "{%", "%", "{", "\\", "<!-- prettier-ignore-end -->"],
  );
  const hostile = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
  const check = (text, given) => {
    const name = `${given.replaceAll("/", "_")}.ts`;
    const [own, inner] = [`${name}/${name}`, `${name}/in${name}/${name}`];
    const facts = {
      doc: `Says ${text}`,
      symbols: [symbol(text, { signature: text })],
      routes: [{ path: text, line: 1 }],
    };
    const config = {
      describe: { [name]: text, [dirOf(inner)]: text },
      workflows: [{ task: `do ${text}`, read: [own] }],
    };
    const model = modelsOf({ [own]: facts, [`${name}/%b.ts`]: {}, [inner]: {} }, config).get(name);
    const [index, map] = [renderIndex({ ...model, tags: [text] }), renderMap({ ...model, tags: [text] })];
    const { artifact } = parseArtifact(index, "index");
    expect(artifact).toMatchObject({
      dir: name,
      targets: [own],
      dirty: [],
      links: [
        ".pi-map.index.md",
        `${dirOf(inner)}/.pi-map.index.md`,
        `${dirOf(inner)}/.pi-map.md`,
        `${name}/.pi-map.md`,
      ],
    });
    expect(artifact.files.sort()).toEqual(["%b.ts", nameOf(own)].sort());
    expect(parseArtifact(map, "map").artifact.links).toEqual([`${name}/.pi-map.index.md`]);
    expect((index + map).match(/^#+ /gm)).toHaveLength(16);
    expect((index + map).match(/<!--/g)).toHaveLength(6);
    expect((index + map).replaceAll("\n", " ")).not.toMatch(/\p{Cc}|\u2028|<\/?project-map|\]\(|\{[{%#]/u);
  };
  fc.assert(fc.property(hostile, hostile, check), { seed: 2, numRuns: 500 });
});
