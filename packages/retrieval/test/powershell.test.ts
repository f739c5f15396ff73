import { expect, test } from "vitest";
import { toPowerShell } from "../src/impact/commands/powershell.js";

test.each([
  ["npx vitest run src/a.test.ts", "npx vitest run src/a.test.ts"],
  ["npm test -- --run a.test.ts", "npm test '--' --run a.test.ts"],
  ["./mvnw test -Dtest=shop.ATest,shop.BTest", "./mvnw test '-Dtest=shop.ATest,shop.BTest'"],
  [String.raw`pytest 'it'\''s $5.py'`, "pytest 'it''s $5.py'"],
  ['swift test --filter "A|B"', "swift test --filter 'A|B'"],
  ["bin/rails test test/a_test.rb", "ruby bin/rails test test/a_test.rb"],
  ["make lint && make test", "make lint && make test"],
])("%s is written as %s", (command, expected) => {
  expect(toPowerShell(".", command)).toBe(expected);
});
