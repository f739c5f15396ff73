import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads Java", async () => {
  const text = `
/* Copyright 2020 Acme */
package com.acme;
import static com.acme.Tax.rate;
/** Holds {@link Item} objects. */
@Service
public final class Cart<T> extends Base {
  public static final String NAME = "value";
  /** Adds one item. */
  @PostMapping("/items")
  public List<T> add(@Named("item") T item) throws IOException { return null; }
  void check() {}
  public enum Size { SMALL, LARGE }
  public static void main(String[] args) {}
}
interface Store { void load(); }
`;
  expect(await outline("Cart.java", text)).toMatchInlineSnapshot(`
    "doc: "Holds Item objects"
    entry: true
    import com.acme.Tax.rate {rate}
    provides jvm:com.acme.*
    provides jvm:com.acme.Cart
    provides jvm:com.acme.Store
    4,6-14 +class Cart < Base | class Cart<T> extends Base | Holds Item objects
    8,10 +method Cart.add | add(T item): List<T> | Adds one item
    11 -method Cart.check | check()
    12 +class Cart.Size | enum Size
    13 +method Cart.main | main(String[] args)
    15 -type Store | interface Store
    15 -method Store.load | load()
    key NAME
    key SMALL
    key LARGE"
  `);
});

test("reads Kotlin", async () => {
  const text = `
package com.acme
import com.acme.tax.*
/** Holds items. */
data class Cart(private val name: String = "value") : Base("value"), Store {
  fun add(item: Item, count: Int = 1): Cart = this
  private fun check() {}
  companion object {
    fun empty() = Cart()
  }
}
enum class Size { SMALL; fun next() {} }
internal fun Cart.total(): Int = 0
private const val LIMIT: Int = 10
typealias Carts = List<Cart>
/** Marks drafts. */
@Retention(SOURCE)
@Target(CLASS, FUNCTION)
annotation class Draft
fun main() {}
`;
  expect(await outline("Cart.kt", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    entry: true
    import com.acme.tax.* {*}
    provides jvm:com.acme.*
    provides jvm:com.acme.Cart
    provides jvm:com.acme.Size
    provides jvm:com.acme.total
    provides jvm:com.acme.Carts
    provides jvm:com.acme.Draft
    provides jvm:com.acme.main
    3,4-10 +class Cart < Base, Store | class Cart(val name: String = …) : Base, Store | Holds items
    5 +method Cart.add | add(item: Item, count: Int = …): Cart
    6 -method Cart.check | check()
    8 +method Cart.empty | empty()
    11 +class Size | enum class Size
    11 +method Size.next | next()
    12 +function total | fun Cart.total(): Int
    13 -constant LIMIT | LIMIT: Int
    14 +type Carts | typealias Carts
    15,18 +class Draft | class Draft | Marks drafts
    19 +function main | main()
    key SMALL"
  `);
});

test("resolves names across Java and Kotlin", async () => {
  const files = {
    "a/Cart.java": "package com.acme; public class Cart {}",
    "b/Tax.kt": "package com.acme.tax\nfun rate() {}",
    "app/App.java":
      "import com.acme.Cart.Size; import com.acme.tax.rate; import com.acme.tax.*; import com.acme.R; import java.util.List; import org.junit.Test;",
  };
  expect(await resolveAll("app/App.java", files)).toEqual({
    "com.acme.Cart.Size": "a/Cart.java",
    "com.acme.tax.rate": "b/Tax.kt",
    "com.acme.tax.*": "b/",
    "com.acme.R": "",
    "java.util.List": "",
    "org.junit.Test": "package org.junit",
  });
});
