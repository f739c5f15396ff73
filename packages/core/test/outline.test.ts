import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "@project-map/core-model";
import { makeRepo, makeTree } from "@project-map/test-support";
import { expect, it } from "vitest";
import { reportOutline } from "../src/host.js";
import { outline } from "../src/index.js";

const CART =
  "/** A cart. */\nexport class Cart {\n  add(item: Item): void {\n  }\n  #check() {}\n}\nconst LIMIT = 3;\n";

it("lists every declaration with its kind, lines and signature", async () => {
  const cwd = makeRepo({
    "src/cart.ts": CART,
    "src/store.go": "package src\n\ntype Store struct{}\n\nfunc (s *Store) Save(id string) error {\n\treturn nil\n}\n",
    "src/notes.md": "# Notes\n",
  });
  const result = await outline({ cwd, files: ["src", "src/notes.md"] });
  expect(result.files[0].symbols[0]).toEqual({
    name: "Cart",
    kind: "class",
    exported: true,
    start: 1,
    line: 2,
    end: 6,
    signature: "class Cart",
  });
  expect(reportOutline(result)).toMatchInlineSnapshot(`
    "src/cart.ts: 7 lines, 4 declarations
    1-6 class Cart
     3-4 add(item: Item): void
     5 #check()
    7 const LIMIT

    src/store.go: 7 lines, 2 declarations
    3 type Store struct
    5-7 Store.Save(id string) error

    src/notes.md: 1 line, 0 declarations; not in a language that is parsed"
  `);
});

it("gives the same lines for UTF-16 and CRLF", async () => {
  const crlf = CART.replaceAll("\n", "\r\n");
  const cwd = makeTree({ "a.ts": CART, "b.ts": crlf, "c.ts": Buffer.from(`\ufeff${crlf}`, "utf16le") });
  const [clean, ...others] = (await outline({ cwd, files: ["a.ts", "b.ts", "c.ts"] })).files;
  expect(others.map((file) => ({ ...file, path: "a.ts" }))).toEqual([clean, clean]);
});

it("gives up signatures before declarations, and says what it cut", async () => {
  const declare = (at) =>
    `export function handle${at}(request: IncomingRequest, response: OutgoingResponse) {\n${"  step();\n".repeat(at % 7)}}\n`;
  const cwd = makeTree({ "big.ts": Array.from({ length: 2800 }, (_, at) => declare(at)).join(""), "cart.ts": CART });
  const result = await outline({ cwd, files: ["big.ts", "cart.ts"] });
  expect(result.files[0]).toMatchObject({ lines: 14_000, symbols: { length: 2800 } });
  const text = reportOutline(result);
  expect(estimateTokens(text)).toBeLessThanOrEqual(4000);
  expect(text).toMatch(/Signatures and the \d+ shortest declarations were cut; --json/);
  expect(text).toContain("add(item: Item): void");
  expect(reportOutline(result, 50_000)).toMatch(/handle2799\nSignatures were cut/);
});

it("reads no secret and follows no link", async () => {
  const outside = makeTree({ "private.ts": "export const hidden = 1;\n" });
  const cwd = makeRepo({ ".env": "hidden=1\n", "server.key": "hidden\n" });
  symlinkSync(join(outside, "private.ts"), join(cwd, "link.ts"));
  symlinkSync(outside, join(cwd, "linked"));
  expect(reportOutline(await outline({ cwd, files: [".env", "server.key", "link.ts"] }))).toMatchInlineSnapshot(`
    ".env: not read, because such files hold secrets

    server.key: not read, because such files hold secrets

    link.ts: a symbolic link, which is not followed"
  `);
  for (const file of ["linked/private.ts", join(outside, "private.ts")]) {
    await expect(outline({ cwd, files: [file] })).rejects.toThrow(/outside the mapped root/);
  }
});

it.each([
  [[], /No file is named/],
  ["src/cart.ts", /must be an array/],
  [["Cart.ts"], /does not exist.*Did you mean src\/cart\.ts/],
  [["dist/cart.js"], /ignored by git/],
])("refuses %j", async (files, message) => {
  const cwd = makeRepo({ "src/cart.ts": CART, ".gitignore": "dist\n", "dist/cart.js": "" });
  await expect(outline({ cwd, files })).rejects.toMatchObject({
    code: "usage",
    message: expect.stringMatching(message),
  });
});
