import { expect, test } from "vitest";
import { splitText } from "../src/agents/hook/outbox.js";

const LEAD = "project-map, continued:\n";
const [a, b] = [(count: number) => "a".repeat(count), (count: number) => "b".repeat(count)];

test.each([
  ["a text that fits", a(40), [a(40)]],
  ["a line that just fits", `${a(40)}\n${b(16)}`, [a(40), LEAD + b(16)]],
  ["several lines", `${a(20)}\n${b(10)}\n${a(10)}\n${b(10)}`, [`${a(20)}\n${b(10)}`, LEAD + a(10), LEAD + b(10)]],
  ["one long line", a(60), [a(40), LEAD + a(16), LEAD + a(4)]],
  ["a character of two units at the cut", `${a(39)}😀b`, [a(39), `${LEAD}😀b`]],
])("%s is sent whole, in parts of at most 40 characters", (_, text, parts) => {
  expect(splitText(text, 40)).toEqual(parts);
});
