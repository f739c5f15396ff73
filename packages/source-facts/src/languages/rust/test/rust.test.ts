import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads items, also inside macros, and keeps inline tests private", async () => {
  const text = `
//! Shopping carts.
use crate::{tax::{self, Rate}, item::*};
pub use self::line::Line as Row;
mod line;

/// Holds [\`Item\`]s.
#[derive(Debug)]
pub struct Cart<'a, T = u8>(&'a T);
impl<'a> Cart<'a> {
    /// Adds one item.
    pub async fn add<I>(&mut self, item: I) -> Result<(), Error> where I: Into<Item> {}
    fn check(&self) {}
}
impl Drop for Cart<'_> { fn drop(&mut self) {} }
pub(crate) trait Store { fn load(&self); }
const LIMIT: usize = 10;
cfg_net! {
    /// Sends carts.
    pub struct Client;
}
cfg_if::cfg_if! {
    if #[cfg(unix)] { pub fn on_unix() {} } else { pub fn elsewhere() {} }
}
#[macro_export]
macro_rules! cart { () => { pub struct Template; } }
#[cfg(test)]
mod tests { use super::*; pub fn helper() {} }
`;
  expect(await outline("src/cart.rs", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    import crate (tax) {tax}
    import crate::tax (Rate) {Rate}
    import crate::item {*}
    reexport self::line (Line) {Line as Row, * as line}
    3 +reexport Row | Row
    6,8 +class Cart | struct Cart<'a, T = u8> | Holds Items
    10,11 +method Cart.add | add<I>(&mut self, item: I) -> Result<(), Error> | Adds one item
    12 -method Cart.check | check(&self)
    14 -method Cart.drop < Drop | drop(&mut self)
    15 +class Store | trait Store
    15 +method Store.load | load(&self)
    16 -constant LIMIT | const LIMIT: usize
    18,19 +class Client | struct Client | Sends carts
    22 +function on_unix | on_unix()
    22 +function elsewhere | elsewhere()
    24,25 +function cart | cart!
    27 -module tests | mod tests
    27 -function helper | helper()"
  `);
});

test("labels clap's commands and flags", async () => {
  const text = `
#[derive(Subcommand)]
enum Command {
    /// Copy everything.
    SyncAll { #[arg(short, long)] dry_run: bool },
}
fn main() {}
`;
  expect(await outline("src/main.rs", text)).toMatchInlineSnapshot(`
    "entry: true
    1,2-5 -class Command | enum Command
    6 -function main | main()
    command sync-all | Copy everything
    flag --dry-run"
  `);
});

test("resolves modules, workspace crates and dependencies", async () => {
  const files = {
    "app/Cargo.toml": '[package]\nname = "app"\n[dependencies]\nserde-json = "1"',
    "app/src/lib.rs": "",
    "app/src/cart.rs": "",
    "app/src/tax/mod.rs": "",
    "app/src/tax/rate.rs": "",
    "app/src/cart/line/sum.rs": "",
    "app/src/cart/line.rs":
      "mod sum;\nuse super::Cart;\nuse crate::tax::{rate, Tax};\nuse shop_db::pool::Pool;\nuse serde_json::Value;\nuse std::fmt;\nuse fmt::Display;",
    "db/Cargo.toml": '[package]\nname = "shop-db"',
    "db/src/lib.rs": "",
    "db/src/pool.rs": "",
  };
  expect(await resolveAll("app/src/cart/line.rs", files)).toEqual({
    "self::sum": "app/src/cart/line/sum.rs",
    super: "app/src/cart.rs",
    "crate::tax": "app/src/tax/rate.rs, app/src/tax/mod.rs",
    "shop_db::pool": "db/src/pool.rs",
    serde_json: "package serde_json",
    std: "",
    fmt: "",
  });
});

test("treats an integration test as a crate of its own", async () => {
  const files = {
    "Cargo.toml": '[package]\nname = "app"',
    "tests/cart.rs": "mod common;",
    "tests/common/mod.rs": "",
  };
  expect(await resolveAll("tests/cart.rs", files)).toEqual({
    "self::common": "tests/common/mod.rs",
  });
});
