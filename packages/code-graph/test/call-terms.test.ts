import { describe, expect, it } from "vitest";
import { CodeGraph } from "../src/index.js";
import { openCodebase } from "./codebase.js";

describe("the calls and parameters of Swift and Dart", () => {
  it.each([
    [
      "a.swift",
      'func pay(_ id: Int, note: String = "", for all: Int...) {}\nlet done = pay(1, note: "due")\n',
      ["id", "note?", "all..."],
    ],
    [
      "a.dart",
      "pay(int id, {String? note, required int all}) {}\nfinal done = pay(1, note: 'due');\n",
      ["id", "note?", "all"],
    ],
  ])("are recorded in %s", async (path, text, expected) => {
    const file = await new CodeGraph(await openCodebase({ [path]: text })).resolver.files.open(path);
    const terms = file.all().map(({ term }) => term);
    const parameters = terms.flatMap((term) =>
      term.kind === "declaration" && term.form === "parameter"
        ? `${term.name}${term.isOptional ? "?" : ""}${term.isRest ? "..." : ""}`
        : [],
    );
    expect(parameters).toEqual(expected);
    const at = terms.findIndex(({ kind }) => kind === "call");
    const [call] = terms.filter((term) => term.kind === "call");
    expect(call?.labels?.map((id) => id && terms[id])).toMatchObject([null, { name: "note" }]);
    expect(call?.arguments.map((id) => terms[id])).toMatchObject([{ kind: "plain" }, { kind: "string", parent: at }]);
  });
});

describe("the callees in a language of which only names are read", () => {
  it.each([
    ["a.sh", "tax() { :; }\nold() { :; }\npay() {\n  # old\n  tax 'old'\n}\n", 3, 6],
    [
      "a.ex",
      "defmodule A do\n  def tax(a), do: a\n  def old, do: 1\n  def pay do\n    tax(1) # old()\n  end\nend\n",
      4,
      6,
    ],
  ])("leave out comments and strings in %s", async (path, text, start, end) => {
    const callees = await new CodeGraph(await openCodebase({ [path]: text })).findCallees(path, { start, end }, 20);
    expect(callees.map(({ symbol }) => symbol.name)).toEqual(["tax"]);
  });
});
