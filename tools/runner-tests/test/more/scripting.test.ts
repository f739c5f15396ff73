import { it } from "vitest";
import { checkCommands, type TestFile } from "../../src/check-commands.js";

it("RSpec beside Minitest", () => {
  const raise = (passes: string, message: string): string => `raise "failed:" + "${message}" unless ${passes}`;
  checkCommands({
    files: { ".rspec": "" },
    tests: {
      "spec/cart_spec.rb": (passes, message) => `describe "cart" do\n  it("adds") { ${raise(passes, message)} }\nend\n`,
      "test/tax_test.rb": (passes, message) =>
        `require "minitest/autorun"\nclass TaxTest < Minitest::Test\n  def test_adds\n    ${raise(passes, message)}\n  end\nend\n`,
    },
  });
});

it("PHPUnit 9, with a test outside its suite and one in an excluded group", () => {
  const phpTest =
    (name: string, doc = ""): TestFile =>
    (passes, message) =>
      `<?php\n${doc}\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n` +
      `  function testAdds() { $this->assertTrue(${passes}, "failed:" . "${message}"); }\n}\n`;
  checkCommands({
    files: {
      // Debian's PHPUnit stands in for the one that Composer would install.
      "composer.json": '{"require-dev":{"phpunit/phpunit":"^9.6"},"config":{"bin-dir":"/usr/bin"}}',
      "phpunit.xml.dist": `<phpunit><testsuites><testsuite name="unit"><directory>tests/Unit</directory></testsuite></testsuites>
<groups><exclude><group>slow</group></exclude></groups></phpunit>`,
    },
    tests: {
      "tests/Unit/CartTest.php": phpTest("CartTest"),
      "tests/Unit/TaxTest.php": phpTest("TaxTest", "/** @group slow */"),
      "tests/Feature/PayTest.php": phpTest("PayTest"),
    },
  });
});
