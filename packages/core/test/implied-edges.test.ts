import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch } from "../src/index.js";
import { expectFresh } from "./support/fresh.js";

const aliasTo = (dir: string) => `export default { resolve: { alias: { cash: "/${dir}" } } };\n`;
const FILES = {
  "app/jobs/bill_job.rb": "class BillJob\n  def run = Invoice.all\nend\n",
  "app/models/invoice.rb": "class Invoice; end\n",
  "shop/views.py": 'def show(request):\n    return render(request, "cart/show.html")\n',
  "templates/cart/show.html": "<p></p>\n",
  "templates/cart/list.html": "<p></p>\n",
  "vite.config.js": aliasTo("web/net"),
  "web/net/index.js": "export function price() {}\n",
  "web/gross/index.js": "export function price() {}\n",
  "web/cart/cart.js": 'import "cash";\nexport function add() {}\n',
};

test.each([
  ["a renamed class", "app/models/invoice.rb", "class Bill; end\n", "app/models", "used by: app/jobs", false],
  [
    "a new use",
    "app/models/invoice.rb",
    "class Invoice\n  BillJob.new\nend\n",
    "app/jobs",
    "used by: app/models",
    true,
  ],
  ["a deleted template", "templates/cart/show.html", undefined, "shop", "uses: templates/cart", false],
  ["templates that get a pair", "templates/tags.py", "def tag(): pass\n", "templates/cart", "used by: shop", true],
  ["a moved alias", "vite.config.js", aliasTo("web/gross"), "web/cart", "uses: web/gross", true],
])("a patch follows %s", async (_what, path, text, dir, line, isThere) => {
  const cwd = makeRepo(FILES);
  await init({ dir: cwd });
  if (!isThere) expect(readText(cwd, `${dir}/.pi-map.md`)).toContain(line);
  if (text === undefined) rmSync(join(cwd, path));
  else writeFiles(cwd, { [path]: text });
  await patch({ cwd, files: [path] });
  expect(readText(cwd, `${dir}/.pi-map.md`).includes(line)).toBe(isThere);
  await expectFresh(cwd);
});
