// @own-process: a grammar is loaded once in a process, so this test has a file to itself.
import { expect, test } from "vitest";
import { extractFacts } from "../src/index.js";
import { loadGrammar } from "./samples.js";

test("a file loads its own grammar and no other", async () => {
  const loadedBy = async (path: string, text: string) => {
    const names: string[] = [];
    await extractFacts({ path, text }, (name) => {
      names.push(name);
      return loadGrammar(name);
    });
    return names;
  };
  expect(await loadedBy("a.ts", "export const a = 1;")).toEqual([]);
  expect(await loadedBy("README.md", "# Shop\n```go\npackage a\n```")).toEqual([]);
  expect(await loadedBy("a.go", "package a")).toEqual(["web-tree-sitter.wasm", "tree-sitter-go.wasm"]);
  expect(await loadedBy("b.go", "package a")).toEqual([]);
  expect(await loadedBy("a.h", "int a(void);")).toEqual(["tree-sitter-c.wasm"]);
  expect(await loadedBy("a.ex", "defmodule A do\nend")).toEqual(["tree-sitter-elixir.wasm"]);
});
