import { expect, it } from "vitest";
import { loadGrammar } from "../../../../test/samples.js";
import { Occurrences, readOccurrences } from "../../../index.js";

async function open(path: string, text: string) {
  const terms = new Occurrences(await readOccurrences({ path, text }, loadGrammar));
  const all = Array.from({ length: terms.size }, (_, id) => terms.get(id));
  return { terms, all, named: (name: string) => terms.named(name).map((id) => terms.get(id)) };
}

it("records parameters, arguments and keys, and leads from a string to its call", async () => {
  const text = 'void log(int level, int depth = 0, ...);\nvoid run() { log(1, "rate"); Point at{.x = 1, 2}; }\n';
  const { terms, all } = await open("log.hpp", text);
  const parameters = all.flatMap((term) => (term.kind === "declaration" && term.form === "parameter" ? term : []));
  expect(parameters.map(({ name, isOptional, isRest }) => [name, isOptional, isRest])).toEqual([
    ["level", undefined, undefined],
    ["depth", true, undefined],
    [undefined, undefined, true],
  ]);
  const [call, literal] = all.filter((term) => term.kind === "call");
  expect(call?.arguments.map((id) => terms.get(id).kind)).toEqual(["plain", "string"]);
  expect(terms.get(all.find(({ kind }) => kind === "string")?.parent ?? 0)).toBe(call);
  expect(literal?.labels?.map((id) => id && terms.get(id))).toMatchObject([{ name: "x", role: "key" }, null]);
});

it("says which fields are private", async () => {
  const { named } = await open("cart.hpp", "class Cart { int spent; public: int total; };\n");
  expect(named("spent")).toMatchObject([{ form: "field", isPrivate: true }]);
  expect(named("total")[0]).not.toHaveProperty("isPrivate");
});

it("keeps the offsets of names after hidden macros, in conditions and in a macro's body", async () => {
  const text = "#if mark\nSHOP_API int run(int a = mark);\n#endif /* a\n*/\n#define TWICE \\\n  (mark + mark)";
  const { named } = await open("cart.hpp", text);
  const offsets = named("mark").map((term) => ("at" in term ? term.at : -1));
  expect(offsets.sort((a, b) => a - b)).toEqual([...text.matchAll(/mark/g)].map(({ index }) => index));
});

it("reads the line after a macro without a body that ends in a space", async () => {
  const { named } = await open("tax.h", "#define EMPTY \nint tax(int sum);\n");
  expect(named("tax")).toMatchObject([{ form: "function", line: 2, isPrototype: true }]);
  expect(named("EMPTY")).toEqual([]);
});

it("reads on after an expression that is nested very deeply", async () => {
  const text = `int deep = ${"(".repeat(5000)}first${")".repeat(5000)};\nint after = second;\n`;
  const { named } = await open("deep.c", text);
  expect([named("first").length, named("second").length]).toEqual([1, 1]);
});
