import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("follows axum's nested routers across modules", async () => {
  expect(
    await served({
      "Cargo.toml": '[package]\nname = "shop"\n',
      "src/main.rs": `mod api;
use crate::api::users;
async fn main() {
    let app = Router::new().route("/", get(root)).nest("/api", api::router().nest("/users", users::router())).layer(trace);
    axum::serve(listener, app).await.unwrap();
}`,
      "src/api/mod.rs":
        'pub mod users;\nuse axum::Router;\npub fn router() -> Router { Router::new().route("/health", get(health)) }',
      "src/api/users.rs":
        'use axum::Router;\npub fn router() -> Router<State> {\n    Router::new().route("/{id}", get(show).delete(handlers::remove))\n}\n#[cfg(test)]\nmod tests { fn app() { Router::new().route("/prop", get(a)); } }',
      "src/actix.rs": '#[get("/hello")]\nasync fn hello() {}',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /hello (partial) hello",
      "GET /api/health health",
      "GET /api/users/{id} show",
      "DELETE /api/users/{id} handlers.remove",
      "GET / root",
    ]
  `);
});
