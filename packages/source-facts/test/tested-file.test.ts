import { describe, expect, it } from "vitest";
import { areaOfFile, findTestedFile, testedNamesOf } from "../src/index.js";

const treeOf = (paths) => ({
  hasFile: (path) => paths.includes(path),
  providersOf: (name) => paths.filter((path) => testedNamesOf(path).includes(name)),
});

describe("the tested file", () => {
  it.each([
    ["src/cart.test.ts", [], "src/cart.ts"],
    ["shop/cart_test.go", [], "shop/cart.go"],
    ["tests/test_utils_url.py", ["app/utils/url.py", "app/log.py"], "app/utils/url.py"],
    ["src/test/java/acme/CartTest.java", [], "src/main/java/acme/Cart.java"],
    ["Tests/ShopTests/CartTests.swift", [], "Sources/Shop/Cart.swift"],
    ["spec/cart_spec.rb", [], "lib/cart.rb"],
    ["tests/sync_mutex.rs", ["src/sync/mod.rs"], "src/sync/mutex.rs"],
    ["test/cart_test.dart", [], "lib/src/cart.dart"],
    ["db/table_unittest.cc", [], "db/table.cc"],
  ])("of %s", (test, imports, tested) => {
    const targets = imports.map((path) => ({ kind: "file", path }));
    expect(findTestedFile(test, targets, treeOf([tested, ...imports]))).toBe(tested);
  });

  it.each([
    ["rest/order.service.spec.ts", ["data/order.ts", "rest/order.service.ts"], [], "rest/order.service.ts"],
    ["rest/order.service.spec.ts", ["rest/order.ts"], [], undefined],
    ["test/order.service.e2e-spec.ts", ["src/order.ts", "src/order.service.ts"], [], "src/order.service.ts"],
    ["src/auth.renewal.test.ts", ["src/auth.ts"], [], "src/auth.ts"],
    ["src/cart.spec.ts", ["src/cart.service.ts"], [], "src/cart.service.ts"],
    ["shop/user_service_test.go", [], ["shop/user.go", "shop/service.go"], undefined],
    ["tests/test_order_service.py", ["app/order.py", "app/service.py"], [], undefined],
    ["tests/test_spec_parser.py", ["app/parser.py", "app/spec_parser.py"], [], "app/spec_parser.py"],
    [
      "test/acme/OrderServiceTest.java",
      ["main/base/Service.java"],
      ["main/acme/OrderService.java"],
      "main/acme/OrderService.java",
    ],
    [
      "test/acme/IndexSpecTest.java",
      [],
      ["main/acme/Index.java", "main/acme/IndexSpec.java"],
      "main/acme/IndexSpec.java",
    ],
    ["main/acme/IndexSpec.java", [], ["main/acme/Index.java"], undefined],
    ["ui/menu/__tests__/index.spec.ts", ["api/index.ts", "ui/menu/index.ts"], [], "ui/menu/index.ts"],
    ["ui/menu/__tests__/index.spec.ts", ["api/index.ts"], [], undefined],
    ["tests/Fakes/FakeNetwork.php", ["app/Network.php"], [], undefined],
    ["tests/Feature/QueueTest.php", [], ["config/queue.php"], undefined],
    ["tests/Meta/RobotsTest.php", [], ["views/robots.blade.php"], undefined],
    ["tests/Commands/SyncTest.php", [], ["app/Console/Commands/Sync.php"], "app/Console/Commands/Sync.php"],
    ["e2e/project/hooks.spec.ts", [], ["src/user/Hooks.vue"], undefined],
  ])("of %s, which imports %j, goes by the whole name", (test, imports, others, tested) => {
    const targets = imports.map((path) => ({ kind: "file", path }));
    expect(findTestedFile(test, targets, treeOf([...imports, ...others]))).toBe(tested);
  });

  it("is not a namesake in another part of the project, where a test has to import what it tests", () => {
    const tree = treeOf(["site/settings.py", "site/mail/views.py"]);
    const helper = [{ kind: "file", path: "site/test.py" }];
    expect(findTestedFile("site/mail/tests/test_settings.py", helper, tree)).toBeUndefined();
    expect(findTestedFile("site/mail/tests/test_views.py", helper, tree)).toBe("site/mail/views.py");
  });

  it("is not what a mock stands in for", () => {
    const imports = [{ kind: "file", path: "lib/log.ex" }];
    expect(findTestedFile("test/support/mocks/log.ex", imports, treeOf(["lib/log.ex"]))).toBeUndefined();
  });

  it("is left out when two namesakes are equally near", () => {
    expect(findTestedFile("spec/cart_spec.rb", [], treeOf(["a/cart.rb", "b/cart.rb"]))).toBeUndefined();
  });
});

it("takes a package named example for product code", () => {
  const paths = [
    "src/main/java/com/example/App.java",
    "examples/app.ts",
    "docs/conf.py",
    "scripts/release.sh",
    "a/__tests__/b.ts",
  ];
  expect(paths.map(areaOfFile)).toEqual(["product", "example", "docs", "tooling", "test"]);
});
