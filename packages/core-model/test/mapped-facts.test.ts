import { expect, test } from "vitest";
import { mappedFacts, NO_FACTS } from "../src/index.js";

test("maps see no private member, and one symbol for all overloads", () => {
  const method = { kind: "method", owner: "Cart", name: "add", exported: true, signature: "add()", end: 9 } as const;
  const symbols = [
    { ...method, line: 1, exported: false },
    { ...method, line: 2, signature: "add(item)" },
    { ...method, line: 3, doc: "Adds items" },
    { ...method, line: 4, name: "check", exported: false },
  ];
  expect(mappedFacts({ ...NO_FACTS, symbols }).symbols).toEqual([{ ...symbols[1], doc: "Adds items" }]);
});
