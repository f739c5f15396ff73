import { describe } from "vitest";
import { itBreaks } from "./support/broken.js";

describe("half-finished changes", () => {
  itBreaks({}, [
    [
      "ASP.NET: a view and a partial",
      { "Views/Home/Info.cshtml": "x\n", "Views/Home/About.cshtml": null, "Views/Shared/_Nav.cshtml": null },
      ["Controllers/HomeController.cs:3 ", "Views/Home/Index.cshtml:1 "],
      {
        "Controllers/HomeController.cs":
          'using Microsoft.AspNetCore.Mvc;\npublic class HomeController : Controller {\n  public IActionResult A() { return View("About"); }\n}\n',
        "Views/Home/About.cshtml": "x\n",
        "Views/Home/Index.cshtml": '<partial name="_Nav" />\n',
        "Views/Shared/_Nav.cshtml": "x\n",
      },
    ],
    [
      "C: a renamed function",
      { "a.h": "int fresh(void);\n", "a.c": '#include "a.h"\nint fresh(void) { return 1; }\n' },
      ["m.c:2 "],
      {
        "a.h": "int old(void);\n",
        "a.c": '#include "a.h"\nint old(void) { return 1; }\n',
        "m.c": '#include "a.h"\nint main() { return old(); }\n',
      },
    ],
    [
      "Django: a redirect by name",
      {
        "shop/urls.py":
          'from django.urls import path\nfrom . import views\nurlpatterns = [\n    path("", views.home, name="index"),\n]\n',
      },
      ["shop/views.py:5 ", "shop/views.py:7 "],
      {
        "manage.py": "import django\n",
        "requirements.txt": "django\n",
        "shop/urls.py":
          'from django.urls import path\nfrom . import views\nurlpatterns = [\n    path("", views.home, name="home"),\n]\n',
        "shop/views.py":
          'from django.shortcuts import redirect\nfrom django.urls import reverse\ndef home(r): pass\ndef a(r):\n    return redirect("home")\ndef b(r):\n    return reverse("home")\n',
      },
    ],
    [
      "Flask: a renamed endpoint",
      {
        "app.py":
          'from flask import Flask, render_template, url_for, redirect\napp = Flask(__name__)\n@app.route("/login")\ndef sign_in():\n    return render_template("login.html")\n@app.route("/out")\ndef out():\n    return redirect(url_for("login"))\n',
      },
      ["app.py:8 ", "templates/login.html:1 "],
      {
        "requirements.txt": "flask\n",
        "app.py":
          'from flask import Flask, render_template, url_for, redirect\napp = Flask(__name__)\n@app.route("/login")\ndef login():\n    return render_template("login.html")\n@app.route("/out")\ndef out():\n    return redirect(url_for("login"))\n',
        "templates/login.html": "<a href=\"{{ url_for('login') }}\">x</a>\n",
      },
    ],
    [
      "Gin: a route and a template",
      {
        "m.go":
          'package main\nimport "github.com/gin-gonic/gin"\nfunc main() {\n\tr := gin.Default()\n\tr.LoadHTMLGlob("templates/*")\n\tr.GET("/", func(c *gin.Context) { c.HTML(200, "index.html", nil) })\n\tg := r.Group("/api")\n\tg.GET("/people", func(c *gin.Context) {})\n}\n',
        "templates/home.html": "x\n",
        "templates/index.html": null,
      },
      ["m.go:6 ", "web/a.js:1 "],
      {
        "m.go":
          'package main\nimport "github.com/gin-gonic/gin"\nfunc main() {\n\tr := gin.Default()\n\tr.LoadHTMLGlob("templates/*")\n\tr.GET("/", func(c *gin.Context) { c.HTML(200, "index.html", nil) })\n\tg := r.Group("/api")\n\tg.GET("/users", func(c *gin.Context) {})\n}\n',
        "templates/index.html": "x\n",
        "web/a.js": "fetch('/api/users')\n",
      },
    ],
    [
      "Go: a parsed template",
      { "templates/home.html": "x\n", "templates/index.html": null },
      ["m.go:3 "],
      {
        "m.go":
          'package main\nimport "html/template"\nvar t = template.Must(template.ParseFiles("templates/index.html"))\n',
        "templates/index.html": "x\n",
      },
    ],
    [
      "Java: an enum's constant in a switch",
      { "St.java": "public enum St { OPEN, CLOSED }\n" },
      ["M.java:3 "],
      {
        "St.java": "public enum St { OPEN, DONE }\n",
        "M.java": "class M { void f(St s) {\n  switch (s) {\n    case DONE: break;\n  }\n} }\n",
      },
    ],
    [
      "TypeScript: an import that is still needed",
      { "a.ts": "// x\nexport const x = slug('a')\n" },
      ["a.ts:2 "],
      {
        "u.ts": "export function slug(s: string) { return s }\n",
        "a.ts": "import { slug } from './u'\nexport const x = slug('a')\n",
      },
    ],
    [
      "Kotlin: a renamed extension",
      { "a.kt": "package a\nfun String.toSlug(): String = this\n" },
      ["b.kt:3 "],
      {
        "a.kt": "package a\nfun String.slug(): String = this\n",
        "b.kt": "package a\nfun f(s: String) {\n    s.slug()\n}\n",
      },
    ],
    [
      "Laravel: an action, a route's name, a key and a view",
      {
        "routes/web.php":
          "<?php\nuse App\\Http\\Controllers\\PostController;\nRoute::get('/posts', [PostController::class, 'index'])->name('posts.list');\n",
        "app/Http/Controllers/PostController.php":
          "<?php\nnamespace App\\Http\\Controllers;\nclass PostController {\n  public function all() { return view('posts.index'); }\n}\n",
        "lang/en/posts.php": "<?php\nreturn ['head' => 'T'];\n",
        "resources/views/posts/row.blade.php": null,
      },
      [
        "resources/views/posts/index.blade.php:1 ",
        "resources/views/posts/index.blade.php:2 ",
        "resources/views/posts/index.blade.php:3 ",
        "routes/web.php:3 ",
      ],
      {
        "routes/web.php":
          "<?php\nuse App\\Http\\Controllers\\PostController;\nRoute::get('/posts', [PostController::class, 'index'])->name('posts.index');\n",
        "app/Http/Controllers/PostController.php":
          "<?php\nnamespace App\\Http\\Controllers;\nclass PostController {\n  public function index() { return view('posts.index'); }\n}\n",
        "lang/en/posts.php": "<?php\nreturn ['title' => 'T'];\n",
        "resources/views/posts/index.blade.php":
          "{{ __('posts.title') }}\n{{ route('posts.index') }}\n@include('posts.row')\n",
        "resources/views/posts/row.blade.php": "x\n",
      },
    ],
    [
      "Python: a data class's new field",
      { "m.py": "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\n    y: int\n" },
      ["u.py:2 "],
      {
        "m.py": "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\n",
        "u.py": "from m import P\np = P(1)\n",
      },
    ],
    [
      "Python: a data class's renamed field",
      { "m.py": "from dataclasses import dataclass\n@dataclass\nclass P:\n    title: str\n" },
      ["u.py:2 ", "u.py:3 "],
      {
        "m.py": "from dataclasses import dataclass\n@dataclass\nclass P:\n    name: str\n",
        "u.py": 'from m import P\np = P(name="a")\nprint(p.name)\n',
      },
    ],
    [
      "Python: an import that is still needed",
      { "a.py": 'import os\ndef f(): return slug("a")\n' },
      ["a.py:2 "],
      { "u.py": "def slug(s): return s\n", "a.py": 'from u import slug\ndef f(): return slug("a")\n' },
    ],
    [
      "Rails: a key, a partial and a path helper",
      {
        "config/routes.rb": "Rails.application.routes.draw do\n  resources :articles\nend\n",
        "config/locales/en.yml": "en:\n  posts:\n    index:\n      head: T\n",
        "app/views/posts/_form.html.erb": null,
      },
      ["app/views/posts/index.html.erb:1 ", "app/views/posts/index.html.erb:2 ", "app/views/posts/index.html.erb:3 "],
      {
        "config/routes.rb": "Rails.application.routes.draw do\n  resources :posts\nend\n",
        "config/locales/en.yml": "en:\n  posts:\n    index:\n      title: T\n",
        "app/views/posts/index.html.erb":
          "<%= t('.title') %>\n<%= render 'form' %>\n<%= link_to 'a', new_post_path %>\n",
        "app/views/posts/_form.html.erb": "x\n",
      },
    ],
    [
      "Rails: a named route and a resource",
      {
        "config/routes.rb":
          "Rails.application.routes.draw do\n  get '/about', to: 'pages#about', as: :info\n  resources :articles\nend\n",
      },
      ["app/controllers/x_controller.rb:3 ", "app/views/pages/x.html.erb:1 "],
      {
        Gemfile: "gem 'rails'\n",
        "config/routes.rb":
          "Rails.application.routes.draw do\n  get '/about', to: 'pages#about', as: :about\n  resources :posts\nend\n",
        "app/views/pages/x.html.erb": "<%= link_to 'a', about_path %>\n",
        "app/controllers/x_controller.rb":
          "class XController < ApplicationController\n  def a\n    redirect_to posts_path\n  end\nend\n",
      },
    ],
    [
      "Spring: a view and a message",
      {
        "src/main/resources/templates/owners/all.html": "x\n",
        "src/main/resources/templates/owners/list.html": null,
        "src/main/resources/messages.properties": "home.head=Hi\nhome.x=y\n",
      },
      ["src/main/java/a/C.java:8 ", "src/main/java/a/C.java:11 ", "src/main/resources/templates/home.html:1 "],
      {
        "pom.xml":
          "<project><dependencies><dependency><artifactId>spring-boot-starter-thymeleaf</artifactId></dependency></dependencies></project>\n",
        "src/main/java/a/C.java":
          'package a;\nimport org.springframework.stereotype.Controller;\nimport org.springframework.web.bind.annotation.GetMapping;\n@Controller\npublic class C {\n  @GetMapping("/owners")\n  public String list() {\n    return "owners/list";\n  }\n  String m(org.springframework.context.MessageSource messageSource) {\n    return messageSource.getMessage("home.title", null, null);\n  }\n}\n',
        "src/main/resources/templates/owners/list.html": "x\n",
        "src/main/resources/templates/home.html": '<h1 th:text="#{home.title}">x</h1>\n',
        "src/main/resources/messages.properties": "home.title=Hi\nhome.x=y\n",
      },
    ],
    [
      "TypeScript: an object that implements an interface",
      { "a.ts": "export interface S { get(): string; put(): void }\n" },
      ["b.ts:2 "],
      {
        "a.ts": "export interface S { get(): string }\n",
        "b.ts": "import { S } from './a'\nexport const m: S = { get() { return '' } }\n",
      },
    ],
    [
      "Java: an override whose base has a new parameter",
      { "A.java": ["start()", "start(int n)"] },
      ["B.java:2 B.start is marked as an override, but A declares start(int n) (A.java:2)."],
      {
        "A.java": "public class A {\n void start() {}\n}\n",
        "B.java": "class B extends A {\n @Override void start() {}\n}\n",
      },
    ],
    [
      "Kotlin: an override of a renamed method",
      { "A.kt": ["start", "begin"] },
      ["B.kt:2 B.start is marked as an override, but A has no such method."],
      { "A.kt": "interface A {\n    fun start() {}\n}\n", "B.kt": "class B : A {\n    override fun start() {}\n}\n" },
    ],
    [
      "C#: an override of a renamed method",
      { "A.cs": ["Start", "Begin"] },
      ["B.cs:2"],
      {
        "A.cs": "public class A { public virtual void Start() {} }\n",
        "B.cs": "public class B : A {\n public override void Start() {}\n}\n",
      },
    ],
    [
      "TypeScript: an override of a renamed method",
      { "a.ts": ["start", "begin"] },
      ["b.ts:3"],
      {
        "a.ts": "export class A { start() {} }\n",
        "b.ts": "import { A } from './a'\nexport class B extends A {\n override start() {}\n}\n",
      },
    ],
    [
      "PHP: an override of a renamed method",
      { "a.php": ["start", "begin"] },
      ["b.php:3"],
      {
        "a.php": "<?php\nclass A { function start() {} }\n",
        "b.php": "<?php\nclass B extends A {\n #[\\Override] function start() {}\n}\n",
      },
    ],
    [
      "TypeScript: a constructor's new parameter, for the derived classes",
      { "a.ts": ["x: number", "x: number, y: string"] },
      ["b.ts:3", "b.ts:6"],
      {
        "a.ts": "export class A { constructor(x: number) {} }\n",
        "b.ts":
          "import { A } from './a'\nexport class B extends A { constructor() {\n super(1)\n} }\nexport class C extends A {}\nnew C(1)\n",
      },
    ],
    [
      "Python: a constructor's new parameter, for the derived classes",
      { "a.py": ["x)", "x, y)"] },
      ["b.py:4", "d.py:2"],
      {
        "a.py": "class A:\n    def __init__(self, x): pass\n",
        "b.py": "from a import A\nclass B(A):\n    def __init__(self):\n        super().__init__(1)\n",
        "c.py": "from a import A\nclass C(A): pass\n",
        "d.py": "from c import C\nC(1)\n",
      },
    ],
    [
      "Python: parameters that must now be named",
      { "a.py": "def f(a, *, b=1): pass\ndef g(*a, k): pass\nclass C:\n    def m(self, *, k): pass\n" },
      ["b.py:2 Calls f with 2 arguments by position", "b.py:4 Calls g without k"],
      {
        "a.py": "def f(a, b=1): pass\ndef g(*a, k=1): pass\nclass C:\n    def m(self, *, k): pass\n",
        "b.py": "import a as m\nm.f(1, 2)\nm.f(1, b=2)\nm.g(1, 2)\nm.g(1, k=2); m.C().m(k=1); m.C.m(m.C(), k=1)\n",
      },
    ],
    [
      "TypeScript: a renamed field that functions and classes have too",
      { "a.ts": ["name", "title"] },
      ["b.ts:2"],
      {
        "a.ts":
          "export interface U { name: string; id: 1 }\nexport interface Fn { name: string; (): void }\nexport class K { static name = 'k' }\n",
        "b.ts":
          "import { type U, type Fn, K } from './a'\nexport const f = (u: U) => u.name\nexport const g = (u: Fn) => u.name + K.name\n",
      },
    ],
    [
      "Java: a record's component that enums have too",
      { "src/p/R.java": ["String name", "String first, String last"] },
      ["src/p/B.java:3", "src/p/B.java:4"],
      {
        "src/p/R.java": "package p;\npublic record R(int id, String name) {}\n",
        "src/p/B.java": 'package p;\nclass B { void f(R r) {\n new R(1, "a");\n r.name();\n} }\n',
      },
    ],
  ]);
});
