import { commitAll, makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { countImportLines, findPlaces } from "../src/fixes/places.js";
import { meetsTarget, summarize } from "../src/fixes/summary.js";

it.each([
  ["Python", '"""Mail."""\nimport os\nfrom a import (\n  b,\n)\nfrom c import \\\n  d\n\n', "def f():\n  import e\n"],
  ["typed Python", "import os\n\nif TYPE_CHECKING:\n  from a import B\n\n", "# A limit.\nLIMIT = 1\n"],
  ["Ruby", '# frozen_string_literal: true\nrequire "a"\nrequire_relative "b"\n', "class A\nend\n"],
  ["TypeScript", '"use client";\nimport type {\n  A,\n} from "a";\n\n', "/** B. */\nexport const b = 1;\n"],
  ["CommonJS", 'const {\r\n  a,\r\n} = require("a");\r\n\r\n', "a();\r\n"],
  ["PHP", "<?php\n\nnamespace A\\B;\n\nuse C\\{\n  D,\n};\n\n", "class E\n{\n  use F;\n}\n"],
  ["Go", '/*\nA licence.\n*/\npackage a\n\nimport (\n\t"fmt"\n\n\t"os"\n)\n\n', "func f() {}\n"],
  ["a Django template", '{% extends "base.html" %}\n{% load static %}\n', "<p>\nuse it\n</p>\n"],
  ["a Blade template", "@extends('layout')\n\n", "@section('body')\n"],
  ["a file without any", "", "# A user.\nclass User\nend\n"],
  ["a component that opens with its markup", "", '<template>\n</template>\n<script>\nimport a from "a";\n'],
])("finds where the imports end in %s", (_, imports, rest) => {
  expect(countImportLines(imports + rest)).toBe(imports.split("\n").length - 1);
});

it("counts each run of changed lines below the imports of product code", () => {
  const repo = makeRepo({
    "a.py": "import os\n\nA = 1\nB = 2\nC = 3\nD = 4\n",
    "b.py": "import os\nA = 1\n",
    "tests/a.py": "A = 1\n",
    "API.Tests/A.cs": "class A;\n",
  });
  writeFiles(repo, {
    "a.py": "import os\nimport re\n\nA = 0\nB = 0\nC = 3\nE = 5\nD = 4\n",
    "b.py": "import re\nA = 0\n",
    "tests/a.py": "A = 0\n",
    "API.Tests/A.cs": "class B;\n",
  });
  commitAll(repo, "Fix");
  expect(findPlaces(repo, "HEAD").map(({ path, start, end }) => `${path}:${start}-${end}`)).toEqual([
    "a.py:3-4",
    "a.py:6-6",
    "b.py:2-2",
  ]);
});

it.each([
  [7, 14_000, true],
  [6, 14_000, false],
  [7, 14_001, false],
])("judges %i of 10 places in a mean of %i bytes", (shownPlaces, meanBytes, passes) => {
  const report = summarize([
    { changedFiles: 1, shownFiles: 1, changedPlaces: 9, shownPlaces, bytes: meanBytes + 500 },
    { changedFiles: 1, shownFiles: 0, changedPlaces: 1, shownPlaces: 0, bytes: meanBytes - 500 },
  ]);
  expect(report).toMatchObject({ percentShown: 50, percentOfPlaces: shownPlaces * 10, meanBytes });
  expect(meetsTarget(report)).toBe(passes);
});
