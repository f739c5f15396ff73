import { expect, it } from "vitest";
import { readCalls } from "../../../../test/read-calls.js";

it("records parameters, arguments and labels, and leads from a string to its call", async () => {
  expect(await readCalls("a.rb", 'def add(text, *more, depth: 0, &block); end\nadd "rate", depth: 1\n')).toMatchObject({
    parameters: ["text", "...more", "depth?"],
    calls: [{ arguments: ["string", "plain"], labels: [null, "depth"], holdsItsStrings: true }],
  });
});

it("says which fields are private", async () => {
  expect((await readCalls("a.rb", "class Cart\n  attr_reader :a\n  def fill = @b = 1\nend\n")).fields).toEqual({
    a: false,
    "@b": "protected",
  });
});
