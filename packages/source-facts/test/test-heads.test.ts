import { expect, it } from "vitest";
import { extractFacts } from "../src/index.js";
import { loadGrammar } from "./samples.js";

const readBoth = (path, text) =>
  Promise.all([true, false].map((headOnly) => extractFacts({ path, text, headOnly }, loadGrammar)));
const START = 'import { total } from "./cart";\n\ntest("a", () => total());\n';
const END = '\ntest("z", () => {});\n';

it.each([
  ["only imports at its top", ""],
  ["a later import", 'import {\nrate,\n} from "./tax";'],
  ["an import for its effect", 'import "./set-up";'],
  ["a dynamic import", 'test("b", async () => {\n  const { rate } = await import(\n    "./tax"\n  );\n});'],
  ["an import behind a comment", 'test("b", () => import(/* lazy */ "./tax"));'],
  ["a require", "test('b', () => {\n  require(`./tax`);\n});"],
  ["a resolved path", 'const path = require.resolve("./tax");'],
  ["a type's import", 'let rate: import("./tax").Rate;'],
  ["a worker", 'new Worker(new URL("./worker.ts", import.meta.url));'],
  ["an export of nothing", "export {};"],
])("the head of a script's test with %s has all its imports", async (_, middle) => {
  const [head, whole] = await readBoth("src/cart.test.ts", START + middle + END);
  expect(head.isHead).toBe(true);
  expect(head.imports).toEqual(whole.imports);
  expect(head.sizeClass).toBe(whole.sizeClass);
});

it("the head of a Go test has its imports and its build constraint", async () => {
  const text =
    '//go:build e2e\n\npackage shop\n\n/*\nfunc old() {}\n*/\n\nimport (\n\t"testing"\n)\n\nfunc TestA(t *testing.T) { total() }\n';
  const [head, whole] = await readBoth("cart_test.go", text);
  expect(head).toMatchObject({ isHead: true, symbols: [], imports: whole.imports, testSetup: { constraint: {} } });
  expect(head.imports).toHaveLength(1);
});

it.each([
  ["a head that ends in a template", "a.test.ts", `${START}const code = \`\nimport a from "a"\nrun(a)\n\`;\n`],
  ["a head that ends in a block", "a.test.js", 'test("a", () => {\nrequire("./a");\nrun();\n});\n'],
  ["a test that exports", "a.test.ts", `${START}export { makeCart };\nfunction makeCart() {}\n`],
  ["a test that exports in CommonJS", "a.test.js", `${START}module.exports = { total };${END}`],
  ["a Go test that exports", "a_test.go", "package a\n\nfunc TestA(t *testing.T) {}\n\nfunc Wrap() {}\n"],
  ["a helper with a test's name", "helpers_test.go", "package a\n\nfunc newCart() {}\n"],
  ["a helper among tests", "tests/helpers.ts", `${START}function makeCart() {}\n`],
  ["product code", "src/cart.ts", `${START}function makeCart() {}\n`],
])("%s is read whole", async (_, path, text) => {
  const [head, whole] = await readBoth(path, text);
  expect(head).toEqual(whole);
});
