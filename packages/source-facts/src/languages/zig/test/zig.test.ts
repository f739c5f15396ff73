import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads the types that constants and functions hold", async () => {
  const text = `
//! Shopping carts.
const std = @import("std");
const Item = @import("item.zig").Item;
pub const tax = @import("tax.zig");

/// Holds items.
pub const Cart = struct {
    total: u32 = 0,
    /// Adds one.
    pub fn add(self: *Cart, item: Item) !void {}
    fn check() void {}
};
pub const Size = enum(u8) { small, large };
pub const Failure = error{Empty};
const Value = union(enum) { a: u8 };
pub const limit: u32 = 10;
pub fn List(comptime T: type) type {
    return struct {
        pub fn first() T {}
    };
}
export fn version() u32 {}
pub fn main() void {}
test "adds" {}`;
  expect(await outline("cart.zig", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    entry: true
    import std {* as std}
    import item.zig {Item}
    reexport tax.zig {* as tax}
    4 +constant tax | tax
    6,7-12 +class Cart | struct Cart | Holds items
    9,10 +method Cart.add | add(self: *Cart, item: Item): !void | Adds one
    11 -method Cart.check | check()
    13 +class Size | enum Size
    14 +class Failure | error Failure
    15 -class Value | union Value
    16 +constant limit | limit
    17-21 +class List | fn List(comptime T: type)
    19 +method List.first | first(): T
    22 +function version | version(): u32
    23 +function main | main()
    key small
    key large"
  `);
});

test("reads build.zig", async () => {
  const text = `
_ = b.addModule("shop", .{ .root_source_file = b.path("src/root.zig") });
const exe = b.addExecutable(.{ .name = "till", .root_source_file = b.path("src/main.zig") });
const step = b.step("test", "Run tests");`;
  expect(await outline("build.zig", text)).toMatchInlineSnapshot(`
    "ecosystem: "zig"
    name: "shop"
    bins: [{"name":"till","specifier":"src/main.zig"}]
    scripts: ["test"]
    runner: "zig build"
    build: "zig build"
    test: {"command":"zig build test"}
    resolution: {"shop":"src/root.zig"}
    entry src/root.zig
    entry src/main.zig
    provides zig:shop"
  `);
});

test("resolves files, and the modules that build.zig adds", async () => {
  const files = {
    "src/main.zig":
      'const a = @import("std");\nconst b = @import("cart.zig");\nconst c = @import("shop");\nconst d = @import("zap");',
    "src/cart.zig": "",
    "src/root.zig": "",
    "build.zig": '_ = b.addModule("shop", .{ .root_source_file = b.path("src/root.zig") });',
  };
  expect(await resolveAll("src/main.zig", files)).toEqual({
    std: "",
    "cart.zig": "src/cart.zig",
    shop: "src/root.zig",
    zap: "package zap",
  });
});
