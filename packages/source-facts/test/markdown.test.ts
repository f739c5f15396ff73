import { NO_FACTS } from "@project-map/core-model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSample } from "./read-sample.js";

const EXPECTED = {
  ...NO_FACTS,
  doc: "Cart",
  lead: "Prices a basket of goods",
  labels: [{ kind: "heading", text: "Tax rules" }],
};

test.each([
  [
    "README.md",
    '<p align="center"><img src="logo.png"></p>\n\n# 🛒 Cart [![CI](a.svg)](b)\n\n[![npm](c.svg)](d)\n\n' +
      "[Docs](a) | [Chat](b) | [Blog](c)\n\nLicensed under the MIT terms.\n\nHosting is donated by Acme.\n\n> Prices a **basket** of\n> [goods](e). Fast.\n\n" +
      "```sh\n# not a heading\n```\n\n## Contents\n\n## 1.2.0\n\n## Tax `rules` {#tax}",
  ],
  ["README.md", '<h1 align="center">\n  Cart\n</h1>\n<p align="center">Prices a basket of goods</p>\n\n## Tax rules'],
  [
    "README.md",
    "<!-- NOTICE:START -->\n# Closed\n\nWe are away today.\n<!-- NOTICE:END -->\n# Cart\nPrices a basket of goods.\n## Tax rules",
  ],
  [
    "a.mdx",
    '---\ntitle: "Cart"\n---\nimport A from "./a"\n\n:::tip\nTry it out today.\n:::\n\nPrices a basket of goods.\n## Tax rules',
  ],
  ["a.md", "---\ntitle: Cart\ndescription: >\n  Prices a basket\n  of goods.\n---\nSome other prose.\n## Tax rules"],
  ["README", "Cart\n====\n\nPrices a basket of goods.\n\nTax rules\n---------\n"],
  [
    "a.rst",
    ".. _cart:\n\n====\nCart\n====\n\n.. image:: a.svg\n   :alt: A badge of the build\n\n|ci| |docs|\n\n" +
      "Prices a :term:`basket` of `goods <https://example.com>`_.\n\nTax rules\n=========\n",
  ],
  ["a.adoc", "= Cart\n:toc:\n\nPrices a basket of https://example.com[goods].\n\n----\n== code\n----\n\n== Tax rules"],
])("%s, case %#", async (path, text) => expect(await readSample(path, text)).toEqual(EXPECTED));

test.each([
  ["a title of a low level", "### Cart project\n\nCart is a till.\n\n### Building\n\nRun make.", "Cart is a till"],
  ["a subtitle", "<h1>Cart</h1>\n<h3>Shop well</h3>\n\nCart prices baskets.", "Cart prices baskets"],
  ["a run-up", "# Cart\n\nShopping is hard work.\n\nCart is a pricing engine.", "Cart is a pricing engine"],
  ["a tagline", "# Cart\n\nPricing for baskets.\n\nCart is a word for trolley.", "Pricing for baskets"],
  ["sponsors", "Special thanks to:\n\nAcme, the best anvils.\n\nA pricing engine.", "A pricing engine"],
  ["an epigraph", "> Money talks loudly.\n> -- Proverb\n\nPrices a basket.", "Prices a basket"],
  ["a byline", "# Cart\n\n_Ann Example, Bo Example_\n\nPrices a basket.", "Prices a basket"],
  ["entities", "Prints the caf&eacute; menu &#x26; `&amp;`.", "Prints the café menu & &amp;"],
  ["entities in HTML", "<p>Prints the caf&eacute; men&#117;</p>", "Prints the café menu"],
  ["an aside", "::: tip\n<details>\nTry it today.\n</details>\n:::\n\nPrices a basket.", "Prices a basket"],
  ["a long fence", "````\n```\nNot the lead at all.\n```\n````\n\nPrices a basket.", "Prices a basket"],
  ["terminal colours", "\x1b[1mPrices a basket.\x1b[0m\0", "Prices a basket"],
  ["no title", "A pricing engine.\n\n# Features\n\nIt may get faster soon.", "A pricing engine"],
  ["a word on itself", "This README is short.\n\n## What is it?\n\nPrices a basket.", "Prices a basket"],
  ["references", "Prices [baskets] with `init [dir]`.", "Prices baskets with init [dir]"],
  ["a method's mark", "Replaces `Cart#empty?` in old code.", "Replaces Cart#empty? in old code"],
])("the lead of a README with %s", async (_, text, lead) => {
  expect((await readSample("README.md", text)).lead).toBe(lead);
});

test("prose under a heading such as Install is no lead", async () => {
  expect(await readSample("README.md", "# Cart", "## Install", "Run the installer first.")).toEqual({
    ...NO_FACTS,
    doc: "Cart",
    labels: [{ kind: "heading", text: "Install" }],
  });
});

test("a manifest's XML has its character references decoded", async () => {
  const description = "<description>Caf&#233; <![CDATA[& <tea>]]><!-- no --> till</description>";
  const { manifest } = await readSample("pom.xml", `<project a=">">${description}</project>`);
  expect(manifest?.description).toBe("Café & <tea> till");
});

const PIECES = [
  ..."# |= |---|===|```|:::|> |- |1. |    |\n|\n\n|[|]|(|)|![|*|_|`|\\|&|&#|;|<|>|<h1>|</h1>|<p>|<table>".split("|"),
  ...["<!--", "-->", "|", "Cart ", "prices goods. ", "é", "🛒", "\t", "\u2028", ":ref:", "title: "],
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((parts) => parts.join(""));

test("any document gives short, single lines", async () => {
  const property = fc.asyncProperty(fc.constantFrom("a.md", "a.rst", "a.adoc"), noise, async (path, text) => {
    const { problem, doc, lead, labels } = await readSample(path, text);
    expect(problem).toBeUndefined();
    for (const line of [doc, lead, ...labels.map((label) => label.text)]) {
      if (line !== undefined) expect(line).toMatch(/^\S.{0,159}$/u);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

test("nothing in a block of code reaches the facts", async () => {
  const property = fc.asyncProperty(noise, async (code) => {
    const text = `# Cart\n\n~~~\n${code}\n~~~\n\nPrices a basket of goods.\n\n## Tax rules`;
    expect(await readSample("README.md", text)).toEqual(EXPECTED);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
