// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are source code
import { describe } from "vitest";
import { itBreaks } from "./support/broken.js";

describe("translations", () => {
  const EN = "src/locales/en.json";
  const files = {
    [EN]: '{\n  "cart": {\n    "title": "Your cart",\n    "item_one": "Item",\n    "item_other": "Items"\n  }\n}\n',
    "src/locales/sv.json": '{ "cart": { "title": "Korg" } }\n',
    "src/Cart.vue": "<template>\n  <h1>{{ $t('cart.title') }}</h1>\n</template>\n",
  };
  const showing = (code) => ({ "src/show.js": `export const show = (t, kind) => [\n${code}\n];\n` });
  const RAILS = {
    "config/locales/en.yml": "en:\n  label_cart: Cart\n  carts:\n    show:\n      title: Cart\n",
    "app/views/carts/show.html.erb": "<%= t('.title') %>\n<%= l(:label_cart) %>\n",
  };
  const LARAVEL = {
    "lang/en/cart.php": "<?php\nreturn [\n  'title' => 'Your cart',\n];\n",
    "resources/views/cart.blade.php": "{{ __('cart.title') }}\n",
  };
  const ANDROID = {
    "app/src/main/res/values/strings.xml": '<resources>\n  <string name="cart_title">Cart</string>\n</resources>\n',
    "app/src/main/java/Cart.java": "class Cart {\n  int a = R.string.cart_title;\n}\n",
  };
  itBreaks(files, [
    [
      "a renamed key",
      { [EN]: ['"title"', '"heading"'] },
      [`src/Cart.vue:2 Shows the translation cart.title, which ${EN} no longer has.`],
    ],
    ["a key that only another language loses", { "src/locales/sv.json": "{}\n" }, []],
    [
      "a key that is not written yet",
      showing("t('cart.empty'),"),
      [`src/show.js:2 Shows the translation cart.empty, which ${EN} does not have.`],
    ],
    [
      "a key that is written too",
      { ...showing("t('cart.empty'),"), [EN]: ['"title"', '"empty": "Empty",\n    "title"'] },
      [],
    ],
    [
      "plurals, defaults and keys that are put together",
      showing(
        "t('cart.item'), t('cart.a', 'A'), t('cart.b', { defaultValue: 'B' }),\nt('cart.' + kind), t(`cart.${kind}`), t('cart.c' + kind),\n// t('cart.d')",
      ),
      [],
    ],
    ["a key that was missing before", showing("t('cart.empty'),"), [], { "src/old.js": "t('cart.empty');\n" }],
    ["a catalog with a syntax error", { [EN]: ['"title": "Your cart",', '"tit'] }, []],
  ]);
  itBreaks({}, [
    [
      "Rails: renamed keys",
      {
        "config/locales/en.yml": RAILS["config/locales/en.yml"]
          .replace("title", "heading")
          .replace("label_cart", "label_bag"),
      },
      ["app/views/carts/show.html.erb:1", "app/views/carts/show.html.erb:2"],
      RAILS,
    ],
    [
      "Rails: new keys",
      {
        "app/views/carts/show.html.erb": [
          "cart) %>\n",
          "cart) %>\n<%= l(:label_empty) %>\n<%= t('.hint') %>\n<%= t('date.formats.long') %>\n",
        ],
      },
      ["app/views/carts/show.html.erb:3", "app/views/carts/show.html.erb:4"],
      RAILS,
    ],
    [
      "Laravel: a renamed key",
      { "lang/en/cart.php": ["title", "heading"] },
      ["resources/views/cart.blade.php:1"],
      LARAVEL,
    ],
    [
      "Laravel: a new key",
      { "resources/views/cart.blade.php": ["}}\n", "}}\n{{ trans('cart.empty') }} {{ __('Plain text') }}\n"] },
      ["resources/views/cart.blade.php:2"],
      LARAVEL,
    ],
    [
      "Android: a renamed key",
      { "app/src/main/res/values/strings.xml": ["cart_title", "cart_heading"] },
      ["app/src/main/java/Cart.java:2"],
      ANDROID,
    ],
    [
      "Android: a new key",
      { "app/src/main/java/Cart.java": ["}", "  int b = R.string.cart_empty, c = android.R.string.ok;\n}"] },
      ["app/src/main/java/Cart.java:3 Shows the translation cart_empty"],
      ANDROID,
    ],
  ]);
});

