import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("joins Laravel's groups, resources and files", async () => {
  expect(
    await served({
      "bootstrap/app.php":
        "<?php\nreturn Application::configure()->withRouting(web: __DIR__.'/../routes/web.php', api: __DIR__.'/../routes/api.php', apiPrefix: 'v2')->create();",
      "routes/api.php":
        "<?php\nRoute::apiResource('categories.photos', PhotoController::class)->only(['index', 'update']);",
      "routes/web.php": `<?php
Route::middleware('auth')->prefix('admin')->group(function () {
    Route::group(['prefix' => 'users'], fn () => Route::match(['get', 'post'], '/', 'Users@index'));
    Route::controller(Orders::class)->group(function () { Route::get('orders/{id}', 'show')->name('x'); });
    require __DIR__.'/auth.php';
});`,
      "routes/auth.php": "<?php\nRoute::post('login', [Auth\\Sessions::class, 'store']);",
      "src/Blog.php":
        "<?php\n#[Route('/blog')]\nclass Blog {\n    #[Route('/{slug}', name: 'show', methods: ['GET'])]\n    public function show() {}\n}",
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /v2/categories/{category}/photos PhotoController.index",
      "PUT /v2/categories/{category}/photos/{photo} PhotoController.update",
      "PATCH /v2/categories/{category}/photos/{photo} PhotoController.update",
      "POST /admin/login Sessions.store",
      "GET /admin/users Users.index",
      "POST /admin/users Users.index",
      "GET /admin/orders/{id} Orders.show",
      "GET /blog/{slug} Blog.show",
    ]
  `);
});
