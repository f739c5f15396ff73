import { join } from "node:path";
import { git, makeTree, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init } from "../src/index.js";

test("init in a folder of repositories says how to map them", async () => {
  const dir = makeTree({ "mail/send.ts": "", "shop/cart.ts": "", "notes.md": "" });
  for (const name of ["mail", "shop"]) git(join(dir, name), "init", "-q");
  expect((await init({ dir })).warnings).toEqual([
    "All the code here is in other repositories: mail, shop. Map each with `project-map init <directory>`.",
  ]);
  writeFiles(dir, { "main.ts": "" });
  expect((await init({ dir })).warnings).toEqual([]);
});
