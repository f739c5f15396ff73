// `meter` relies on how Babel reads its input, which is no part of Babel's API. Run these after any upgrade of Babel.
import { readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { expect, test } from "vitest";
import { meter } from "../syntax/metered-text.js";
import { parseCode } from "../syntax/parse-code.js";

const OPTIONS: Parameters<typeof parse>[1] = { sourceType: "module", plugins: ["typescript", "jsx"] };
const TOO_DEEP = { fault: { message: "nested too deeply to parse" } };

/** Valid code that Babel reads 2 ** depth times. Even without the meter, these depths take only a moment. */
const nest = (depth: number): string => `${"<T>(".repeat(depth)}1${")".repeat(depth)};`;

test("the meter stops Babel on code that it can parse without one", () => {
  const options: typeof OPTIONS = { plugins: ["typescript"] };
  expect(parse(nest(10), options).errors).toEqual([]);
  expect(() => parse(meter(nest(10)), options)).toThrow(new RangeError("The text was read over too often."));
});

test("parseCode meters short and long texts, and lets shallow nesting through", () => {
  expect(parseCode(nest(10), "ts")).toEqual(TOO_DEEP);
  expect(parseCode(`${"let a;\n".repeat(10_000)}${nest(10)}`, "ts")).toEqual(TOO_DEEP);
  expect(parseCode(nest(4), "ts").fault).toBeUndefined();
});

test("Babel makes the same tree of a metered text as of a plain one", () => {
  const code = [
    "#!/usr/bin/env node",
    '/** Größe 📦 */ import a, { type B } from "a\\u0041";',
    "export class Ünï<T> extends a { #n = 0x1fn + 1_000n; r = /[/]\\d+/gu; }",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: source text
    "const 𐐀 = `x${a}\\n`, view = <p title='&amp;'>a &lt; {𐐀}</p>; // end",
  ].join("\n");
  expect(parse(meter(code), OPTIONS)).toEqual(parse(code, OPTIONS));
});

test("Babel is pinned to one version, here and in the library that users install", () => {
  const versionIn = (manifest: string): string =>
    JSON.parse(readFileSync(new URL(manifest, import.meta.url), "utf8")).dependencies["@babel/parser"];
  const tested = versionIn("../../../../package.json");
  expect(tested).toMatch(/^\d+\.\d+\.\d+$/);
  expect(versionIn("../../../../../core/package.json")).toBe(tested);
});
