import { describe, expect, it } from "vitest";
import { Occurrences } from "../../../occurrences/stored-terms.js";
import type { CallTerm, DeclarationTerm } from "../../../occurrences/terms.js";
import { readTerms } from "../occurrences/read-terms.js";

function read(text: string, path = "a.tsx") {
  const terms = new Occurrences(readTerms({ path, text }));
  const all = Array.from({ length: terms.size }, (_, id) => terms.get(id));
  return { terms, all, named: (name: string) => terms.named(name).map((id) => terms.get(id)) };
}

describe("the terms of JavaScript", () => {
  it("records a call's arguments, and leads from a string to its call", () => {
    const { terms, all } = read('send("topic", { retry: 1 }, ...more);');
    const call = all.find(({ kind }) => kind === "call") as CallTerm;
    const given = call.arguments.map((id) => terms.get(id));
    expect(given).toMatchObject([{ kind: "string", at: 5, end: 12 }, { form: "object" }, { kind: "spread" }]);
    expect(terms.get(given[0]?.parent ?? -1)).toBe(call);
    expect(terms.get(call.callee)).toMatchObject({ name: "send", role: "call" });
  });

  it("records which parameters a call may leave out", () => {
    const { terms, named } = read("function send(this: Bus, { topic }, body?: Body, tries = 1, ...more) {}");
    const parameters = (named("send")[0] as DeclarationTerm).parameters?.map((id) => terms.get(id) as DeclarationTerm);
    expect(parameters?.map(({ name, isOptional, isRest }) => [name, isOptional, isRest])).toEqual([
      [undefined, undefined, undefined],
      ["body", true, undefined],
      ["tries", true, undefined],
      ["more", undefined, true],
    ]);
  });

  it("gives a decorator to the declaration after it", () => {
    const { terms, named } = read('class Shop { @Get("/carts") list() {} }', "a.ts");
    const [call] = (named("list")[0] as DeclarationTerm).annotations?.map((id) => terms.get(id) as CallTerm) ?? [];
    expect(terms.get(call?.callee ?? -1)).toMatchObject({ name: "Get", role: "annotation" });
  });

  it("stores no text of a string, unless it is a name and no secret", () => {
    const secret = `ghp_${"aB3dE5gH7j".repeat(3)}k9Lm2N`;
    const stored = readTerms({ path: "a.ts", text: `use("two words", table["${secret}"], { "${secret}": 1 });` });
    expect(stored).toContain("table");
    expect(stored).not.toMatch(/two words|ghp_/);
  });

  it.each([
    ["a long sum", `x = a${" + a".repeat(3000)};`],
    ["a long condition", `x = a${" && f(a)".repeat(3000)};`],
    ["a long chain of calls", `a${".b()".repeat(8000)};`],
    ["many early returns", `function f(a) {${"if (g(a)) return a;".repeat(3000)}}`],
  ])("reads the code after %s", (_, code) => {
    expect(read(`${code}\nlast();`).named("last")).toMatchObject([{ role: "call" }]);
  });

  it.each(["a.vue", "a.svelte", "a.astro"])("reads the script of %s, whose markup is broken", (path) => {
    const markup = `<template>${"<p {{ ( <a v-for='(' {#each } </b>".repeat(2000)}`;
    expect(read(`<script>first();</script>${markup}`, path).named("first")).toMatchObject([{ role: "call" }]);
  });
});
