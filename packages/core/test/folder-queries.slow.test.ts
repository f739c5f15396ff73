import { rmSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { openProject } from "../src/discovery/open-project.js";
import { context, impact, init, outline, refs } from "../src/index.js";
import { runQuery } from "../src/queries/run-query.js";
import { addRepository, CLIENT, configOf, makeFolder, SERVER } from "./support/folder.js";

const NEW_STORE = {
  "src/store.ts": "export function findParcel(id: string, lang: string) {\n  return { id, lang };\n}\n",
};

test("a URL leads to its handler in one repository and its request in another, without init", async () => {
  const cwd = makeFolder();
  const found = await refs({ cwd, name: "GET /api/parcels/7" });
  expect(found.definitions).toContainEqual(expect.objectContaining({ path: "server/src/routes.ts" }));
  expect(found.uses).toContainEqual(expect.objectContaining({ path: "client/src/api.ts", line: 2 }));
  expect(readArtifacts(cwd)).toEqual({});
  const inside = await refs({ cwd: join(cwd, "server"), name: "GET /api/parcels/7" });
  expect(inside.uses.filter(({ path }) => path.includes("api.ts"))).toEqual([]);
});

test("context and outline cover every repository and the loose files", async () => {
  const cwd = makeFolder();
  const { files } = await context({ cwd, request: "loadParcel showParcel docs/deploy.md", source: true });
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["client/src/api.ts", "server/src/routes.ts", "docs/deploy.md"]),
  );
  await init({ cwd });
  const {
    files: [first],
  } = await context({ cwd, request: "findParcel", paths: ["server"] });
  expect(first).toMatchObject({
    path: "server/src/store.ts",
    indexes: [".pi-map.index.md", "server/.pi-map.index.md", "server/src/.pi-map.index.md"],
  });
  expect((await outline({ cwd, files: ["client/src/api.ts"] })).files).toMatchObject([
    { symbols: [{ name: "loadParcel" }] },
  ]);
});

async function certainUses(cwd: string, name: string, definedIn: string): Promise<string[]> {
  const { uses } = await refs({ cwd, name, definedIn });
  return [...new Set(uses.filter(({ certain }) => certain).map(({ path }) => path))].sort();
}

test("an import resolves within its own repository", async () => {
  const python = {
    "shop/__init__.py": "",
    "shop/tax.py": "def tax_on(net):\n    pass\n",
    "main.py": "from shop.tax import tax_on\n\ntax_on(1)\n",
  };
  const cwd = makeFolder({ client: { ...CLIENT, ...python }, server: { ...SERVER, ...python } });
  expect(await certainUses(cwd, "findParcel", "client")).toEqual(["client/src/page.ts"]);
  expect(await certainUses(cwd, "tax_on", "server")).toEqual(["server/main.py"]);
});

test("a Java package of one repository is not that of another", async () => {
  const java = {
    "src/main/java/shop/Tax.java": "package shop;\n\npublic class Tax {\n  public static int rate() { return 1; }\n}\n",
    "src/main/java/shop/Cart.java": "package shop;\n\npublic class Cart {\n  int total() { return Tax.rate(); }\n}\n",
  };
  const cwd = makeFolder({ billing: java, orders: java });
  expect(await certainUses(cwd, "Tax.rate", "orders")).toEqual(["orders/src/main/java/shop/Cart.java"]);
});

test("nor is a Ruby constant or a C# namespace", async () => {
  const files = {
    "tax.rb": "class Tax\n  def self.rate\n    1\n  end\nend\n",
    "cart.rb": "class Cart\n  def total\n    Tax.rate\n  end\nend\n",
    "Fee.cs": "namespace Shop; public class Fee { public static int Due() { return 1; } }\n",
    "Bill.cs": "namespace Shop; public class Bill { int Total() { return Fee.Due(); } }\n",
  };
  const cwd = makeFolder({ billing: files, orders: files });
  expect(await certainUses(cwd, "Tax.rate", "orders")).toEqual(["orders/cart.rb"]);
  expect(await certainUses(cwd, "Fee.Due", "orders")).toEqual(["orders/Bill.cs"]);
});

test("the history holds the commits of every repository", async () => {
  const cwd = makeFolder();
  writeFiles(join(cwd, "server"), NEW_STORE);
  commitAll(join(cwd, "server"), "Translate the customs declaration");
  const history = await runQuery(await openProject(cwd), {}, async (graph) => (await graph.history())?.header);
  const commits = history?.touched.map((files) => files.map((file) => history.paths[file]));
  expect(commits?.map((paths) => paths.at(-1))).toEqual([
    "client/src/store.ts",
    "server/src/store.ts",
    "server/src/store.ts",
  ]);
  expect((await context({ cwd, request: "customs declaration" })).files[0]?.path).toBe("server/src/store.ts");
});

test("impact finds the changes of every repository, and runs each one's tests in it", async () => {
  const tool = {
    "tool.sh": "run() { :; }\n",
    "tests/tool_test.sh": ". ../tool.sh\nrun\n",
    ...configOf({ testCommand: "./check" }),
  };
  const cwd = makeFolder({ client: CLIENT, "the server": SERVER, tool });
  writeFiles(join(cwd, "the server"), NEW_STORE);
  writeFiles(cwd, { "tool/tests/tool_test.sh": ". ../tool.sh\nrun\nrun\n" });
  rmSync(join(cwd, "client/src/api.ts"));
  const found = await impact({ cwd });
  expect(found).toMatchObject({
    changed: ["client/src/api.ts", "the server/src/store.ts", "tool/tests/tool_test.sh"],
    warnings: [],
  });
  expect(found.declarations).toContainEqual({ path: "client/src/api.ts", name: "loadParcel", removed: true });
  expect(found.affected.map(({ path }) => path).sort()).toEqual([
    "the server/src/routes.ts",
    "the server/src/store.test.ts",
  ]);
  expect(found.commands.toSorted()).toEqual([
    "(cd './the server' && npx vitest run src/store.test.ts)",
    "(cd tool && ./check)",
  ]);
});

test("impact takes the base in each repository that has it, and says which lack it", async () => {
  const cwd = makeFolder({ server: SERVER }, { "deploy.py": "def deploy():\n    pass\n" });
  const [server, client] = [join(cwd, "server"), addRepository(cwd, "client", CLIENT, "trunk")];
  git(server, "checkout", "-q", "-b", "feature");
  writeFiles(server, NEW_STORE);
  commitAll(server);
  writeFiles(client, NEW_STORE);
  const { changed, warnings } = await impact({ cwd, base: "main" });
  expect(changed).toEqual(["client/src/store.ts", "server/src/store.ts"]);
  expect(warnings).toEqual([
    expect.stringMatching(
      /^In client\/ only the uncommitted changes count\. The base main is no commit of this repository/,
    ),
    "Changes to source that lies in no repository are not known: deploy.py. Name such a file if it changed.",
  ]);
  await expect(impact({ cwd, base: "nowhere" })).rejects.toMatchObject({ code: "usage" });
  expect((await impact({ cwd, files: ["deploy.py"] })).whole).toEqual(["deploy.py"]);
});
