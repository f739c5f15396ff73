import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { addJson, removeJson } from "../src/agents/install/edit-json.js";

const gap = fc.constantFrom("", "", " ", "\n", "\n  ", "\n\n\t", " // a, }\n", " /* b, ] */ ");

function container(open, close, members) {
  const padded = members.chain((list) => fc.tuple(...list.map((member) => fc.tuple(gap, fc.constant(member), gap))));
  return fc.tuple(padded, fc.boolean(), gap).map(([list, hasComma, last]) => {
    const inner = list.map((parts) => parts.join("")).join(",");
    return `${open}${inner}${hasComma && list.length > 0 ? "," : ""}${last}${close}`;
  });
}

const named = (name, value) =>
  fc.option(
    value.map((text) => `"${name}": ${text}`),
    { freq: 2 },
  );
const object = (...members) =>
  container(
    "{",
    "}",
    fc.tuple(...members).map((list) => list.filter(Boolean)),
  );
const list = container("[", "]", fc.array(fc.constantFrom("1", '{ "x": [] }'), { maxLength: 2 }));
const other = named("other", fc.constant('"}"'));
const root = object(named("hooks", object(named("Stop", list), other)), named("servers", object(other)), other);
const files = fc
  .tuple(gap, fc.oneof({ arbitrary: root, weight: 9 }, { arbitrary: fc.constant(""), weight: 1 }), gap, fc.boolean())
  .map(([lead, body, trail, isCrlf]) => (lead + body + trail).replaceAll("\n", isCrlf ? "\r\n" : "\n"));

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  expect(errors).toEqual([]);
  return value ?? {};
}

test("members are added to any layout, and removing them in any order restores its bytes", () => {
  const property = fc.property(files, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (text, order) => {
    const { hooks = {}, servers = {}, ...rest } = read(text);
    const { Stop = [] } = hooks;
    const paths = [
      ["hooks", "Stop", -1],
      ["hooks", "Start", -1],
      ["servers", "ours"],
    ];
    const added = paths.reduce((sum, path) => addJson(sum, path, { ours: [true] }), text);
    const ours = { ours: [true] };
    expect(read(added)).toEqual({
      ...rest,
      hooks: { ...hooks, Stop: [...Stop, ours], Start: [ours] },
      servers: { ...servers, ours },
    });
    const places = [
      ["hooks", "Stop", Stop.length],
      ["hooks", "Start", 0],
      ["servers", "ours"],
    ];
    expect(order.reduce((sum, index) => removeJson(sum, places[index]), added)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