describe("templates", () => {
  const CART = "shop/templates/shop/cart.html";
  const files = {
    "shop/views.py": 'def cart(request):\n    return render(request, "shop/cart.html")\n',
    [CART]: '{% include "shop/row.html" %}\n',
    "shop/templates/shop/row.html": "<tr></tr>\n",
    "shop/templates/admin/base.html": "<p></p>\n",
    "shop/templates/shop/staff.html": '{% extends "admin/base.html" %}\n',
  };
  const RAILS = {
    "app/views/carts/show.html.erb": "<%= render 'row' %>\n<%= render partial: 'shared/total' %>\n",
    "app/views/carts/_row.html.erb": "a\n",
    "app/views/shared/_total.html.erb": "b\n",
  };
  const LARAVEL = {
    "app/Carts.php": "<?php\nfunction show() {\n  return view('carts.show');\n}\n",
    "resources/views/carts/show.blade.php": "a\n",
  };
  const EXPRESS = { "app.js": 'app.get("/", (req, res) => res.render("home"));\n', "views/home.ejs": "a\n" };
  itBreaks(files, [
    [
      "a renamed template",
      { [CART]: null, "shop/templates/shop/basket.html": files[CART] },
      [`shop/views.py:2 Renders shop/cart.html, but ${CART} is gone.`],
    ],
    ["a deleted part", { "shop/templates/shop/row.html": null }, [`${CART}:1 Renders shop/row.html`]],
    ["a template that has moved to another root", { [CART]: null, "templates/shop/cart.html": files[CART] }, []],
    ["a template that stood in front of a library's", { "shop/templates/admin/base.html": null }, []],
    [
      "a template that is not written yet",
      { "shop/views.py": ["cart.html", "basket.html"] },
      ["shop/views.py:2 Renders shop/basket.html, but no such template exists."],
    ],
    [
      "optional, foreign and commented templates",
      {
        [CART]: [
          "%}\n",
          '%}\n{% include "shop/a.html" ignore missing %}\n{% include "crispy/field.html" %}\n{# {% include "shop/b.html" %} #}\n{% include "shop/"|add:kind %}\n',
        ],
      },
      [],
    ],
  ]);
  itBreaks({}, [
    [
      "Rails: deleted partials",
      { "app/views/carts/_row.html.erb": null, "app/views/shared/_total.html.erb": null },
      ["app/views/carts/show.html.erb:1", "app/views/carts/show.html.erb:2"],
      RAILS,
    ],
    ["Laravel: a deleted view", { "resources/views/carts/show.blade.php": null }, ["app/Carts.php:3"], LARAVEL],
    ["Laravel: a new view", { "app/Carts.php": ["carts.show", "carts.list"] }, ["app/Carts.php:3"], LARAVEL],
    ["Express: a renamed view", { "views/home.ejs": null, "views/start.ejs": "a\n" }, ["app.js:1"], EXPRESS],
    ["Express: a new view", { "app.js": ["home", "start"] }, ["app.js:1"], EXPRESS],
  ]);
});

describe("routes", () => {
  const API = "api/main.py";
  const files = {
    [API]:
      "from fastapi import FastAPI\napp = FastAPI()\n\n@app.get('/api/parcels')\ndef parcels():\n    return []\n\n@app.post('/api/parcels/{id}/send')\ndef send(id):\n    return []\n",
    "web/list.js":
      "export const list = () => fetch('/api/parcels');\nexport const send = (id) => fetch(`/api/parcels/${id}/send`, { method: 'POST' });\n",
  };
  const EXPRESS = {
    "server/app.js":
      'const express = require("express");\nconst app = express();\napp.get("/api/parcels", (req, res) => res.json([]));\n',
    "web/list.js": "export const list = () => fetch('/api/parcels');\n",
  };
  const asking = (url) => ({ "web/new.js": `export const ask = () => fetch('${url}');\n` });
  itBreaks(files, [
    [
      "a renamed route",
      { [API]: ["'/api/parcels')", "'/api/shipments')"] },
      [
        "web/list.js:1 Requests GET /api/parcels, which no route serves any more; its handler now has GET /api/shipments.",
      ],
    ],
    ["another verb", { [API]: ["app.post", "app.put"] }, ["web/list.js:2 Requests POST /api/parcels/{id}/send"]],
    ["a renamed parameter", { [API]: ["{id}", "{parcel}"] }, []],
    ["a client that follows", { [API]: ["parcels", "shipments"], "web/list.js": ["parcels", "shipments"] }, []],
    [
      "a route that is now declared in a way that is not read",
      { [API]: ["@app.get('/api/parcels')", "@expose('/api/parcels')"] },
      [],
    ],
    [
      "a route that is not written yet",
      asking("/api/invoices"),
      ["web/new.js:1 Requests GET /api/invoices, which no route serves."],
    ],
    ["another host", asking("https://example.com/api/invoices"), []],
    ["a prefix that another service shares", asking("/api/invoices"), [], { "web/old.js": "fetch('/api/billing');\n" }],
  ]);
  itBreaks(EXPRESS, [["Express: a renamed route", { "server/app.js": ["parcels", "shipments"] }, ["web/list.js:1"]]]);
});

describe("routes that are asked for by name", () => {
  const URLS = "shop/urls.py";
  const files = {
    [URLS]:
      'from django.urls import path\nfrom shop import views\n\nurlpatterns = [path("cart/", views.cart, name="cart-show")]\n',
    "shop/views.py": 'def cart(request):\n    return reverse("shop:cart-show")\n',
    "shop/templates/shop/top.html": '<a href="{% url \'cart-show\' %}" class="cart-show">Cart</a>\n',
  };
  const LARAVEL = {
    "routes/web.php":
      "<?php\nuse Illuminate\\Support\\Facades\\Route;\n\nRoute::get('/cart', [Carts::class, 'show'])->name('carts.show');\n",
    "resources/views/top.blade.php": "{{ route('carts.show') }}\n",
  };
  itBreaks(files, [
    [
      "a new name",
      { [URLS]: ["cart-show", "cart"] },
      [
        "shop/templates/shop/top.html:1 Asks for the route named cart-show, which shop/urls.py no longer declares.",
        "shop/views.py:2",
      ],
    ],
    ["a new path under the same name", { [URLS]: ["cart/", "basket/"] }, []],
    ["a name that a library may now give", { [URLS]: ['views.cart, name="cart-show"', 'include("carts.urls")'] }, []],
  ]);
  itBreaks(LARAVEL, [
    ["Laravel: a new name", { "routes/web.php": ["carts.show", "cart"] }, ["resources/views/top.blade.php:1"]],
    [
      "Laravel: a resource",
      {
        "routes/web.php": [
          "get('/cart', [Carts::class, 'show'])->name('carts.show')",
          "resource('carts', Carts::class)",
        ],
      },
      [],
    ],
  ]);
});
