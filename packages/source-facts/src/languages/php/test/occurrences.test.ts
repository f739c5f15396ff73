import { expect, it } from "vitest";
import { readCalls } from "../../../../test/read-calls.js";

it("records parameters, arguments and labels, and leads from a string to its call", async () => {
  expect(
    await readCalls("a.php", '<?php function add($text, $depth = 0, ...$more) {}\nadd("rate", depth: 1);\n'),
  ).toMatchObject({
    parameters: ["$text", "$depth?", "...$more"],
    calls: [{ arguments: ["string", "plain"], labels: [null, "depth"], holdsItsStrings: true }],
  });
});

it("says which fields are private", async () => {
  expect(
    (await readCalls("a.php", "<?php class Cart { public $a; protected $b; function __construct(private $c) {} }\n"))
      .fields,
  ).toEqual({ a: false, b: "protected", c: true });
});
