import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads types, extensions and conditional declarations", async () => {
  const text = `
//
//  Cart.swift
//
//  Created by Acme on 1/1/20.
//

import struct Foundation.URL
/// Holds items.
@main public struct Cart<T>: Store {
    public init(name: String = #"value"#) {}
    private func check() { #expect(true) }
}
extension Cart {
    /// Adds one item.
    func add(_ item: T) async throws -> Int { 1 }
}
#if os(iOS)
enum Size { case small, large }
#endif
public protocol Store { func load() }
private let limit: Int = 10
`;
  expect(await outline("Cart.swift", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    entry: true
    import Foundation {*}
    provides swift-type:Cart
    provides swift-type:Size
    provides swift-type:Store
    8,9-12 +class Cart < Store | struct Cart<T>: Store | Holds items
    10 +method Cart.init | init(name: String = …)
    11 -method Cart.check | check()
    14,15 +method Cart.add | add(_ item: T) async throws -> Int | Adds one item
    18 +class Size | enum Size
    20 +type Store | protocol Store
    20 +method Store.load | load()
    21 -constant limit | limit: Int
    key small
    key large"
  `);
});

test("resolves modules through Package.swift", async () => {
  const files = {
    "Package.swift":
      'let package = Package(name: "Shop", targets: [.target(name: "Cart", dependencies: [.target(name: "Tax")], path: "Lib"), .target(name: "Tax")])',
    "Sources/App/main.swift": "import Foundation\nimport Cart\nimport Tax\nimport Vapor",
  };
  expect(await resolveAll("Sources/App/main.swift", files)).toEqual({
    Foundation: "",
    Cart: "Lib/",
    Tax: "Sources/Tax/",
    Vapor: "package Vapor",
  });
});
