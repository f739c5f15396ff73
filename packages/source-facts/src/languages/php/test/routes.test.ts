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

test("a module's routes lie where its provider loads them", async () => {
  expect(
    await served({
      "shop/composer.json": `{"require":{"laravel/framework":"^12"}}`,
      "shop/routes/api.php": `<?php
Route::resourceVerbs(['edit' => 'bewerk']);
Route::apiResources(['cats' => Cats::class], ['only' => ['index']]);
Route::resource('dogs', Dogs::class)->except($hidden);
Route::singleton('profile', Profile::class)->only('edit');
Route::localized(function () { Route::get('about', About::class); });
Route::get('', Home::class);
Auth::routes();`,
      "shop/Modules/Blog/Provider.php": `<?php
class Provider extends ServiceProvider { function map() { Route::prefix('blog')->group(module_path('Blog', '/routes/web.php')); } }`,
      "shop/Modules/Blog/routes/web.php": `<?php
Route::get('feed', Feed::class);`,
      "shop/pay/src/Provider.php": `<?php
class Provider extends ServiceProvider { function boot() { Route::prefix('pay')->group(fn () => $this->loadRoutesFrom(__DIR__.'/../routes/web.php')); } }`,
      "shop/pay/routes/web.php": `<?php
Route::post('hook', Hook::class);`,
      "shop/lost/routes/api.php": `<?php
Route::get('lost', Lost::class);`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /blog/feed Feed",
      "GET /lost (partial) Lost",
      "POST /pay/hook Hook",
      "GET /api/cats Cats.index",
      "/api/dogs/… (not read) Dogs",
      "GET /api/profile/bewerk Profile.edit",
      "GET /api/…/about About",
      "GET /api Home",
      "/api/… (not read) Auth.routes",
    ]
  `);
});

test("Slim joins its paths as plain text", async () => {
  expect(
    await served({
      "index.php": `<?php
$app = AppFactory::create();
$app->setBasePath('/v1');
$app->group('/parcel', function ($parcels) { $parcels->map(['GET'], 's/', Parcels::class . ':all'); });`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /v1/parcels/ Parcels.all",
    ]
  `);
});

test("reads Symfony's files of routes", async () => {
  expect(
    await served({
      "config/routes.yaml": String.raw`site:
  resource: { path: ../src/, namespace: App }
  prefix: { en: /en, nl: /nl }
  trailing_slash_on_root: false
admin:
  resource: routing/admin.yaml
  prefix: "/%admin%"
about:
  path: /about/
  controller: App\Pages::about
  methods: GET|HEAD
when@dev:
  profiler: { resource: "@WebProfilerBundle/Resources/config/routing/wdt.xml", prefix: /_wdt }`,
      "config/routing/admin.yaml": `stats: { path: /stats, defaults: { _controller: Stats } }`,
      "config/routes/api.php": `<?php
return function (RoutingConfigurator $routes) { $routes->import('../../src/Api/', 'attribute')->prefix('/api'); };`,
      "src/Home.php": `<?php
#[Route('/', methods: 'GET')]
class Home { function __invoke() {} }`,
      "src/Api/Parcels.php": `<?php
#[Route('/parcel')]
class Parcels { #[Route('s')] function all() {} }`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /about/ Pages.about",
      "HEAD /about/ Pages.about",
      "/_wdt/… (not read) @WebProfilerBundle/Resources/config/routing/wdt.xml",
      "…/stats Stats",
      "/api/parcels Parcels.all",
      "GET /en Home.__invoke",
      "GET /nl Home.__invoke",
    ]
  `);
});

test("loads the file of routes that a static method's caller names", async () => {
  const file = "<?php\nRoute::get('parcels', Parcels::class);";
  expect(
    await served({
      "app/Loader.php": `<?php
class Loader {
  public static function load(string $part) { Route::prefix('in')->group(base_path(sprintf('routes/%s.v1.php', $part))); }
  public static function other(string $part) { $part = pick(); Route::group([], base_path('routes/' . $part . '.v1.php')); }
}`,
      "bootstrap/app.php": `<?php
return Application::configure()->withRouting(using: function () {
  Route::prefix('out')->group(function () { Loader::load('shop'); });
  Loader::other('staff');
});`,
      "routes/shop.v1.php": file,
      "routes/staff.v1.php": file,
    }).then((routes) => routes.filter((route) => route.startsWith("GET"))),
  ).toEqual(["GET /out/in/parcels Parcels", "GET /parcels (partial) Parcels"]);
});
