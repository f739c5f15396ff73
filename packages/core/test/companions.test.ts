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
  it("leaves out tests, docs, config, migrations, generated and vendored code, and translated catalogs", async () => {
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
