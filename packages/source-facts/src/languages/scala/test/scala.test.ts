import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads Scala 2 and 3", async () => {
  const text = `
package shop
package cart

import shop.tax.{Rate, Zone => Area}
import shop.items._
import cats.effect.IO

/** Holds items. */
@deprecated("no")
final case class Cart[T](items: List[T], limit: Int = 10) extends Base(1) with Store {
  /** Adds one. */
  def add(item: T)(implicit z: Area): Cart[T] = this
  private def check(): Unit = ()
  private[shop] val size = 1
}
object Cart:
  def empty: Cart[Int] = ???
trait Store { def save(): Unit }
enum Size { case Small, Large }
type Id = String
val limit = 10
given ordering: Ordering[Id] = ???
extension (s: String) def cents: Int = 1
package object util { def twice(n: Int) = n }
package inner { class Deep }
@main def run(): Unit = ()`;
  expect(await outline("Cart.scala", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    entry: true
    import shop.tax.Rate (shop.shop.tax.Rate,shop.cart.shop.tax.Rate) {Rate}
    import shop.tax.Zone (shop.shop.tax.Zone,shop.cart.shop.tax.Zone) {Zone as Area}
    import shop.items.* (shop.shop.items.*,shop.cart.shop.items.*) {*}
    import cats.effect.IO (shop.cats.effect.IO,shop.cart.cats.effect.IO) {IO}
    provides jvm:shop.cart.*
    provides jvm:shop.cart.Cart
    provides jvm:shop.cart.Store
    provides jvm:shop.cart.Size
    provides jvm:shop.cart.Id
    provides jvm:shop.cart.limit
    provides jvm:shop.cart.ordering
    provides jvm:shop.cart.cents
    provides jvm:shop.cart.twice
    provides jvm:shop.cart.Deep
    provides jvm:shop.cart.run
    8,10-15 +class Cart < Base, Store | case class Cart[T](items: List[T], limit: Int = …) extends Base(1) with Store | Holds items
    11,12 +method Cart.add | add(item: T)(implicit z: Area): Cart[T] | Adds one
    13 -method Cart.check | check(): Unit
    16-17 +class Cart | object Cart
    17 +method Cart.empty | empty: Cart[Int]
    18 +class Store | trait Store
    18 +method Store.save | save(): Unit
    19 +class Size | enum Size
    20 +type Id | type Id
    21 +constant limit | val limit
    22 +constant ordering | given ordering: Ordering[Id]
    23 +function cents | cents: Int
    24 +function twice | twice(n: Int)
    25 +class Deep | class Deep
    26 +function run | run(): Unit
    key Small
    key Large"
  `);
});

test("reads build.sbt", async () => {
  const text = 'name := "shop"\naddCommandAlias("fmt", "scalafmtAll")';
  expect(await outline("build.sbt", text)).toMatchInlineSnapshot(`
    "ecosystem: "sbt"
    name: "shop"
    scripts: ["fmt"]
    runner: "sbt"
    build: "sbt compile"
    test: {"command":"sbt test"}"
  `);
});

test("resolves imports to Scala and Java, also from an opened package", async () => {
  const files = {
    "Cart.scala":
      "package shop\nimport scala.util.Try\nimport shop.Item\nimport tax.Rate\nimport shop.tax._\nimport cats.effect.IO\nimport Item.empty",
    "Item.java": "package shop; public class Item {}",
    "tax/Rate.scala": "package shop.tax\nclass Rate",
  };
  expect(await resolveAll("Cart.scala", files)).toEqual({
    "scala.util.Try": "",
    "shop.Item": "Item.java",
    "tax.Rate": "tax/Rate.scala",
    "shop.tax.*": "tax/",
    "cats.effect.IO": "package cats",
    "Item.empty": "Item.java",
  });
});
