import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads classes and their methods", async () => {
  const text = `
# frozen_string_literal: true
require_relative "item"
module Shop
  # Holds items.
  class Cart < Base
    RATES = { standard: 1, "express" => 2 }.freeze
    # Adds one item.
    def add(item, note = "value", count: 1, tag:); end
    def audit; end
    private :audit
    class << self
      def empty; end
    end
    private
    def check; end
  end
end
get "/items" do
  ENV["SHOP_URL"]
end
desc "Copy everything"
task :sync do
end
`;
  expect(await outline("lib/shop/cart.rb", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    reexport ./item {*}
    provides ruby:shop/cart
    provides constant:Shop::Cart
    provides constant:*Cart
    3-17 -module Shop | module Shop
    4,5-16 +class Cart < Base | class Cart < Base | Holds items
    6 +constant Cart.RATES | RATES
    7,8 +method Cart.add | add(item, note = …, count: …, tag:) | Adds one item
    9 -method Cart.audit | audit
    12 +method Cart.empty | empty
    15 -method Cart.check | check
    key standard
    key express
    command sync | Copy everything
    env SHOP_URL"
  `);
});

test("exports a namespace's constants rather than the namespace", async () => {
  expect(await outline("version.rb", 'module Shop\n  VERSION = "1.0"\nend')).toBe(
    "1-3 -module Shop | module Shop\n2 +constant VERSION | VERSION",
  );
});

test("resolves requires", async () => {
  const files = {
    "lib/shop.rb": "",
    "lib/shop/cart.rb": "",
    "spec/spec_helper.rb": "",
    "spec/data.rb": "",
    "spec/cart_spec.rb":
      'require "shop/cart"\nrequire "spec_helper"\nrequire_relative "data"\nrequire "json"\nrequire "rack/test"',
  };
  expect(await resolveAll("spec/cart_spec.rb", files)).toEqual({
    "shop/cart": "lib/shop/cart.rb",
    spec_helper: "spec/spec_helper.rb",
    "./data": "spec/data.rb",
    json: "",
    "rack/test": "package rack",
  });
});
