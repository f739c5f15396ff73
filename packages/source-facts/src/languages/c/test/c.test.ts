import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads a C header through its macros", async () => {
  const text = `
/* cart.h -- Shopping carts
   Copyright 2020 Acme */
#ifndef CART_H
#define CART_H
#ifdef __cplusplus
extern "C" {
#endif
#include <stdio.h>
#define CART_LIMIT 10
typedef enum {
#define XX(name) CART_##name,
  CART_ERRORS(XX)
#undef XX
  CART_FULL
} cart_error;
typedef struct cart_s { int count; } cart_t;
typedef int (WINAPI *cart_cb)(cart_t* cart);
/* Adds one item. */
CART_API const char *cart_add(cart_t* cart, int item);
#ifdef _WIN32
int cart_open(HANDLE file);
#else
int cart_connect(void);
#endif
#ifdef __cplusplus
}
#endif
#endif
`;
  expect(await outline("include/cart.h", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    reexport <stdio.h> {*}
    provides c:cart.h
    9 +constant CART_LIMIT | #define CART_LIMIT
    10-15 +class cart_error | enum cart_error
    16 +class cart_s | struct cart_s
    16 +type cart_t | typedef cart_t
    17 +type cart_cb | typedef cart_cb
    18,19 +function cart_add | cart_add(cart_t* cart, int item): const char* | Adds one item
    21 +function cart_open | cart_open(HANDLE file): int
    23 +function cart_connect | cart_connect(): int
    key CART_FULL"
  `);
});

test("keeps what is static to its file", async () => {
  const text = `
static int check(void);
static int check(void) { return 0; }
int cart_count(void) { return 0; }
TEST_IMPL(cart) { return 0; }
int main(int argc, char **argv) { return 0; }
`;
  expect(await outline("cart.c", text)).toMatchInlineSnapshot(`
  "entry: true
  2 -function check | check(): int
  3 +function cart_count | cart_count(): int
  5 -function main | main(int argc, char **argv): int"
`);
});

test("reads C++ in a .h file", async () => {
  const text = `
namespace acme {
// Holds items.
template <typename T>
class SHOP_EXPORT Cart final : public Base<T> {
  void Check();
 public:
  Cart(); ~Cart();
  virtual Status Add(const T& item, std::map<int, int> tags = std::map<int, int>()) LOCKS_EXCLUDED(mutex_);
};
using Carts = std::vector<Cart<int>>;
namespace { int Hidden() { return 0; } }
inline int Store::Load() { return 0; }
}
`;
  expect(await outline("cart.h", text)).toMatchInlineSnapshot(`
    "doc: "Holds items"
    provides c:cart.h
    2,3-9 +class Cart < Base | class Cart : Base<T> | Holds items
    5 -method Cart.Check | Check()
    7 -method Cart.Cart | Cart()
    7 -method Cart.~Cart | ~Cart()
    8 +method Cart.Add | Add(const T& item, std::map<int, int> tags = …): Status
    10 +type Carts | using Carts
    11 -function Hidden | Hidden(): int
    12 +method Store.Load | Load(): int"
  `);
});

test("resolves includes", async () => {
  const files = {
    "src/util.h": "",
    "src/time.h": "",
    "include/shop/cart.h": "",
    "include/shop.h": "",
    "src/cart.c":
      '#include "util.h"\n#include "shop/cart.h"\n#include <shop.h>\n#include <time.h>\n#include <sys/stat.h>\n#include <openssl/ssl.h>\n#include <zlib.h>\n#include "config.h"',
  };
  expect(await resolveAll("src/cart.c", files)).toEqual({
    "util.h": "src/util.h",
    "shop/cart.h": "include/shop/cart.h",
    "<shop.h>": "include/shop.h",
    "<time.h>": "",
    "<sys/stat.h>": "",
    "<openssl/ssl.h>": "package openssl",
    "<zlib.h>": "package zlib",
    "config.h": "",
  });
});
