import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads types, members, and bodies that the grammar sets apart", async () => {
  const text = `
/// Shopping carts.
library;

import 'package:shop/tax.dart' as tax;
import 'item.dart' show Item hide Draft;
export 'stub.dart' if (dart.library.io) 'disk.dart' show Disk;
part 'cart.g.dart';

/// Holds [Item] objects.
@immutable
abstract class Cart<T> extends Base<T> with Totals implements Store {
  final int _limit = 1;
  const Cart({super.key, required this.name, int limit = 10,}) : _limit = limit;
  Cart._empty();
  factory Cart.fromJson(Map<String, Object> json) => Cart();

  /// Adds one item.
  @override
  Future<void> add(T item) async {
    void local() {}
  }
  static int get count => 1;
  void _check();
  bool operator ==(Object other) => true;
}
mixin Totals on Base {}
enum Size { small, large }
extension Prices on String { int cents() => 1; }
extension on int { int twice() => 2; }
typedef Listener<T> = void Function(T value);
const limit = 10, _step = 1;
final cartProvider = Provider(() {
  return Cart();
});
void main() {}`;
  expect(await outline("cart.dart", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    entry: true
    import package:shop/tax.dart {* as tax}
    import item.dart {Item}
    reexport stub.dart {Disk}
    reexport disk.dart {Disk}
    reexport cart.g.dart {*}
    6 +reexport Disk | Disk
    9,11-25 +class Cart < Base, Totals, Store | class Cart<T> extends Base<T> with Totals implements Store | Holds Item objects
    13 +method Cart.Cart | Cart({key, name, int limit = …})
    14 -method Cart._empty | _empty()
    15 +method Cart.fromJson | fromJson(Map<String, Object> json)
    17,19-21 +method Cart.add | add(T item): Future<void> | Adds one item
    22 +method Cart.count | count: int
    23 -method Cart._check | _check()
    24 -method Cart.operator | operator ==(Object other): bool
    26 +class Totals < Base | mixin Totals on Base
    27 +class Size | enum Size
    28 +class Prices | extension Prices on String
    28 +method Prices.cents | cents(): int
    29 +method int.twice | twice(): int
    30 +type Listener | typedef Listener
    31 +constant limit | limit
    31 -constant _step | _step
    32-34 +constant cartProvider | cartProvider
    35 +function main | main()
    key small
    key large"
  `);
});

test("reads pubspec.yaml", async () => {
  const text = "name: shop\ndescription: >\n  Sells things.\nexecutables:\n  shop: cli\ndev_dependencies:\n  test: any";
  expect(await outline("pubspec.yaml", text)).toMatchInlineSnapshot(`
    "ecosystem: "pub"
    name: "shop"
    description: "Sells things"
    bins: [{"name":"shop","specifier":"bin/cli.dart"}]
    test: {"command":"dart test","scoped":"dart test {dir}"}
    entry lib/shop.dart
    entry lib/main.dart
    entry bin/cli.dart
    provides pub:shop"
  `);
  const app = "name: app\ndev_dependencies:\n  flutter_test: {sdk: flutter}";
  expect(await outline("pubspec.yaml", app)).toContain('"command":"flutter test"');
  expect(await outline("pubspec.yaml", "name: shop\ntoken: a: b")).toBe(
    'problem: "invalid YAML at line 2"\necosystem: "pub"',
  );
});

test("resolves relative imports, and packages of the same tree", async () => {
  const specifiers = [
    "dart:io",
    "../item.dart",
    "package:tax/rates.dart",
    "package:tax/gone.dart",
    "package:http/http.dart",
  ];
  expect(
    await resolveAll("app/lib/src/cart.dart", {
      "app/lib/src/cart.dart": specifiers.map((specifier) => `import '${specifier}';`).join("\n"),
      "app/lib/item.dart": "",
      "tax/pubspec.yaml": "name: tax",
      "tax/lib/rates.dart": "",
    }),
  ).toEqual({
    "dart:io": "",
    "../item.dart": "app/lib/item.dart",
    "package:tax/rates.dart": "tax/lib/rates.dart",
    "package:tax/gone.dart": "",
    "package:http/http.dart": "package http",
  });
});
