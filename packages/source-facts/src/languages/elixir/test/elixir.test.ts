import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads modules, clauses, attributes and every module that is named", async () => {
  const text = `
defmodule Shop.Cart do
  @moduledoc """
  Holds items until checkout.
  """
  use GenServer
  @behaviour Shop.Store
  alias Shop.{Item, Tax}
  alias Shop.Billing.Invoice, as: Bill
  alias __MODULE__.Line
  import Ecto.Query, only: [from: 2]

  defstruct [:id, total: 0]
  @type t :: %__MODULE__{}
  @callback price(t) :: integer

  @doc "Adds one item."
  @spec add(t, Item.t()) :: t
  def add(%__MODULE__{id: id} = cart, nil), do: cart

  def add(cart, item, token \\\\ "x") when is_map(item) do
    Shop.Log.write(Tax.Rates.for(item))
  end

  @doc false
  def empty?, do: true
  # Rounds down.
  defp round_down(n), do: n
  defmacro with_cart(do: block), do: block
  defdelegate size(cart), to: Line

  defmodule Line do
    schema "lines" do
      field :quantity, :integer
    end
  end
end

defimpl String.Chars, for: Shop.Cart do
  def to_string(_), do: ""
end`;
  expect(await outline("cart.ex", text)).toMatchInlineSnapshot(`
    "doc: "Holds items until checkout"
    import GenServer {GenServer}
    import Shop.Store
    import Shop.Item {Item}
    import Shop.Tax {Tax}
    import Shop.Billing.Invoice {Invoice as Bill}
    import Shop.Cart.Line {Line}
    import Ecto.Query {Query, *}
    import Shop.Log {Log}
    import Shop.Tax.Rates {Rates}
    import String.Chars
    provides elixir:Shop.Cart
    provides elixir:Shop.*
    provides elixir:Shop.Cart.Line
    1-36 +class Cart < GenServer, Shop.Store | defmodule Shop.Cart | Holds items until checkout
    13 +type Cart.t | @type t
    14 +method Cart.price | price(t)
    16,18 +method Cart.add | add(cart, nil) | Adds one item
    20-22 +method Cart.add | add(cart, item, token \\\\ …)
    24,25 +method Cart.empty? | empty?()
    26,27 -method Cart.round_down | round_down(n) | Rounds down
    28 +method Cart.with_cart | with_cart(…)
    29 +method Cart.size | size(cart)
    31-35 +class Cart.Line | defmodule Shop.Cart.Line (table lines)
    38-40 -class Chars | defimpl String.Chars, for: Shop.Cart
    39 -method Chars.to_string | to_string(_)
    key quantity"
  `);
});

test("reads mix.exs", async () => {
  const text = `
defmodule Shop.MixProject do
  @description "Sells things."
  def project, do: [app: :shop, description: @description, deps: deps()]
  defp deps, do: [{:phoenix, "~> 1.7"}, {:jason, "~> 1.0"}]
  defp aliases do
    [
      setup: ["deps.get"],
      "ecto.reset": ["ecto.drop"]
    ]
  end
end`;
  expect(await outline("mix.exs", text)).toMatchInlineSnapshot(`
    "ecosystem: "mix"
    name: "shop"
    description: "Sells things"
    scripts: ["setup","ecto.reset"]
    runner: "mix"
    build: "mix compile"
    frameworks: ["Phoenix"]
    resolution: {"dependencies":["phoenix","jason"]}
    test: {"command":"mix test","scoped":"mix test {dir}"}"
  `);
});

test("takes no injected alias for a package, and no test's helper for product code", async () => {
  const files = {
    "lib/page.ex": "Routes.path(Jason.encode(Shop.Mock.call()))",
    "test/support/mock.ex": "defmodule Shop.Mock do\nend",
    "mix.exs": '[{:jason, "~> 1.0"}]',
  };
  expect(await resolveAll("lib/page.ex", files)).toEqual({ Routes: "", Jason: "package Jason", "Shop.Mock": "" });
});

test("keeps every clause of a callback out of a module's interface", async () => {
  const text = "defmodule Till do\n  @impl true\n  def call(:a), do: 1\n  def call(_), do: 2\n  def open, do: 3\nend";
  expect((await outline("till.ex", text)).match(/[+-]method \S+/g)).toEqual([
    "-method Till.call",
    "-method Till.call",
    "+method Till.open",
  ]);
});

test("resolves modules through aliases and a router's scopes", async () => {
  const files = {
    "lib/router.ex":
      'defmodule Shop.Router do\n  use GenServer\n  alias Shop.Billing\n  scope "/", ShopWeb do\n    get "/", PageController, :index\n  end\n  # Shop.Unused\n  def f, do: Jason.encode(Billing.Tax.rate(), name: Cache)\nend',
    "lib/tax.ex": "defmodule Shop.Billing.Tax do\nend",
    "lib/page.ex": "defmodule ShopWeb.PageController do\nend",
  };
  expect(await resolveAll("lib/router.ex", files)).toEqual({
    GenServer: "",
    "Shop.Billing": "",
    ShopWeb: "",
    PageController: "lib/page.ex",
    Jason: "package Jason",
    "Shop.Billing.Tax": "lib/tax.ex",
    Cache: "",
  });
});
