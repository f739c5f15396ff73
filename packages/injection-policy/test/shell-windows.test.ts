import { expect, test } from "vitest";
import { readShellCommand, readShellEdits } from "../src/index.js";

test.each([
  [String.raw`Get-Content -Raw .\src\cart.ts`, "src/cart.ts"],
  [String.raw`cd src\cart; Get-Content total.ts | Select-Object -First 80`, "src/cart/total.ts"],
  [String.raw`cd src; cat C:\shop\a.ts`, "C:/shop/a.ts"],
  [String.raw`cd src; cat 'C:\my shop\a.ts'`, String.raw`C:\my shop\a.ts`],
  [String.raw`cat my\ file.ts`, "my file.ts"],
])("%s only prints %s", (command, path) => {
  expect(readShellCommand(command)).toMatchObject({ printed: expect.arrayContaining([path]), mayWrite: false });
});

test("a script block may hide any program", () => {
  expect(readShellCommand("Get-ChildItem | Select-Object { Remove-Item a.ts }").mayWrite).toBe(true);
});

test("an edit names the file at the end of a path with backslashes", () => {
  expect(readShellEdits(String.raw`Remove-Item src\cart.ts`)?.names).toEqual(["cart.ts"]);
});
