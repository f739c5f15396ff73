import { commitAll, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { impact } from "../src/index.js";

type Texts = Record<string, string>;

/** Unrelated files, among which the names of each case are rare. */
const OTHERS: Texts = Object.fromEntries(
  "clock colour font grid icon menu theme zoom ruler brush lamp frame"
    .split(" ")
    .map((name) => [`ui/${name}.ts`, `export const ${name} = 1;\n`]),
);

async function listFor(cwd: string, files?: string[]): Promise<string[]> {
  const { companions } = await impact({ cwd, files });
  return companions.map(({ path, line, reason }) => `${path}:${line} ${reason}`);
}

function listAfter(files: Texts, edit: Texts): Promise<string[]> {
  const cwd = makeRepo({ ...OTHERS, ...files });
  writeFiles(cwd, edit);
  return listFor(cwd);
}

const MODEL = "class Entry:\n    hourly_rate = 0\n";
const WITH_FIELD = { "app/entry.py": `${MODEL}    billable = True\n` };

describe("companions of an edit", () => {
  it("finds the neighbour of a new field in other layers, however they spell it", async () => {
    const files = {
      "app/entry.py": MODEL,
      "web/form.ts": "export function send(form) {\n  return { hourlyRate: form.rate };\n}\n",
      "app/templates/row.html": "<tr>\n<td>{{ row.hourly_rate }}</td>\n</tr>\n",
    };
    expect(await listAfter(files, WITH_FIELD)).toMatchInlineSnapshot(`
      [
        "web/form.ts:2 names \`hourlyRate\`, which stands beside the change at entry.py:2",
        "app/templates/row.html:2 names \`hourly_rate\`, which stands beside the change at entry.py:2",
      ]
    `);
  });

  it("finds the same line in a parallel file", async () => {
    const send = (name: string, call: string): string => `export function ${name}(notice) {\n  return ${call};\n}\n`;
    const files = {
      "src/sms.ts": send("sendSms", "deliver(notice.body, retryLimit)"),
      "src/fax.ts": send("sendFax", "deliver(notice.body, retryLimit)"),
    };
    const edit = { "src/sms.ts": send("sendSms", "deliver(notice.body, retryLimit + 1)") };
    expect(await listAfter(files, edit)).toMatchInlineSnapshot(`
      [
        "src/fax.ts:2 still has a line that was changed at sms.ts:2",
      ]
    `);
  });

  it("finds what still has a key that was renamed", async () => {
    const files = {
      "src/flags.ts": 'export const flags = ["dry-run"];\n',
      "scripts/nightly.py": 'import os\n\ndef start():\n    os.system("tool --dry-run")\n',
    };
    expect(await listAfter(files, { "src/flags.ts": 'export const flags = ["pretend"];\n' })).toMatchInlineSnapshot(`
      [
        "scripts/nightly.py:4 still names \`dry-run\`, which is gone from flags.ts",
      ]
    `);
  });

  it("finds the file that lacks a member which the edit uses", async () => {
    const desk = (body: string): string => `class Desk\n  def close(ledger)\n    ${body}\n  end\nend\n`;
    const files = { "lib/desk.rb": desk("true"), "lib/ledger.rb": "# Books.\nclass Ledger\n  def open\n  end\nend\n" };
    expect(await listAfter(files, { "lib/desk.rb": desk("ledger.settle_all") })).toMatchInlineSnapshot(`
      [
        "lib/ledger.rb:2 lacks \`settle_all\`, which desk.rb:3 now uses with \`Ledger\`",
      ]
    `);
  });

  it("finds the type that lacks a member by the variable's type, and says if a library may provide it", async () => {
    const view = (body: string): string =>
      `from shop.models import Order, Refund\n\ndef show(row: Order, other: Refund):\n    return ${body}\n`;
    const files = {
      "shop/models.py":
        "from django.db import models\n\nclass Refund:\n    pass\n\nclass Order(models.Model):\n    pass\n",
      "shop/views.py": view("row"),
    };
    expect(await listAfter(files, { "shop/views.py": view("row.pk, row.gift_note") })).toEqual([
      "shop/models.py:6 declares `Order` without `gift_note`, which views.py:4 asks of it (it may come from elsewhere)",
    ]);
  });

  it("finds the type that lacks a key of a literal", async () => {
    const page = (keys: string): string => `import { drawPanel } from "./panel";\n\ndrawPanel({ ${keys} });\n`;
    const files = {
      "src/panel.ts": 'import type { Look } from "./shapes";\n\nexport function drawPanel(look: Look) {}\n',
      "src/shapes.ts": "// Shapes.\nexport interface Look {\n  width: number;\n}\n",
      "src/page.ts": page("width: 1"),
    };
    const [first] = await listAfter(files, { "src/page.ts": page("width: 1, cornerStyle: 2") });
    expect(first).toBe("src/shapes.ts:2 declares `Look` without `cornerStyle`, which page.ts:3 asks of it");
  });

  it("finds the component that lacks what its template now names", async () => {
    const component = (name: string): string =>
      `@Component({ templateUrl: "./${name}.component.html" })\nexport class Component {}\n`;
    const files = {
      "app/cart.component.ts": component("cart"),
      "app/cart.component.html": "<p>Cart</p>\n",
      "app/bill.component.ts": component("bill"),
      "app/bill.component.html": "<p>Bill</p>\n",
    };
    const edit = { "app/cart.component.html": '<p>Cart</p>\n<button (click)="emptyCart()">Empty</button>\n' };
    const [first] = await listAfter(files, edit);
    expect(first).toBe("app/cart.component.ts:1 lacks `emptyCart`, which is new at cart.component.html:2");
  });

  it("takes a dotted file name for the name of its type", async () => {
    const page = (body: string): string => `export function open(context) {\n  return ${body};\n}\n`;
    const files = { "app/stock.service.js": "export default {};\n", "app/page.js": page("1") };
    const [first] = await listAfter(files, { "app/page.js": page("context.stockService.countShelves()") });
    expect(first).toMatch(/^app\/stock.service.js:1 lacks `countShelves`, which page.js:2 now uses with/);
  });

  it("finds a piece of a replaced line in a line that differs, but not within a longer word", async () => {
    const loop = (name: string, range: string): string => `def ${name}():\n    for step in ${range}:\n        pass\n`;
    const files = {
      "jobs/mail.py": loop("mail", "range(0, 60)"),
      "jobs/sweep.py": loop("sweep", "reversed(range(0, 60))"),
      "jobs/plot.py": loop("plot", "arange(0, 60)"),
    };
    const listed = await listAfter(files, { "jobs/mail.py": loop("mail", "range(60)") });
    expect(listed.filter((line) => line.includes("piece"))).toEqual([
      "jobs/sweep.py:2 still has a piece of the line that was changed at mail.py:2",
    ]);
  });

  it("finds a likely user of a new method that nothing calls", async () => {
    const ledger = (more: string): string => `export class DayLedger {\n  open() {}\n${more}}\n`;
    const files = {
      "src/day-ledger.ts": ledger(""),
      "src/desk.ts": 'import { DayLedger } from "./day-ledger";\n\nexport let book: DayLedger;\n',
    };
    expect(await listAfter(files, { "src/day-ledger.ts": ledger("  settleAll() {}\n") })).toEqual([
      "src/desk.ts:3 names `DayLedger`, but not the new `settleAll` of day-ledger.ts",
    ]);
  });

  it("finds a generated file that follows the edited one, or the directory of a new one", async () => {
    const cwd = makeRepo({ ...OTHERS });
    for (const step of [1, 2, 3, 4]) {
      writeFiles(cwd, {
        "db/tables.go": `package db\n\nconst Tables = ${step}\n`,
        [`queries/ask${step}.go`]: "package queries\n",
        "vendor/pay/pay.go": `package pay\n\nconst Version = ${step}\n`,
        "store/all.go": `// Code generated by a tool. DO NOT EDIT.\npackage store\n\nconst Count = ${step}\n`,
      });
      commitAll(cwd, `Step ${step}`);
    }
    writeFiles(cwd, { "queries/ask5.go": "package queries\n", "ui/zoom.ts": "export const zoom = 2;\n" });
    expect(await listFor(cwd)).toContain(
      "store/all.go:1 is generated, and changed with files of queries/ in 4 of 4 commits",
    );
    commitAll(cwd, "Ask");
    writeFiles(cwd, { "db/tables.go": "package db\n\nconst Tables = 9\n" });
    expect(await listFor(cwd)).toContain("store/all.go:1 is generated, and changed with tables.go in 4 of 4 commits");
    expect((await listFor(cwd)).join("\n")).not.toContain("vendor/");
  });

  it("finds the list that a new file is missing from", async () => {
    const files = {
      "src/formats/csv-format.ts": "export const csvFormat = 1;\n",
      "src/formats/pdf-format.ts": "export const pdfFormat = 2;\n",
      "src/registry.ts":
        'import { csvFormat } from "./formats/csv-format";\nimport { pdfFormat } from "./formats/pdf-format";\n\nexport const all = [csvFormat, pdfFormat];\n',
    };
    const [first] = await listAfter(files, { "src/formats/xml-format.ts": "export const xmlFormat = 3;\n" });
    expect(first).toMatchInlineSnapshot(
      `"src/registry.ts:4 names \`csvFormat\` and other neighbours of xml-format.ts, but not that file"`,
    );
  });

  it("finds a file that only history ties to the edit, and counts the commits", async () => {
    const cwd = makeRepo({ ...OTHERS });
    for (const step of [1, 2, 3, 4]) {
      const partner = step < 4 ? { "deploy/limits.py": `QUOTA = ${step}\n` } : {};
      writeFiles(cwd, { "src/plans.ts": `export const seats = ${step};\n`, ...partner });
      commitAll(cwd, `Step ${step}`);
    }
    writeFiles(cwd, { "src/plans.ts": "export const seats = 9;\n" });
    expect(await listFor(cwd)).toMatchInlineSnapshot(`
      [
        "deploy/limits.py:1 changed with plans.ts in 3 of 4 commits",
      ]
    `);
  });

  it("puts a file with a broken line before any guess", async () => {
    const files = {
      "src/rate.ts": "export function dayRate() {\n  return baseFare * peakFactor;\n}\n",
      "src/fare.ts": "export function dayRate() {\n  return baseFare * peakFactor;\n}\n",
      "src/bill.ts": 'import { dayRate } from "./rate";\n\nexport const bill = dayRate();\n',
    };
    const listed = await listAfter(files, { "src/rate.ts": "export function weekRate() {\n  return baseFare;\n}\n" });
    expect(listed).toEqual([
      "src/bill.ts:1 is broken at this line",
      "src/fare.ts:2 still names `peakFactor`, which is gone from rate.ts",
    ]);
  });

  it("names nothing where nothing is tied to the edit", async () => {
    expect(await listAfter({ "app/entry.py": MODEL }, WITH_FIELD)).toEqual([]);
  });

  it("names at most five", async () => {
    const readers = ["a", "b", "c", "d", "e", "f", "g"].map((name) => [`web/${name}.ts`, "show(row.hourlyRate);\n"]);
    expect(await listAfter({ "app/entry.py": MODEL, ...Object.fromEntries(readers) }, WITH_FIELD)).toHaveLength(5);
  });
});

describe("what is never a companion", () => {
  it("leaves out tests, docs, config, migrations, vendored code, translated catalogs, and generated code that only shares a name", async () => {
    const catalog = '{\n  "hourly_rate": "Rate"\n}\n';
    const files = {
      "app/entry.py": MODEL,
      "app/tests/test_entry.py": "def test_rate(row):\n    assert row.hourly_rate\n",
      "app/migrations/0001_initial.py": 'FIELDS = ["hourly_rate"]\n',
      "app/client.py": "# Code generated by a tool. DO NOT EDIT.\nhourly_rate = 0\n",
      "vendor/pay/pay.py": "hourly_rate = 0\n",
      "docs/rates.md": "Set hourly_rate.\n",
      "settings.yaml": "hourly_rate: 5\n",
      ...Object.fromEntries(["de", "en", "es", "fr", "it", "nl"].map((locale) => [`locales/${locale}.json`, catalog])),
    };
    expect(await listAfter(files, WITH_FIELD)).toMatchInlineSnapshot(`
      [
        "locales/en.json:2 names \`hourly_rate\`, which stands beside the change at entry.py:2",
      ]
    `);
  });

  it("quotes no name from a line that may hold a secret", async () => {
    const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
    const files = {
      "src/push.ts": `export const pushToken = "${token}";\n`,
      "src/pull.ts": `export const pullToken = "${token}";\n`,
    };
    const listed = await listAfter(files, { "src/push.ts": 'export const pushToken = "";\n' });
    expect(listed.join("\n")).not.toMatch(/ghp_|still/);
  });
});

describe("companions before an edit", () => {
  it("needs no git", async () => {
    const cwd = makeTree({
      ...OTHERS,
      "src/invoice.ts": "export function sumInvoice(rows) {\n  return rows.netAmount;\n}\n",
      "src/mail.ts": 'import { sumInvoice } from "./invoice";\n\nexport const mail = () => sumInvoice([]);\n',
    });
    expect(await listFor(cwd, ["src/invoice.ts"])).toMatchInlineSnapshot(`
      [
        "src/mail.ts:3 uses \`sumInvoice\` from invoice.ts",
      ]
    `);
  });
});
