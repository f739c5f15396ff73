import { shouldRunWith } from "@project-map/test-support";
import { describe, it } from "vitest";
import { checkCommands, type TestFile } from "../src/check-commands.js";

const check = (passes: string, message: string): string =>
  `assert ${passes === "true" ? "total()" : "not total()"}, "failed:" + "${message}"\n`;
const IMPORT = "from shop.cart import total\n";
const functionWith =
  (head = ""): TestFile =>
  (passes, message) =>
    `${IMPORT}${head}\ndef test_total():\n    ${check(passes, message)}`;
const caseOf =
  (module: string, base: string): TestFile =>
  (passes, message) =>
    `${IMPORT}from ${module} import ${base}\nclass Cart(${base}):\n    def test_total(self):\n        ${check(passes, message)}`;

const SHOP = { "shop/__init__.py": "", "shop/cart.py": "def total():\n    return 1\n" };
const DJANGO = {
  ...SHOP,
  "settings.py": 'SECRET_KEY = "x"\n',
  "manage.py": `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(sys.argv)
`,
};

describe.runIf(shouldRunWith(process.env.PROJECT_MAP_PYTEST !== undefined))("Python", () => {
  it("pytest in a project that is not installed, with addopts that leave tests out", () => {
    checkCommands({
      files: { ...SHOP, "pytest.ini": '[pytest]\naddopts = -m "not slow" --ignore=tests/db\n' },
      tests: {
        "tests/db/test_store.py": functionWith(),
        "tests/test_slow.py": functionWith("import pytest\n@pytest.mark.slow"),
      },
    });
  });

  it("unittest", () => {
    checkCommands({ files: SHOP, tests: { "tests/test_cart.py": caseOf("unittest", "TestCase") } });
  });

  it("Django's own runner", () => {
    checkCommands({ files: DJANGO, tests: { "shop/tests.py": caseOf("django.test", "SimpleTestCase") } });
  });

  it("Django with pytest set up in tox.ini", () => {
    checkCommands({
      files: { ...DJANGO, "tox.ini": "[pytest]\nDJANGO_SETTINGS_MODULE = settings\n" },
      tests: { "shop/test_cart.py": functionWith() },
    });
  });
});
