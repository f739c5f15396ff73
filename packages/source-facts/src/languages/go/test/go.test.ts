import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads declarations, tables and commands", async () => {
  const text = `
// Copyright 2020 Acme

//go:build linux

// Package main runs the shop.
package main

import "fmt"

const (
	// Limit caps a cart.
	Limit int = 10
	step      = 1
)

var topics = []topic{{name: "exit-codes"}, {name: "environment"}}

// Cart holds items.
type Cart[T any] struct{ items []T }
type Store interface{ Load(id string) error }
type ID = string

// Add adds one item.
func (c *Cart[T]) Add(
	item T, // what to add
) error { return nil }
func (c *Cart[T]) check() {}

func main() {
	cmd := &cobra.Command{Use: "list [flags]", Short: "List the items"}
	cmd.Flags().StringVarP(&state, "state", "s", "open", "Filter")
	mux.HandleFunc("GET /items", list)
	os.Getenv("SHOP_URL")
}
`;
  expect(await outline("cmd/shop/main.go", text)).toMatchInlineSnapshot(`
    "doc: "Package main runs the shop"
    entry: true
    import fmt {* as fmt}
    11,12 +constant Limit | const Limit int | Limit caps a cart
    13 -constant step | const step
    16 -constant topics | var topics
    18,19 +class Cart | type Cart[T any] struct | Cart holds items
    20 +type Store | type Store interface
    20 +method Store.Load | Load(id string) error
    21 +type ID | type ID = string
    23,24-26 +method Cart.Add | Add(item T) error | Add adds one item
    27 -method Cart.check | check()
    29-34 -function main | main()
    key exit-codes
    key environment
    command list | List the items
    flag --state
    env SHOP_URL"
  `);
});

test("resolves imports through every go.mod", async () => {
  const files = {
    "go.mod": "module example.com/shop/v2",
    "cart/cart.go": "",
    "tools/go.mod": "module example.com/tools",
    "tools/gen/gen.go": "",
    "main.go":
      'package main\nimport (\n"net/http"\n"example.com/shop/v2/cart"\n"example.com/shop/v2/gone"\n"example.com/tools/gen"\n"github.com/spf13/cobra/doc"\n"gopkg.in/yaml.v3"\n)',
  };
  expect(await resolveAll("main.go", files)).toEqual({
    "net/http": "",
    "example.com/shop/v2/cart": "cart/",
    "example.com/shop/v2/gone": "",
    "example.com/tools/gen": "tools/gen/",
    "github.com/spf13/cobra/doc": "package cobra",
    "gopkg.in/yaml.v3": "package yaml",
  });
});
