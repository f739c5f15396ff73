import { expect, it } from "vitest";
import { loadGrammar } from "../../../../test/samples.js";
import { Occurrences, readOccurrences } from "../../../index.js";

async function open(text: string) {
  const terms = new Occurrences(await readOccurrences({ path: "lib.rs", text }, loadGrammar));
  const all = Array.from({ length: terms.size }, (_, id) => terms.get(id));
  return { terms, all, named: (name: string) => terms.named(name).map((id) => terms.get(id)) };
}

it("records parameters without `self`, and leads from a string in a macro to its call", async () => {
  const text = 'impl Log { fn add(&self, level: u8, (a, b): Pair) { assert!(find("é", level)); } }';
  const { terms, all, named } = await open(text);
  const [add] = named("add").filter((term) => term.kind === "declaration");
  expect(add?.parameters?.map((id) => terms.get(id))).toMatchObject([{ name: "level" }, { form: "parameter" }]);
  const calls = all.filter((term) => term.kind === "call");
  const find = calls.find(({ at }) => at === text.indexOf("find"));
  const [string, level] = find?.arguments.map((id) => terms.get(id)) ?? [];
  expect(terms.get(string?.parent ?? 0)).toBe(find);
  expect(level).toMatchObject({ at: text.lastIndexOf("level"), binding: add?.parameters?.[0] });
});

it("says which fields are private, and gives an attribute to its item", async () => {
  const { named } = await open("#[derive(Clone)]\nstruct Cart { spent: u32, pub total: u32 }");
  expect(named("spent")).toMatchObject([{ form: "field", isPrivate: true }]);
  expect(named("total")[0]).not.toHaveProperty("isPrivate");
  expect(named("Cart")).toMatchObject([{ annotations: [expect.any(Number)] }]);
});

it("finds a name in macros that are nested too deeply to be parsed again", async () => {
  const { named } = await open(`fn run() { ${"wrap!(".repeat(500)}inner${")".repeat(500)}; after(); }`);
  expect([named("inner").length, named("after").length]).toEqual([1, 1]);
});
