import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { findAdapter } from "../src/agents/hosts/adapters.js";
import { HOST_NAMES } from "../src/agents/hosts/names.js";
import { SETUPS } from "../src/agents/hosts/setups.js";

test("the list of hosts names exactly the folders, and each has hooks and a setup", () => {
  const entries = readdirSync(new URL("../src/agents/hosts", import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(HOST_NAMES.toSorted()).toEqual(folders.toSorted());
  expect(HOST_NAMES.filter((name) => !findAdapter(name))).toEqual([]);
  expect(SETUPS.filter(({ title }) => !title)).toEqual([]);
});

test.each(["", "pi", "constructor", "../hosts/claude"])("there are no hooks for %j", (name) => {
  expect(findAdapter(name)).toBeUndefined();
});
