import { NO_FACTS, noteKeyOf, type SymbolFact } from "@project-map/core-model";
import { type Files, makeRepo, readArtifacts, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { notePathOf, writeNote } from "../../src/disk/note-store.js";
import { init, patch, validate } from "../../src/index.js";
import { migrateNote } from "../../src/pipeline/migrate-note.js";

const HEADER = "#define CART_LIMIT 3\nint cart_count(void);\n@interface Cart : NSObject\n- (void)add;\n@end\n";
const NOTEBOOK = {
  nbformat: 4,
  metadata: {},
  cells: [{ cell_type: "code", source: ["def plot_sales():\n", "    pass\n"] }],
};
const FILES: Files = {
  "analysis/load.py": "def load(): pass\n",
  "analysis/sales.ipynb": JSON.stringify(NOTEBOOK),
  "api/openapi.yaml": "openapi: 3.0.0\npaths:\n  /carts:\n    get:\n      operationId: listCarts\n",
  "api/serve.py": "def serve(): pass\n",
  "db/schema.rb": 'ActiveRecord::Schema.define do\n  create_table "carts" do |t|\n  end\nend\n',
  "db/seeds.rb": "def seed\nend\n",
  "ios/Cart.h": HEADER,
  "mobile/cart.dart": "class Cart {}\n",
  "mobile/total.ts": "export const total = 1;\n",
  "web/cart.ts": "export function addItem() {}\n",
};

/** The keys that the builds of these releases stored for `FILES`. */
const KEYS = {
  "9df481e": {
    analysis: "b8ad0c832aa4dce8a968e782b3e69e8d",
    api: "c9fd22121dbffe661e43abee4d0f38c3",
    db: "ec12c045a3fa7baade9b0b203b7f2613",
    ios: "31f193f466b1799f00a2e54ce19a037a",
    mobile: "29c752bd4ea4e94baf442922463569b8",
    web: "e4fabc20300c8a61ef386de14d153779",
  },
  "9797c43": {
    analysis: "b8ad0c832aa4dce8a968e782b3e69e8d",
    api: "3ec8eb92e95c304046bdaf74c7428f4b",
    db: "2ea7587172366c43b3be04b6512a3a05",
    ios: "ac52bf8f1adee7ff0e96c88a66698083",
    mobile: "b8c0574495b68703d05fa4947ff21dec",
    web: "e4fabc20300c8a61ef386de14d153779",
  },
};

describe.each(Object.entries(KEYS))("notes stored by %s", (_release, keys) => {
  const dirs = Object.keys(keys);

  async function open(): Promise<string> {
    const cwd = makeRepo(FILES);
    for (const [dir, key] of Object.entries(keys)) writeNote(cwd, dir, { key, role: `Paid for ${dir}` });
    await init({ cwd });
    return cwd;
  }

  const listLost = (cwd: string): string[] =>
    dirs.filter((dir) => !readText(cwd, `${dir}/.pi-map.md`).includes(`Paid for ${dir}`));

  test("all apply, are not asked for again, and stay on disk as they were", async () => {
    const cwd = await open();
    expect(listLost(cwd)).toEqual([]);
    const { enrichment } = await init({ cwd, enrich: { dryRun: true } });
    expect(enrichment).toMatchObject({ requests: 0, upToDate: dirs.length });
    expect(await validate({ cwd })).toMatchObject({ ok: true, findings: [] });
    expect(dirs.map((dir) => JSON.parse(readText(cwd, notePathOf(dir))).key)).toEqual(Object.values(keys));
  });

  test("outlast edits to bodies, and stop applying when a file or an exported name changes", async () => {
    const cwd = await open();
    const edits: Files = {
      "api/serve.py": "def serve(): return 1\n",
      "db/seeds.rb": "def seed\n  1\nend\n",
      "analysis/costs.ipynb": JSON.stringify(NOTEBOOK),
      "ios/Cart.h": HEADER.replace("cart_count", "cart_size"),
      "mobile/total.ts": "export const sum = 1;\n",
    };
    writeFiles(cwd, edits);
    await patch({ cwd, files: Object.keys(edits) });
    expect(listLost(cwd)).toEqual(["analysis", "ios", "mobile"]);
    const patched = readArtifacts(cwd);
    await init({ cwd });
    expect(readArtifacts(cwd)).toEqual(patched);
  });
});

test.each(["sales.ipynb", "sales.unheard-of"])(
  "a note outlasts the release that first finds names in %s",
  async (name) => {
    const symbol: SymbolFact = { name: "plot", kind: "function", exported: true, signature: "plot()", line: 1, end: 1 };
    const parsed = { ...NO_FACTS, symbols: [symbol] };
    const others = [{ name: "cart.dart", facts: parsed }];
    const note = { key: noteKeyOf([...others, { name, facts: NO_FACTS }]), role: "Plots sales" };
    const files = [...others, { name, facts: parsed }];
    expect(await migrateNote(note, { dir: ".", files }, { root: makeRepo({}) })).toEqual({
      key: noteKeyOf(files),
      role: "Plots sales",
    });
  },
);

test("a note outlasts the release that first parses CUDA, whose names were guessed before", async () => {
  const cwd = makeRepo({ "gpu/scan.cu": "struct Tile {\n  int size;\n};\nvoid launchScan(int n) {\n}\n" });
  const tile: SymbolFact = { name: "Tile", kind: "class", exported: true, signature: "Tile", line: 1, end: 3 };
  const key = noteKeyOf([{ name: "scan.cu", facts: { ...NO_FACTS, symbols: [tile] } }]);
  writeNote(cwd, "gpu", { key, role: "Paid for gpu" });
  await init({ cwd });
  expect(readText(cwd, "gpu/.pi-map.md")).toMatch(/Paid for gpu.*launchScan/s);
});

test("a note whose key holds the names of Go's tests applies, although the maps read only a test's head", async () => {
  const cwd = makeRepo({
    "shop/cart.go": "package shop\n\nfunc Total() {}\n",
    "shop/cart_test.go": 'package shop\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {}\n',
  });
  // The hash of cart.go with Total, and cart_test.go with TestTotal.
  writeNote(cwd, "shop", { key: "f7dfcb326e34f72f02117dc83e1bf66f", role: "Paid for" });
  await init({ cwd });
  expect(readText(cwd, "shop/.pi-map.md")).toContain("Paid for");
});
