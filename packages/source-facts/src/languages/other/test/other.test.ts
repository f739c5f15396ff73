import { expect, test } from "vitest";
import { outline } from "../../../../test/samples.js";

test("marks what a pattern finds as approximate", async () => {
  const text = `
! Solves equations.
module solver
contains
  pure real(wp) function norm(x)
    type is not a definition here
  end function

  ! Steps once.
  SUBROUTINE step(x)
  end subroutine
end module`;
  expect(await outline("solve.f90", text)).toMatchInlineSnapshot(`
    "doc: "Solves equations"
    approximate: true
    2-11 +class solver | module solver (approximate)
    4-6 +function norm | function norm (approximate)
    9-11 +function step | subroutine step (approximate)"
  `);
});

test("finds Erlang's clauses once", async () => {
  const text = `
add([]) -> ok;
add(X) when X > 0 ->
  ok.
total() -> 1.`;
  expect(await outline("cart.erl", text)).toMatchInlineSnapshot(`
    "approximate: true
    1-3 +function add | add (approximate)
    4 +function total | total (approximate)"
  `);
});

test("finds a Lisp's definitions", async () => {
  const text = "(defn add! [x])\n(defn- check [x])";
  expect(await outline("cart.clj", text)).toMatchInlineSnapshot(`
    "approximate: true
    1 +function add! | defn add! (approximate)
    2 -function check | defn- check (approximate)"
  `);
});

test("finds R's functions", async () => {
  const text = "add.item <- function(x) 1";
  expect(await outline("cart.r", text)).toMatchInlineSnapshot(`
    "approximate: true
    1 +function add.item | function add.item (approximate)"
  `);
});
