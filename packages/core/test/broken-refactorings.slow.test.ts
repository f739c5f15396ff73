import { describe } from "vitest";
import { itBreaks } from "./support/broken.js";

describe("finished changes that look unfinished", () => {
  itBreaks({}, [
    [
      "an Android string that the build script now gives",
      {
        "app/src/main/res/values/strings.xml": '<resources>\n<string name="x">x</string>\n\n</resources>\n',
        "app/build.gradle": 'android { defaultConfig { resValue "string", "app_name", "Hi" } }\n',
        "app/src/main/java/a/M.kt":
          "package a\nclass M : Activity() {\n    fun f() = getString(android.R.string.cancel) + getString(R.string.default_web_client_id)\n}\n",
      },
      [],
      {
        "app/src/main/res/values/strings.xml":
          '<resources>\n<string name="app_name">Hi</string>\n<string name="cancel">Cancel</string>\n</resources>\n',
        "app/build.gradle": "android { defaultConfig { } }\n",
        "app/src/main/AndroidManifest.xml": '<application android:label="@string/app_name" />\n',
        "app/src/main/java/a/M.kt": "package a\nclass M : Activity() {\n    fun f() = getString(R.string.cancel)\n}\n",
      },
    ],
    [
      "an Android string that moves to another module's values",
      {
        "app/src/main/res/values/strings.xml": '<resources><string name="x">x</string></resources>\n',
        "core/src/main/res/values/texts.xml": '<resources><string name="hi">Hi</string></resources>\n',
      },
      [],
      {
        "app/src/main/res/values/strings.xml":
          '<resources><string name="hi">Hi</string><string name="x">x</string></resources>\n',
        "app/build.gradle": "dependencies { implementation project(':core') }\n",
        "core/build.gradle": "android {}\n",
        "app/src/main/res/layout/m.xml": '<TextView android:text="@string/hi" />\n',
      },
    ],
    [
      "a C# class that gives way to a global alias",
      {
        "V.cs": "namespace S;\npublic partial class V : ObservableObject { [ObservableProperty] string name; }\n",
        "G.cs": "global using Clock = System.Diagnostics.Stopwatch;\n",
      },
      [],
      {
        "V.cs": "namespace S;\npublic class V { public string Name { get; set; } }\npublic class Clock { }\n",
        "U.cs": "namespace S;\nclass U { string F(V v) { var c = new Clock(); return v.Name; } }\n",
      },
    ],
    [
      "a template that stood in front of a dependency's",
      { "templates/account/base.html": null, "templates/oscar/layout.html": null },
      [],
      {
        "requirements.txt": "django\ndjango-allauth\ndjango-oscar\n",
        "templates/account/base.html": "x\n",
        "templates/oscar/layout.html": "x\n",
        "templates/p.html": '{% extends "account/base.html" %}\n',
        "templates/q.html": '{% extends "oscar/layout.html" %}\n',
      },
    ],
    [
      "a prefix that moves to the root path",
      {
        "main.py":
          'from fastapi import FastAPI\napp = FastAPI(root_path="/api")\n@app.get("/items")\ndef items(): return []\n',
      },
      [],
      {
        "main.py": 'from fastapi import FastAPI\napp = FastAPI()\n@app.get("/api/items")\ndef items(): return []\n',
        "a.js": "fetch('/api/items')\n",
      },
    ],
    [
      "i18next's lists, contexts and fallback namespace",
      {
        "locales/en/home.json": '{"title":"T","steps":["a","b"],"friend_male":"x"}\n',
        "locales/en/common.json": '{"ok":"OK","save":"Save"}\n',
        "H.jsx":
          "import { useTranslation } from 'react-i18next'\nexport function H() {\n  const { t } = useTranslation('home')\n  return <p>{t('save')}{t('title')}{t('steps.0')}{t('steps', { returnObjects: true })}{t('friend', { context: 'male' })}</p>\n}\n",
      },
      [],
      {
        "locales/en/home.json": '{"title":"T","save":"Save"}\n',
        "locales/en/common.json": '{"ok":"OK"}\n',
        "i18n.js": "import i18n from 'i18next'\ni18n.init({ fallbackNS: 'common' })\n",
        "H.jsx":
          "import { useTranslation } from 'react-i18next'\nexport function H() {\n  const { t } = useTranslation('home')\n  return <p>{t('save')}{t('title')}</p>\n}\n",
      },
    ],
    [
      "a catalog that spreads another",
      {
        "src/shared/nav.ts": "export const common = { nav: { home: 'Home' } }\n",
        "src/locales/en.ts": "import { common } from '../shared/nav'\nexport default { ...common, ok: 'OK' }\n",
      },
      [],
      {
        "src/locales/en.ts": "export default { nav: { home: 'Home' }, ok: 'OK' }\n",
        "src/A.vue": "<template><p>{{ $t('nav.home') }}</p></template>\n",
      },
    ],
    [
      "what Java's objects, arrays, enums and anonymous classes have",
      {
        "a/M.java":
          'package a;\nclass M { void f(U u, U[] us, Object o) { int n = us.length + u.xs.length; us.clone(); new U.B().n(); U.K.A.compareTo(U.K.A); U.class.getName(); u.getClass(); var z = new U() { int q() { return 1; } }; z.q(); if (o instanceof U.B b) b.n("a", "b"); } }\n',
      },
      [],
      {
        "a/U.java":
          "package a;\npublic class U { public static class B { B n(String... s) { return this; } } enum K { A } int[] xs; }\n",
      },
    ],
    [
      "own types that give way to those of the JDK",
      { "a/Objects.java": null, "a/AutoCloseable.java": null },
      [],
      {
        "a/Objects.java":
          "package a;\npublic class Objects { static boolean isNull(Object o) { return o == null; } }\n",
        "a/AutoCloseable.java": "package a;\npublic interface AutoCloseable { void close(); }\n",
        "a/M.java":
          "package a;\nimport java.util.*;\nclass M implements AutoCloseable { public void close() { Objects.isNull(1); } }\n",
      },
    ],
    [
      "Java classes that are rewritten in Kotlin",
      {
        "src/main/java/a/U.java": null,
        "src/main/java/a/StrKt.java": null,
        "src/main/java/a/U.kt":
          'package a\nclass U { val name = ""\n  companion object { @JvmStatic @JvmOverloads fun of(a: Int, b: Int = 0) = U() }\n}\n',
        "src/main/java/a/Str.kt": "package a\nfun String.up() = this\n",
      },
      [],
      {
        "src/main/java/a/U.java":
          'package a;\npublic class U { public String getName() { return ""; } public static U of(int a) { return new U(); } }\n',
        "src/main/java/a/StrKt.java":
          "package a;\npublic class StrKt { public static String up(String s) { return s; } }\n",
        "src/main/java/b/M.java":
          'package b;\nimport a.U;\nimport a.StrKt;\nclass M { void f() { U u = U.of(1); u.getName(); StrKt.up("a"); } }\n',
      },
    ],
    [
      "a function that moves to another of a page's scripts",
      {
        "u.js": "function money(n) { return n }\n",
        "a.js": "console.log(money(1))\n",
        "index.html": '<script src="u.js"></script><script src="a.js"></script>\n',
      },
      [],
      {
        "index.html": '<script src="a.js"></script>\n',
        "a.js": "function money(n) { return n }\nconsole.log(money(1))\n",
      },
    ],
    [
      "an Eloquent scope, and a catalog that merges another",
      {
        "app/Models/P.php":
          "<?php\nnamespace App\\Models;\nuse Illuminate\\Database\\Eloquent\\Model;\nclass P extends Model {\n  public function scopeActive($q) { return $q->where('a', 1); }\n}\n",
        "lang/en/shop.php": "<?php\nreturn array_merge(require __DIR__.'/common.php', ['b' => 'B']);\n",
        "lang/en/common.php": "<?php\nreturn ['hi' => 'Hi'];\n",
      },
      [],
      {
        "app/Models/P.php":
          "<?php\nnamespace App\\Models;\nuse Illuminate\\Database\\Eloquent\\Model;\nclass P extends Model {\n  public static function active() { return static::where('a', 1); }\n}\n",
        "app/C.php":
          "<?php\nnamespace App;\nuse App\\Models\\P;\nclass C { function f() { P::active(); return __('shop.hi'); } }\n",
        "lang/en/shop.php": "<?php\nreturn ['hi' => 'Hi', 'b' => 'B'];\n",
      },
    ],
    [
      "a key that is tested for",
      {
        "messages/en.json": '{"Home":{"title":"T"}}\n',
        "app/page.tsx":
          "import { getTranslations } from 'next-intl/server'\nexport default async function P({ locale }) {\n  const t = await getTranslations({ locale, namespace: 'Home' })\n  // t('Home.old')\n  return t('title') + (t.has('promo') ? t('promo') : '')\n}\n",
      },
      [],
      {
        "messages/en.json": '{"Home":{"title":"T","old":"o"}}\n',
        "app/page.tsx":
          "import { getTranslations } from 'next-intl/server'\nexport default async function P() {\n  const t = await getTranslations()\n  return t('Home.title') + t('Home.old')\n}\n",
      },
    ],
    [
      "a function that Nuxt now imports",
      {
        "utils/money.ts": "export default function (n: number) { return n }\n",
        "pages/a.vue": "<script setup>\nconst x = money(1)\n</script>\n",
      },
      [],
      {
        "package.json": '{"dependencies":{"nuxt":"3"}}\n',
        "pages/a.vue": "<script setup>\nfunction money(n) { return n }\nconst x = money(1)\n</script>\n",
      },
    ],
    [
      "a module that gives way to a requirement",
      { "slugify.py": null, "requirements.txt": "flask\npython-slugify\n" },
      [],
      {
        "requirements.txt": "flask\n",
        "slugify.py": "def slugify(s): return s\n",
        "app.py": 'from slugify import slugify\nslugify("a")\n',
      },
    ],
    [
      "a merged YAML key, an inherited partial and drawn routes",
      {
        "app/views/application/_nav.html.erb": "x\n",
        "app/views/posts/_nav.html.erb": null,
        "config/routes.rb": "Rails.application.routes.draw do\n  resources :posts, only: :index\n  draw :pages\nend\n",
        "config/routes/pages.rb": "get 'about', to: 'pages#about'\n",
        "config/locales/en.yml": "en:\n  common: &common\n    title: Posts\n  posts:\n    index:\n      <<: *common\n",
      },
      [],
      {
        Gemfile: "gem 'rails'\n",
        "config/routes.rb":
          "Rails.application.routes.draw do\n  get '/posts', to: 'posts#index', as: :posts\n  get '/about', to: 'pages#about', as: :about\nend\n",
        "config/locales/en.yml": "en:\n  posts:\n    index:\n      title: Posts\n",
        "app/views/posts/index.html.erb":
          "<%= t('posts.index.title') %>\n<%= render 'nav' %>\n<%= link_to 'a', posts_path %> <%= about_path %>\n",
        "app/views/posts/_nav.html.erb": "x\n",
      },
    ],
    [
      "a YAML alias",
      { "config/locales/en.yml": "en:\n  a: &buttons\n    save: Save\n  b: *buttons\n" },
      [],
      {
        "config/locales/en.yml": "en:\n  a:\n    save: Save\n  b:\n    save: Save\n",
        "app/views/b/x.html.erb": "<%= t('b.save') %>\n",
      },
    ],
    [
      "a route that gives way to a static file",
      {
        "s.js":
          "const express = require('express')\nconst app = express()\napp.use(express.static('public'))\n\napp.get('/api/x', (q, r) => r.json({}))\n",
        "public/config.json": "{}\n",
      },
      [],
      {
        "s.js":
          "const express = require('express')\nconst app = express()\napp.use(express.static('public'))\napp.get('/config.json', (q, r) => r.json({}))\napp.get('/api/x', (q, r) => r.json({}))\n",
        "public/a.js": "fetch('/config.json')\n",
      },
    ],
    [
      "a Ruby method that keeps its old name as an alias",
      {
        "a.rb":
          "class M\n  def fresh(a)\n  end\n  alias old fresh\n  alias_method :older, :fresh\n  def go\n    old(1)\n    older(1)\n  end\nend\n",
      },
      [],
      {
        "a.rb": "class M\n  def old(a)\n  end\n  def older(a)\n  end\n  def go\n    old(1)\n    older(1)\n  end\nend\n",
      },
    ],
    [
      "a Ruby class whose methods are now made for it",
      {
        "lib/a.rb":
          "require 'forwardable'\nmodule Buildable\n  def self.included(b) = b.extend(ClassMethods)\n  module ClassMethods\n    def build(a) = new(a, nil)\n  end\nend\nclass Order < Struct.new(:id, :user)\n  extend Forwardable\n  include Buildable\n  def_delegators :user, :email\n  %w[paid open].each { |s| define_method(\"#{s}?\") { true } }\nend\n",
      },
      [],
      {
        "lib/a.rb":
          "class Order\n  def initialize(id, user)\n    @user = user\n  end\n  def email\n    @user.email\n  end\n  def paid?\n    true\n  end\n  def self.build(a)\n    new(a, nil)\n  end\nend\n",
        "lib/b.rb": "require_relative 'a'\no = Order.new(1, nil)\no.email\no.paid?\nOrder.build(1)\n",
      },
    ],
    [
      "a Rust method that a blanket trait now gives",
      { "src/c.rs": "pub struct C;\npub trait Load { fn load() {} }\nimpl<T> Load for T {}\n" },
      [],
      {
        "src/main.rs": "mod c;\nuse c::*;\nfn main() { C::load(); }\n",
        "src/c.rs": "pub struct C;\nimpl C { pub fn load() {} }\n",
      },
    ],
    [
      "Rust methods that are now derived",
      { "src/c.rs": "#[derive(derive_new::new, bon::Builder, derive_getters::Getters)]\npub struct C { id: u8 }\n" },
      [],
      {
        "src/main.rs": "mod c;\nuse c::C;\nfn main() { let c = C::new(1); C::builder(); c.id(); }\n",
        "src/c.rs":
          "pub struct C { id: u8 }\nimpl C {\n    pub fn new(id: u8) -> C { C { id } }\n    pub fn builder() {}\n    pub fn id(&self) -> u8 { self.id }\n}\n",
      },
    ],
    [
      "a Rust module that has become a crate",
      {
        "crates/xutil/src/lib.rs": "pub fn slug() {}\n",
        "src/util.rs": null,
        "crates/xutil/Cargo.toml": '[package]\nname = "xutil"\n',
        "Cargo.toml": '[package]\nname = "x"\n[dependencies]\nxutil = { path = "crates/xutil" }\n',
        "src/main.rs": "pub use xutil as util;\nmod a;\nfn main() {}\n",
      },
      [],
      {
        "Cargo.toml": '[package]\nname = "x"\n',
        "src/main.rs": "mod util;\nmod a;\nfn main() {}\n",
        "src/a.rs": "use crate::util::slug;\npub fn f() { slug(); }\n",
        "src/util.rs": "pub fn slug() {}\n",
      },
    ],
    [
      "a method that Spring Data gives too",
      {
        "a/R.java":
          "package a;\nimport org.springframework.data.jpa.repository.JpaRepository;\npublic interface R extends JpaRepository<U, Long> {\n  java.util.List<U> findAllActive();\n}\n",
      },
      [],
      {
        "a/R.java":
          "package a;\nimport org.springframework.data.jpa.repository.JpaRepository;\npublic interface R extends JpaRepository<U, Long> {\n  java.util.List<U> findAll();\n}\n",
        "a/U.java": "package a;\npublic class U {}\n",
        "a/S.java": "package a;\nclass S { R r; void f() { r.findAll(); } }\n",
      },
    ],
    [
      "an include in a raw block",
      {
        "templates/old.html": null,
        "templates/a.html":
          '{# {% include "old.html" %} #}\n{% include "ads.html" ignore missing %}\n{% raw %}{% include "example.html" %}{% endraw %}\n',
      },
      [],
      {
        "templates/a.html": '{% include "old.html" %}\n',
        "templates/old.html": "x\n",
        "v.py": 'from flask import render_template\ndef f(): return render_template("a.html")\n',
      },
    ],
    [
      "a position in a list of messages",
      {
        "src/locales/en.json": '{"steps":["a"],"faq":[{"q":"x"}]}\n',
        "src/A.vue": "<template>{{ $t('steps[0]') }}\n{{ $t('faq.0.q') }}</template>\n",
      },
      [],
      { "src/locales/en.json": '{"step1":"a"}\n', "src/A.vue": "<template>{{ $t('step1') }}</template>\n" },
    ],
    [
      "a class that implements a part of an interface",
      {
        "a.ts": ["a(): void", "a(): void; b(): void"],
        "f.ts": ["F3 implements Api { a() {}", "F3 implements Api { a() {}; abstract b(): void"],
      },
      [],
      {
        "a.ts": "export interface Api { a(): void }\n",
        "f.ts":
          "import type { Api } from './a'\nexport class Fake implements Partial<Api> { a() {} }\nexport class F2 implements Pick<Api, 'a'> { a() {} }\nexport abstract class F3 implements Api { a() {}\n}\n",
      },
    ],
    [
      "an object of an interface that extends a Partial",
      {
        "f.ts":
          "import type { Api } from './a'\ninterface Opt extends Partial<Api> { z: number }\nexport const o: Opt = { z: 1 }\n",
      },
      [],
      { "a.ts": "export interface Api { a: string; b: string }\n" },
    ],
    [
      "an object of an interface that omits a field",
      {
        "f.ts":
          "import type { Api } from './a'\ninterface Opt extends Omit<Api, 'b'> { z: number }\nexport const o: Opt = { z: 1, a: '' }\n",
      },
      [],
      { "a.ts": "export interface Api { a: string; b: string }\n" },
    ],
    [
      "a member that moves to an augmentation of its module",
      {
        "a.ts": "export interface Commands { x(): void }\n",
        "bold.ts": "export {}\ndeclare module './a' { interface Commands { bold(): void } }\n",
      },
      [],
      {
        "a.ts": "export interface Commands { bold(): void; x(): void }\n",
        "b.ts": "import type { Commands } from './a'\nexport const f = (c: Commands) => c.bold()\n",
      },
    ],
    [
      "a method that is now assigned to the prototype",
      {
        "marks.js": "export const marks = { bold() {} }\n",
        "a.js":
          "import { marks } from './marks.js'\nexport class Ed { go() { this.bold() } }\nObject.assign(Ed.prototype, marks)\n",
      },
      [],
      {
        "a.js": "export class Ed { bold() {} go() { this.bold() } }\n",
        "b.js": "import { Ed } from './a.js'\nnew Ed().bold()\n",
      },
    ],
    [
      "a method that a helper now mixes in",
      {
        "a.js": "import { mixin } from './mix.js'\nexport class A {}\nmixin(A, { log() {} })\n",
        "mix.js": "export function mixin(c, o) { Object.assign(c.prototype, o) }\n",
      },
      [],
      { "a.js": "export class A { log() {} }\n", "b.js": "import { A } from './a.js'\nnew A().log()\n" },
    ],
    [
      "a method that a class body imports",
      {
        "p/_fit.py": "def fit(self, x): pass\n",
        "p/a.py": "class C:\n    from ._fit import fit\n    def go(self): self.fit(1)\n",
      },
      [],
      {
        "p/__init__.py": "",
        "p/a.py": "class C:\n    def fit(self, x): pass\n    def go(self): self.fit(1)\n",
        "m.py": "from p.a import C\nC().fit(2)\n",
      },
    ],
    [
      "members that are assigned to a class after its body",
      { "a.py": "class A: pass\ndef _to_json(self): pass\nA.to_json = _to_json\nA.DEFAULT = A()\n" },
      [],
      {
        "a.py": "class A:\n    def to_json(self): pass\n    DEFAULT = None\n",
        "b.py": "from a import A\nA().to_json(); A.DEFAULT\n",
      },
    ],
    [
      "a method that another module sets on the class",
      {
        "a.py": "class A: pass\n",
        "c.py": "from a import A\ndef to_json(self): pass\nfor f in (to_json,):\n    setattr(A, f.__name__, f)\n",
      },
      [],
      { "a.py": "class A:\n    def to_json(self): pass\n", "b.py": "from a import A\nA().to_json()\n" },
    ],
    [
      "a method that a new decorator gives",
      { "a.py": "from dataclasses_json import dataclass_json\n@dataclass_json\nclass A: pass\n" },
      [],
      { "a.py": "class A:\n    def to_json(self): pass\n", "b.py": "from a import A\nA().to_json()\n" },
    ],
    [
      "but not a method that moves to an unrelated class",
      { "a.py": "class A: pass\nclass B:\n    def to_json(self): pass\n" },
      ["b.py:3"],
      {
        "a.py": "class A:\n    def to_json(self): pass\nclass B: pass\n",
        "b.py": "from a import A\nisinstance(1, A)\nA().to_json()\n",
      },
    ],
    [
      "a Ruby module that is included from outside",
      { "lib/slug.rb": "module Slug\n  def slug(x)\n  end\nend\nA.include(Slug)\n", "lib/a.rb": "class A\nend\n" },
      [],
      {
        "lib/a.rb": "class A\n  def slug(x)\n  end\nend\n",
        "lib/b.rb": "require_relative 'a'\na = A.new\na.slug(1)\n",
      },
    ],
    [
      "a prepended module that takes the old arguments",
      {
        "lib/a.rb": ["(x)", "(x, y)"],
        "lib/c.rb": "module Auto\n  def save(x); super(x, 1); end\nend\nA.prepend(Auto)\n",
      },
      [],
      { "lib/a.rb": "class A\n  def save(x); end\nend\n", "lib/b.rb": "require_relative 'a'\nA.new.save(1)\n" },
    ],
    [
      "super in a class method of Ruby",
      {
        "lib/a.rb":
          "class A\n  def self.make(x, y); end\n  def make(x, y); end\nend\nclass B < A\n  def self.make(x) = super(x, 1)\n  def make = super(1, 2)\nend\n",
      },
      [],
      { "lib/a.rb": "class A\n  def self.make(x); end\n  def make(x, y); end\nend\nclass B < A\nend\n" },
    ],
    [
      "PHP names that change only in case",
      { "a.php": "<?php\nclass HTTPApi { static function getURL() {} }\nfunction makeURL() {}\n" },
      [],
      {
        "a.php": "<?php\nclass HttpApi { static function getUrl() {} }\nfunction makeUrl() {}\n",
        "b.php": "<?php\nrequire 'a.php';\nHttpApi::getUrl(); makeUrl(); new HttpApi();\n",
      },
    ],
    [
      "a PHP interface whose method changes only in case",
      { "a.php": ["Url", "URL"] },
      [],
      {
        "a.php": "<?php\ninterface I { function getUrl(); }\n",
        "b.php": "<?php\nclass B implements I { function getUrl() {} }\n",
      },
    ],
    [
      "a PHP class that lives on as an alias",
      {
        "src/Old.php": null,
        "src/Fresh.php": "<?php\nnamespace App;\nclass Fresh { function __construct(public $n) {} }\n",
        "src/compat.php": "<?php\nclass_alias(\\App\\Fresh::class, 'App\\Old');\n",
      },
      [],
      {
        "composer.json": '{"autoload":{"psr-4":{"App\\\\":"src/"},"files":["src/compat.php"]}}\n',
        "src/compat.php": "<?php\n",
        "src/Old.php": "<?php\nnamespace App;\nclass Old { public $n; function __construct($n) { $this->n = $n; } }\n",
        "src/Web/B.php":
          "<?php\nnamespace App\\Web;\nuse App\\Old;\nclass B { function f() { return (new Old(1))->n; } }\n",
      },
    ],
    [
      "a Kotlin function that keeps its name for Java",
      { "src/p/A.kt": ["fun pad", '@JvmName("pad") fun padLeft'] },
      [],
      {
        "src/p/A.kt": "package p\nobject U {\n    @JvmStatic fun pad(s: String) = s\n}\n",
        "src/p/J.java": 'package p;\nclass J { void f() { U.pad("a"); } }\n',
      },
    ],
    [
      "a Java class that becomes a named Kotlin file",
      { "src/p/U.java": null, "src/p/Strings.kt": '@file:JvmName("U")\npackage p\nfun pad(s: String) = s\n' },
      [],
      {
        "src/p/U.java": "package p;\npublic class U { public static void pad(String s) {} }\n",
        "src/p/K.java": "package p;\npublic class K {}\n",
        "src/q/J.java":
          'package q;\nimport p.U;\nimport static p.U.pad;\nclass J { void f() { U.pad("a"); pad("b"); } }\n',
      },
    ],
    [
      "a C# method that moves to a type which every file imports",
      { "M.cs": ["{ }", "{ public static int Sq(int x) => x; }"], "A.cs": ["static int Sq(int x) => x; ", ""] },
      [],
      {
        "A.cs": "namespace App;\npublic class A { static int Sq(int x) => x; public int Go() => Sq(2); }\n",
        "G.cs": "global using static App.Values.Maths;\n",
        "M.cs": "namespace App.Values;\npublic static class Maths { }\n",
      },
    ],
    [
      "usings of a C# project that replace own code",
      {
        "Clock.cs": null,
        "Directory.Build.props":
          '<Project><ItemGroup><Using Include="System.Math" Static="true" /><Using Include="System.TimeProvider" Alias="Clock" /></ItemGroup></Project>\n',
        "A.cs": ["static double Sqrt(double x) => x; ", ""],
      },
      [],
      {
        "A.csproj": '<Project Sdk="Microsoft.NET.Sdk"></Project>\n',
        "A.cs":
          "namespace App;\npublic class A { static double Sqrt(double x) => x; public double Go() => Sqrt(2); Clock c; }\n",
        "Clock.cs": "namespace App;\npublic class Clock {}\n",
      },
    ],
    [
      "an embedded generic type of another Go package",
      {
        "b.go":
          'package main\nimport "x/r"\nfunc f(a A, b B, c C, d D, e E) {\n _ = a.Base\n _ = b.R\n _ = c.P\n _ = d.G\n _ = e.Base\n _ = D{G: r.G[int]{}}\n}\n',
      },
      [],
      {
        "go.mod": "module x\n",
        "a.go":
          'package main\nimport "x/r"\ntype Base[T any] struct{}\ntype P struct{}\ntype A struct{ Base[int] }\ntype B struct{ *r.R }\ntype C struct{ *P }\ntype D struct{ r.G[int] }\ntype E struct{ *Base[int] }\n',
        "r/r.go": "package r\ntype R struct{}\ntype G[T any] struct{}\n",
      },
    ],
    [
      "a Rust import from an enum or an inline module",
      {
        "src/a.rs": [
          "}",
          "}\npub use self::Shape::*;\nmod inner { pub fn f() {} }\npub use self::inner::*;\nuse self::inner as i2;",
        ],
      },
      [],
      {
        "Cargo.toml": '[package]\nname = "x"\n',
        "src/lib.rs": "pub mod a;\n",
        "src/a.rs": "pub enum Shape { Circle(u8) }\n",
      },
    ],
    [
      "Rust methods that are called by their path",
      {
        "src/lib.rs":
          "pub trait T { fn a(&self); }\npub struct S;\nimpl T for S {\n    fn a(&self) {}\n}\npub fn f(s: S) {\n    <S as T>::a(&s);\n    <S>::a(&s);\n    T::a(&s);\n}\npub fn g<X: T>(x: X) { X::a(&x); <dyn T>::a(&x); }\ntype Al = S;\npub fn h(s: S) { Al::a(&s); }\n",
      },
      [],
      {
        "Cargo.toml": '[package]\nname = "x"\n',
        "src/lib.rs": "pub trait T { fn a(&self); }\npub struct S;\nimpl T for S {\n    fn a(&self) {}\n}\n",
      },
    ],
    [
      "but not a Rust call by Self that lacks an argument",
      {
        "src/lib.rs":
          "pub struct S<T>(T);\nimpl<T> S<T> {\n    fn a(&self) {}\n    fn n(x: u8) {}\n    fn b(&self, s: S<u8>) {\n        Self::a(self);\n        S::<u8>::a(&s);\n        Self::n(1);\n        Self::n();\n    }\n}\n",
      },
      ["src/lib.rs:9"],
      {
        "Cargo.toml": '[package]\nname = "x"\n',
        "src/lib.rs": "pub struct S<T>(T);\nimpl<T> S<T> {\n    fn a(&self) {}\n}\n",
      },
    ],
    [
      "a method of a trait that a macro writes",
      {
        "src/lib.rs":
          'pub trait T { fn a(&self); fn b(&self); #[cfg(feature = "z")] fn c(&self); }\nmacro_rules! stub { ($n:ident) => { fn $n(&self) {} } }\npub struct S;\nimpl T for S { fn a(&self) {} stub!(b); }\npub fn f(s: S) { s.a(); T::a(&s); S::b(&s); <S as T>::b(&s); }\n',
      },
      [],
      {
        "Cargo.toml": '[package]\nname = "x"\n',
        "src/lib.rs":
          "pub trait T { fn a(&self); }\npub struct S;\nimpl T for S { fn a(&self) {} }\npub fn f(s: S) { s.a(); T::a(&s); }\n",
      },
    ],
    [
      "a route that moves into a group with a named prefix",
      {
        "routes/web.php":
          "<?php\nuse Illuminate\\Support\\Facades\\Route;\nRoute::name('admin.')->prefix('admin')->group(function () {\n    Route::get('/x', [U::class, 'x'])->name('x');\n    Route::get('/users', [U::class, 'index'])->name('users');\n});\n",
      },
      [],
      {
        "composer.json": '{"require":{"laravel/framework":"11"}}\n',
        "routes/web.php":
          "<?php\nuse Illuminate\\Support\\Facades\\Route;\nRoute::get('/admin/users', [U::class, 'index'])->name('admin.users');\nRoute::name('admin.')->prefix('admin')->group(function () {\n    Route::get('/x', [U::class, 'x'])->name('x');\n});\n",
        "resources/views/a.blade.php": "<a href=\"{{ route('admin.users') }}\"></a>\n",
      },
    ],
    [
      "a route whose class now has the start of its name",
      {
        "src/C.php":
          "<?php\nuse Symfony\\Component\\Routing\\Attribute\\Route;\n#[Route('/blog', name: 'blog.')]\nclass C {\n #[Route('/list', name: 'list')]\n function l() { return $this->redirectToRoute('blog.list'); }\n}\n",
      },
      [],
      {
        "composer.json": '{"require":{"symfony/framework-bundle":"7"}}\n',
        "src/C.php":
          "<?php\nuse Symfony\\Component\\Routing\\Attribute\\Route;\nclass C {\n #[Route('/blog/list', name: 'blog.list')]\n function l() { return $this->redirectToRoute('blog.list'); }\n}\n",
      },
    ],
    [
      "Blade views that move to registered folders",
      {
        "modules/Shop/ui/cart.blade.php": "hi\n",
        "resources/views/shop/cart.blade.php": null,
        "themes/base/home.blade.php": "hi\n",
        "resources/views/home.blade.php": null,
        "app/P.php":
          "<?php\nclass P extends \\Illuminate\\Support\\ServiceProvider { function boot() { $this->loadViewsFrom(base_path('modules/Shop/ui'), 'shop'); \\View::addLocation(base_path('themes/base')); } }\n",
        "app/C.php": ["shop.cart", "shop::cart"],
      },
      [],
      {
        "composer.json": '{"require":{"laravel/framework":"11"}}\n',
        "resources/views/shop/cart.blade.php": "hi\n",
        "resources/views/home.blade.php": "hi\n",
        "app/C.php":
          "<?php\nclass C { function a() { return view('shop.cart'); } function b() { return view('home'); } }\n",
      },
    ],
    [
      "keys that move to a data file beside their feature",
      {
        "src/locales/en.json": '{"home":{"title":"Home"}}\n',
        "src/features/cart/messages.en.json": '{"title":"Cart"}\n',
        "src/i18n.ts":
          "import en from './locales/en.json'\nimport cart from './features/cart/messages.en.json'\nexport const messages = { en: { ...en, cart } }\n",
      },
      [],
      {
        "package.json": '{"dependencies":{"vue-i18n":"9"}}\n',
        "src/locales/en.json": '{"cart":{"title":"Cart"},"home":{"title":"Home"}}\n',
        "src/i18n.ts": "import en from './locales/en.json'\nexport const messages = { en }\n",
        "src/A.vue": "<template><b>{{ $t('cart.title') }} {{ $t('home.title') }}</b></template>\n",
      },
    ],
    [
      "a message that moves to another bundle",
      {
        "src/main/resources/messages.properties": ["cart.title=Cart\n", ""],
        "src/main/resources/shop.properties": "cart.title=Cart\n",
      },
      [],
      {
        "pom.xml": "<project></project>\n",
        "src/main/resources/messages.properties": "cart.title=Cart\ncart.x=X\n",
        "src/main/resources/templates/cart.html": '<h1 th:text="#{cart.title}"></h1>\n',
      },
    ],
    [
      "new Java overrides of every sort",
      {
        "B.java":
          'public class B extends A<String> implements I, java.io.Serializable {\n @Override protected void a(String t) {}\n @Override void v(String[] s) {}\n @Override public void d() {}\n @Override public String toString() { return ""; }\n L l = new L() { @Override public void on() {} };\n Runnable r = new Runnable() { @Override public void run() {} };\n class In extends B implements Comparable<B> { @Override public int compareTo(B b) { return 0; } @Override public void d() {} }\n record R(int id) implements I { @Override public int id() { return 1; } }\n enum E implements I { X { @Override int f() { return 1; } @Override public void d() {} }; abstract int f(); }\n interface J extends I { @Override void d(); }\n}\n',
      },
      [],
      {
        "A.java":
          "public abstract class A<T> { protected void a(T t) {} void v(String... s) {} private int size; interface L { void on(); } }\n",
        "I.java": "public interface I { default void d() {} }\n",
      },
    ],
    [
      "new Kotlin overrides of every sort",
      {
        "B.kt":
          "class B(val z: Int) : I {\n    override fun d() {}\n    override fun String.e(x: Int) {}\n    companion object : Fac {\n        override fun make() = 1\n    }\n    val o = object : Fac, Runnable {\n        override fun make() = 1\n        override fun run() {}\n    }\n}\nclass C(i: I) : I by i {\n    override fun d() {}\n}\ntypealias Al = Fac\nclass D : Al {\n    override fun make() = 2\n}\nclass G : Fac, suspend () -> Unit {\n    override fun make() = 2\n    override suspend fun invoke() {}\n}\nenum class E : Fac {\n    X {\n        override fun make() = 1\n        override fun f() = 1\n    };\n    abstract fun f(): Int\n}\n",
      },
      [],
      {
        "A.kt":
          "interface I {\n    fun d() {}\n    fun String.e(x: Int)\n}\ninterface Fac {\n    fun make(): Int\n}\ninterface F : (Int) -> Unit\n",
      },
    ],
    [
      "new C# overrides of every sort",
      {
        "B.cs":
          'public class B : A<int> { public override void M(int a) {} public override void G(int t) {} public override int this[int i] => 2; public override int P => 1; public override string ToString() => ""; }\n',
      },
      [],
      {
        "A.cs":
          "public abstract class A { public virtual void M(int a) {} public virtual int this[int i] => 1; public abstract int P { get; } }\npublic class A<T> : A { public virtual void G(T t) {} }\n",
      },
    ],
    [
      "new TypeScript overrides of every sort",
      {
        "b.ts":
          "import { A } from './a'\nexport class B extends A { static override s() {} override m() {} override f = () => {}; override [Symbol.iterator]() {} }\n",
      },
      [],
      {
        "a.ts":
          "export class A { static s() {} m(a: number) {} f = () => {}; constructor(public g: () => void) {} [Symbol.iterator]() {} }\n",
      },
    ],
    [
      "a class with a name that becomes an enum",
      { "S.java": "public enum S { A }\n" },
      [],
      {
        "S.java": 'public class S { public static final S A = new S(); public String name() { return ""; } }\n',
        "B.java": "class B { String f(S s) { return s.name(); } }\n",
      },
    ],
    [
      "Kotlin arguments without a name after one with a name",
      {
        "C.kt":
          "fun f() {\n    B(client = true, 1)\n    Job(a = 1, 2) { }\n    Job(b = 1, a = 2) { }\n    Job(a = 1) { }\n}\n",
      },
      ["C.kt:5 Calls Job without b, but"],
      { "A.kt": "class B(val client: Boolean, val runner: Int)\nclass Job(a: Int, b: Int, c: () -> Unit)\n" },
    ],
    [
      "C# arguments without a name after one with a name",
      { "B.cs": "class B { void F() {\n A.Go(1, b: true, 2, d: 0);\n A.Go(1, b: true, 2);\n} }\n" },
      ["B.cs:3"],
      { "A.cs": "public static class A { public static void Go(int a, bool b, int c, int d) {} }\n" },
    ],
    [
      "a Kotlin method that is named like a function which it calls",
      {
        "p/T.kt":
          'package p\nimport p.Cookie.parse\nimport org.lib.load\nclass T {\n    fun parse() { parse("a") }\n    fun load() { load("a") }\n    fun error() { error("a") }\n    fun append() = buildString { append("a") }\n    fun own() { own(1) }\n}\n',
      },
      ["p/T.kt:9"],
      { "p/A.kt": "package p\nobject Cookie {\n    fun parse(s: String) {}\n}\n" },
    ],
    [
      "imports from a library's package that the project has a file in, and of a generated constant",
      {
        "src/com/shop/web/B.kt":
          "package com.shop.web\nimport androidx.test.ui.Until\nimport com.shop.app.MAPPING_TABLE\nimport com.shop.app.Cart\nclass B\n",
      },
      ["src/com/shop/web/B.kt:4"],
      {
        "src/androidx/test/ui/H.java": "package androidx.test.ui;\npublic class H {}\n",
        "src/com/shop/app/A.java": "package com.shop.app;\npublic class A {}\n",
      },
    ],
    [
      "a lambda's parameter of which only a bound is known",
      {
        "B.java":
          "import java.util.*;\nclass B {\n <T extends Listed> T count(T t) { return t; }\n void f(List<Full> all) { all.stream().map(this::count).forEach(page -> page.fill()); }\n}\n",
      },
      [],
      { "A.java": "import java.util.*;\nclass Listed {}\nclass Full extends Listed { void fill() {} }\n" },
    ],
    [
      "Go's new of a value",
      {
        "b.go":
          'package main\nfunc f(c C, n int) {\n two(new("dark serif"), new(n + 1))\n two(new(c.Name), new(n))\n two(new(len(c.Name)), new(C{Name: "a"}))\n two(new(true), 1)\n new(C).Close()\n}\nfunc g() { two(1, new([]int{1, 2})) }\n',
      },
      ["b.go:7"],
      { "go.mod": "module x\n", "a.go": "package main\ntype C struct{ Name string }\nfunc two(a, b any) {}\n" },
    ],
    [
      "the methods of a string on an enum's constant",
      {
        "b.ts":
          "import { Field } from './a'\nexport const f = (a: Field) => a.startsWith('t') && Field.Title.split('_')\nexport const g = Field.Owner\n",
      },
      ["b.ts:3"],
      { "a.ts": "export enum Field { Title = 'title' }\n" },
    ],
  ]);
});
