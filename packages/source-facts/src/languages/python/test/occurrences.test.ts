import { expect, it } from "vitest";
import { readCalls } from "../../../../test/read-calls.js";

it("records parameters, arguments and labels, and leads from a string to its call", async () => {
  expect(
    await readCalls("a.py", 'class Log:\n    def add(self, text, /, *, depth=0, **more): ...\nadd("rate", depth=1)\n'),
  ).toMatchObject({
    parameters: ["text", "depth?", "...more"],
    calls: [{ arguments: ["string", "plain"], labels: [null, "depth"], holdsItsStrings: true }],
  });
});

it("says which fields are private", async () => {
  expect(
    (await readCalls("a.py", "class Cart:\n    def __init__(self):\n        self.a = self._b = self.__c = 1\n")).fields,
  ).toEqual({ a: false, _b: "protected", __c: true });
});
