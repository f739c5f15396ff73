import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("expands Rails' resources, scopes and drawn files", async () => {
  expect(
    await served({
      "config/routes.rb": `Rails.application.routes.draw do
  root "pages#home"
  get "about" => "pages#about"
  concern(:likeable) { resource :like, only: :create }
  resources :categories, only: %i[index update], concerns: :likeable do
    get :search, on: :collection
    member { post :archive }
    resources :notes, only: [:new, :destroy], shallow: true
  end
  namespace :admin do
    draw :reports
    scope "v1", module: :legacy do
      match "ping", to: "status#ping", via: [:get, :post]
    end
  end
end`,
      "config/routes/reports.rb": 'get "reports/daily"',
      "app.rb": 'require "sinatra"\nget "/hello" do\nend',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /hello",
      "GET / PagesController.home",
      "GET /about PagesController.about",
      "POST /categories/:category_id/like LikesController.create",
      "GET /categories CategoriesController.index",
      "PATCH /categories/:id CategoriesController.update",
      "PUT /categories/:id CategoriesController.update",
      "GET /categories/search CategoriesController.search",
      "POST /categories/:id/archive CategoriesController.archive",
      "GET /categories/:category_id/notes/new NotesController.new",
      "DELETE /notes/:id NotesController.destroy",
      "GET /admin/v1/ping Admin.Legacy.StatusController.ping",
      "POST /admin/v1/ping Admin.Legacy.StatusController.ping",
      "GET /admin/reports/daily ReportsController.daily",
    ]
  `);
});

test("an application that is only an API has no forms", async () => {
  expect(
    await served({
      "config/application.rb": "class Application\n  config.api_only = true\nend",
      "config/routes.rb":
        "Rails.application.routes.draw do\n  with_options except: %i[create update destroy] do\n    resources :boxes\n  end\nend",
    }),
  ).toEqual(["GET /boxes BoxesController.index", "GET /boxes/:id BoxesController.show"]);
});

test("applies the options of scopes, and names what gems add", async () => {
  expect(
    await served({
      "config/routes.rb": `Rails.application.routes.draw do
  scope only: [:index], path_names: { new: "make" } do
    resources :cats
    resources :photos, only: :new
  end
  resources :boxes, except: HIDDEN
  resources :bags, **options
  devise_for :users
  use_doorkeeper
  mount Sidekiq::Web => "/jobs"
  mount Blog::Engine, at: "/blog"
  localized { get "about", to: "pages#about" }
  authenticate(:user) { get "me", to: "users#me" }
end`,
      "blog/config/routes.rb": `Blog::Engine.routes.draw do
  get "feed", to: "posts#feed"
end`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /blog/feed PostsController.feed",
      "GET /cats CatsController.index",
      "GET /photos/make PhotosController.new",
      "/boxes/… (not read) boxes",
      "…/… (not read) bags",
      "/users/… (not read) devise_for",
      "/… (not read) use_doorkeeper",
      "/jobs/… (not read) Sidekiq::Web",
      "GET …/about PagesController.about",
      "GET /me UsersController.me",
    ]
  `);
});

test("takes Ruby's own functions for no router", async () => {
  const routes =
    'Rails.application.routes.draw do\n  warn "old"\n  exit 1 if broken\n  get "up", to: "health#show"\nend';
  expect(await served({ "config/routes.rb": routes })).toEqual(["GET /up HealthController.show"]);
});
