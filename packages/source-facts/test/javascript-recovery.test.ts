// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are source code
import fc from "fast-check";
import { expect, test } from "vitest";
import { listLabels, listSymbols, readSample } from "./read-sample.js";

/** Valid code in which quotes, braces and keywords are not what they seem. */
const TRICKY = [
  "use(<li>Press ` to open</li>);",
  "use(<p>Don't look in /* or https://a.b/c</p>);",
  "if (a) /[}`']/.test(b);",
  "use(a++ / 2, b / 3);",
  "use(`\nexport function quoted() {}\n${ { a: '}' }.a }\nconst b = \\`;\n`);",
  "/*\nexport const commented = 1;\n*/",
  "use('{', \"`\");",
];
const HALF_WRITTEN = ["use(a, ", "if (a) {", "const b = ;", "use('a);", "use(<p></b>);", "1 = 2;", "a b;", "})"];
const SHAPES = [
  (name: string, body: string) => `export function ${name}(a: A) {\n  ${body}\n}`,
  (name: string, body: string) => `/** Does it. */\nexport const ${name} = (a) => {\n  ${body}\n};`,
  (name: string, body: string) => `@Named({\n  a: 1,\n})\nexport class ${name} {\n  run() {\n    ${body}\n  }\n}`,
];

const declarations = fc.array(fc.tuple(fc.constantFrom(...SHAPES), fc.constantFrom(...TRICKY)), { minLength: 1 });

async function readExports(parts: string[]): Promise<{ names: string[]; problem?: string }> {
  const { symbols, problem } = await readSample("a.tsx", ...parts);
  return { names: symbols.filter(({ exported, owner }) => exported && !owner).map(({ name }) => name), problem };
}

test("no text in a body hides an export or adds one", async () => {
  const property = fc.asyncProperty(declarations, async (parts) => {
    const found = await readExports(parts.map(([shape, body], i) => shape(`a${i}`, body)));
    expect(found).toEqual({ names: parts.map((_, i) => `a${i}`) });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a half-written body is reported, and costs no export", async () => {
  const property = fc.asyncProperty(declarations, fc.nat(), fc.constantFrom(...HALF_WRITTEN), async (parts, n, bad) => {
    const found = await readExports(
      parts.map(([shape, body], i) => shape(`a${i}`, i === n % parts.length ? bad : body)),
    );
    expect(found).toEqual({
      names: parts.map((_, i) => `a${i}`),
      problem: expect.stringMatching(/^syntax error at line/),
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("an error in a method's body costs the class nothing", async () => {
  const facts = await readSample(
    "cart.vue",
    '<script lang="ts">',
    "  /** Holds goods. */",
    "  export class Basket extends Base {",
    "    add(item: Item): void {",
    "      // process.env.OLD",
    "      if (process.env.TAX) { use(item,",
    "    }",
    "    total() {}",
    "  }",
    "</script>",
  );
  expect(listSymbols(facts).slice(1)).toEqual([
    "3 +class Basket | class Basket extends Base | Holds goods",
    "4 +method Basket.add | add(item: Item): void",
    "8 +method Basket.total | total()",
  ]);
  expect(listLabels(facts)).toEqual(["env TAX"]);
});

test.each(["  half(", "  half(\n    use(a);\n  }"])("a half-written member costs no other: %j", async (half) => {
  const { symbols } = await readSample("a.ts", "export class A {", "  first() {}", half, "  last(): void {}", "}");
  expect(symbols.map(({ name }) => name)).toEqual(["A", "first", "last"]);
});

test("a brace that closes too late hides no export", async () => {
  const found = await readExports(["export function a() {", "export function b() {}", "}"]);
  expect(found).toEqual({ names: ["a", "b"], problem: expect.stringMatching(/^syntax error at line 2/) });
});

test("a file of nothing but errors still names every export", async () => {
  const names = Array.from({ length: 300 }, (_, i) => `a${i}`);
  expect((await readExports(names.map((name) => `export function ${name}(a: {`))).names).toEqual(names);
});
