import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch, validate } from "../src/index.js";

const FILES = {
  "package.json": '{"name": "shop", "description": "Sells things", "scripts": {"test": "vitest"}}',
  "src/auth/README.md": "# Auth\n\nAn old account of logins.\n",
  "src/auth/session.ts": "/** Issues tokens. */\nexport function open() {}\n",
  "src/cart/cart.ts": "export function total() {}\n",
  "vendor/pay/client.js": "",
};
const WORDS = {
  describe: {
    ".": "The shop's backend",
    "./src/auth/": "Login | SSO; never touch the cookie name",
    "src\\auth\\session.ts": "Where sessions expire",
    "/vendor/pay": "Patched by us",
  },
  workflows: [
    { task: "Change the session lifetime.", read: ["src/auth/session.ts", "src/auth/README.md"] },
    { task: "take a payment", read: ["src/cart", "vendor/pay/client.js"] },
  ],
  testCommand: "make check 2>&1 | tail",
  workflowHintCap: 1,
};

const configOf = (config) => ({ ".pi-project-map.json": JSON.stringify(config) });

async function mapped(config = WORDS) {
  const cwd = makeRepo({ ...FILES, ...configOf(config) });
  expect((await init({ cwd })).diagnostics.filter(({ code }) => code === "config-path-gone")).toEqual([]);
  return cwd;
}

test("the team's words beat the manifest, the README and doc comments, and outlive a patch", async () => {
  const cwd = await mapped();
  writeFiles(cwd, { "src/auth/session.ts": "/** Other words. */\nexport function close() {}\n" });
  await patch({ cwd, files: ["src/auth/session.ts"] });
  const expected = {
    ".pi-map.index.md": [
      "## role\nThe shop's backend.\n",
      "  - auth/: Login \\| SSO; never touch the cookie name | session.ts\n",
      "- vendor/pay/: Patched by us\n",
      "## workflows\n- change the session lifetime -> read: src/auth/session.ts, src/auth/README.md\n" +
        "- take a payment -> read: src/cart, vendor/pay/client.js\n",
    ],
    ".pi-map.md": ["- test: make check 2>&1 | tail\n"],
    "src/auth/.pi-map.index.md": ["- session.ts: Where sessions expire\n", "- change the session lifetime -> read"],
    "src/auth/.pi-map.md": ["## role\nLogin \\| SSO;", "- session.ts: Where sessions expire | exports: close\n"],
  };
  for (const [path, parts] of Object.entries(expected))
    for (const part of parts) expect(readText(cwd, path)).toContain(part);
  expect(readText(cwd, "src/.pi-map.index.md")).not.toContain("-> read");
});

test("a patch picks up new words", async () => {
  const cwd = await mapped({});
  writeFiles(cwd, configOf({ describe: { "src/cart": "Prices a basket" } }));
  expect((await validate({ cwd })).ok).toBe(false);
  await patch({ cwd, files: [".pi-project-map.json"] });
  expect(readText(cwd, "src/cart/.pi-map.md")).toContain("## role\nPrices a basket.\n");
});

test("validate warns of each entry whose path is gone, and no workflow leads there", async () => {
  const cwd = await mapped();
  renameSync(join(cwd, "src/auth/session.ts"), join(cwd, "src/auth/token.ts"));
  rmSync(join(cwd, "src/cart/cart.ts"));
  await patch({ cwd, files: ["src/auth/session.ts", "src/auth/token.ts", "src/cart/cart.ts"] });
  const { ok, diagnostics } = await validate({ cwd });
  expect(ok).toBe(true);
  expect(diagnostics.filter(({ code }) => code === "config-path-gone")).toEqual([
    { code: "config-path-gone", path: "src/auth/session.ts", message: expect.stringContaining('"describe" names') },
    { code: "config-path-gone", path: "src/cart", message: expect.stringContaining('"workflows" names') },
  ]);
  expect(readText(cwd, ".pi-map.index.md")).toContain(
    "- change the session lifetime -> read: src/auth/README.md\n- take a payment -> read: vendor/pay/client.js\n",
  );
});

test.each([
  [{ describe: ["src"] }, '"describe" must give each path some words, such as'],
  [{ describe: { "src/auth": " " } }, 'but holds " " at src/auth'],
  [{ describe: { "../other": "Elsewhere" } }, '"describe" names "../other", which is outside the project'],
  [{ workflows: [{ task: "pay", reads: ["a"] }] }, '"workflows" must be a list such as'],
  [{ testCommand: ["make", "test"] }, '"testCommand" must be a command'],
  [{ contextExpansion: "all" }, 'must be one of "lean", "full"'],
])("%j is refused with its cause", async (config, message) => {
  await expect(init({ cwd: makeRepo({ ...FILES, ...configOf(config) }) })).rejects.toThrow(message);
});
