import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads an implementation", async () => {
  const text = `
(** Shopping carts. *)

open Base
module T = Shop.Tax

(** Holds items. *)
type 'a t = { items : 'a list }
and size = Small | Large

exception Empty

let limit = 10

(** Adds one. *)
let rec add ?(count = 1) item cart : int = Item.price item
and check = fun x -> x
let ( +: ) a b = a
external now : unit -> float = "now"
module type STORE = sig
  val save : int -> unit
  (** Saves it. *)
end
module Make (S : STORE) = struct
  let run () = ()
end
class counter = object method next = 1 end
let () = print_endline "x"`;
  expect(await outline("cart.ml", text)).toMatchInlineSnapshot(`
    "doc: "Shopping carts"
    import Base {*}
    import Shop (Tax) {* as Shop}
    import Item {* as Item}
    provides ocaml:Cart
    4 -reexport T | module T
    6,7 +type t | type 'a t | Holds items
    8 +type size | type size
    10 +type Empty | exception Empty
    12 +constant limit | limit
    14,15 +function add | add ?count item cart | Adds one
    16 +function check | check
    17 +function +: | (+:) a b
    18 +function now | now : unit -> float
    19-22 +type STORE | module type STORE
    20 +method STORE.save | save : int -> unit | Saves it
    23-25 +class Make | module Make
    24 +method Make.run | run ()
    26 +class counter | class counter"
  `);
});

test("reads an interface", async () => {
  const text = `
type t
val add : t -> int
(** Adds. *)
module M : sig val x : int end
module F (X : S) : S with type t = int
include S
class c : object end`;
  expect(await outline("cart.mli", text)).toMatchInlineSnapshot(`
    "reexport S {*}
    1 +type t | type t
    2 +function add | add : t -> int | Adds
    4 +class M | module M
    4 +constant M.x | x : int
    5 +class F | module F
    7 +class c | class c"
  `);
});

test("reads dune-project", async () => {
  const text = `
(lang dune 3.0)
(package (name shop)
 (synopsis "Sells things."))`;
  expect(await outline("dune-project", text)).toMatchInlineSnapshot(`
    "ecosystem: "dune"
    name: "shop"
    description: "Sells things"
    build: "dune build"
    test: {"command":"dune runtest","scoped":"dune runtest {dir}"}"
  `);
});

test("resolves modules by their file's name", async () => {
  const files = {
    "bin/main.ml": "open Lwt\nlet () = List.iter Shop.Tax.apply Cart.items (* Item.x *)",
    "lib/tax.ml": "",
    "bin/cart.ml": "",
    "bin/item.ml": "",
  };
  expect(await resolveAll("bin/main.ml", files)).toEqual({
    Lwt: "package lwt",
    List: "",
    Shop: "lib/tax.ml",
    Cart: "bin/cart.ml",
  });
});
