import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("expands Phoenix's scopes and resources, and follows a forward", async () => {
  expect(
    await served({
      "lib/router.ex": `defmodule ShopWeb.Router do
  use ShopWeb, :router
  scope "/api", ShopWeb do
    pipe_through :api
    resources "/line-items", LineItemController, only: [:index, :update] do
      resources "/note", NoteController, singleton: true, only: ~w(show)a
    end
    scope path: "/v2", alias: V2 do
      post("/login", SessionController, :create)
    end
    forward "/admin", AdminRouter
  end
  live_session :default do
    live "/", HomeLive, :index
  end
end`,
      "lib/admin.ex": 'defmodule ShopWeb.AdminRouter do\n  use Phoenix.Router\n  get "/stats", Stats, :show\nend',
    }),
  ).toEqual([
    "GET /api/admin/stats Stats.show",
    "GET /api/line-items ShopWeb.LineItemController.index",
    "PATCH /api/line-items/:id ShopWeb.LineItemController.update",
    "PUT /api/line-items/:id ShopWeb.LineItemController.update",
    "GET /api/line-items/:line_item_id/note ShopWeb.NoteController.show",
    "POST /api/v2/login ShopWeb.V2.SessionController.create",
    "GET / HomeLive",
  ]);
});

test("names what macros and other applications add", async () => {
  expect(
    await served({
      "lib/router.ex": `defmodule Router do
  use Phoenix.Router
  @doc "Routes"
  scope [path: "/admin"] do
    live_dashboard "/dashboard"
    forward "/mail", Swoosh.Preview
    resources "/users", Users, except: @hidden
    localize do
      get "/about", Pages, :about
    end
  end
end`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "/admin/dashboard/… (not read) live_dashboard",
      "/admin/mail/… (not read) Swoosh.Preview",
      "/admin/users/… (not read) Users",
      "GET /admin/…/about Pages.about",
    ]
  `);
});
