import { formatReferences } from "@project-map/retrieval";
import { makeRepo } from "@project-map/test-support";
import { expect, test } from "vitest";
import { refs } from "../src/index.js";

type Files = Record<string, string>;

const express = (...routes: string[]): string =>
  `const app = require("express")();\n${routes.map((route) => `app.${route};\n`).join("")}app.listen(80);\n`;

const SERVER = express(
  'get("/api/carts", () => {})',
  'get("/api/carts/:id", () => {})',
  'put("/api/carts/:id", () => {})',
  'post("/api/carts/:id/merge", () => {})',
);

/** Each request as `path:line`, with a `?` where it is not certain. */
async function requestsTo(name: string, files: Files): Promise<string[]> {
  const { uses } = await refs({ cwd: makeRepo({ "server.js": SERVER, ...files }), name });
  return uses.map(({ path, line, certain }) => `${path}:${line}${certain ? "" : "?"}`);
}

/** The lines that end in a comment with `sure` or `maybe`. */
function marked(files: Files): string[] {
  const lines = (mark: string, sign: string): string[] =>
    Object.keys(files)
      .sort()
      .flatMap((path) =>
        (files[path] ?? "")
          .split("\n")
          .flatMap((line, at) => (line.endsWith(` ${mark}`) ? [`${path}:${at + 1}${sign}`] : [])),
      );
  return [...lines("sure", ""), ...lines("maybe", "?")];
}

const js = (text: string): string => text.replaceAll("#{", "${").replaceAll("´", "`");

const MERGES: Record<string, Files> = {
  "constants and sums": {
    "web/paths.ts": 'export const API = "/api";\nexport const MERGE = "merge";\nexport const CARTS = API + "/carts";\n',
    "web/client.ts": js(`import { CARTS, MERGE } from "./paths";
export const a = (id) => http.post(´#{CARTS}/#{id}/#{MERGE}´); // sure
export const b = (id) => fetch(CARTS + "/" + id + "/merge?all=1", { method: "POST" }); // sure
export const c = (id) => fetch([CARTS, id, "merge"].join("/"), { method: "POST" }); // sure
export const d = (id) => axios({ method: "post", url: ´#{CARTS}/#{id}/merge´ }); // sure
export const e = (id) => fetch(CARTS + "/" + id + "/merge");
export const f = (id) => http.post(baseUrl + "carts/" + id + "/merge"); // maybe
export function g(id) {
  let url = CARTS;
  url += ´/#{id}/merge´;
  return http.post(url); // sure
}`),
  },
  "a table of routes in another file": {
    "web/routes.ts": js("export const routes = { fuse: (id: string) => ´/api/carts/#{id}/merge´ };\n"),
    "web/client.ts": 'import { routes } from "./routes";\nexport const a = (id) => http.post(routes.fuse(id)); // sure',
  },
  "a base class's helper": {
    "web/base.ts": js(`export abstract class Base {
  protected root = "/api/";
  protected resource: string;
  protected urlFor(id: number = null, action: string = null): string {
    let url = ´#{this.root}#{this.resource}/´;
    if (id !== null) url += ´#{id}/´;
    if (action) url += ´#{action}/´;
    return url;
  }
}`),
    "web/carts.ts": `import { Base } from "./base";
export class Carts extends Base {
  constructor() { super(); this.resource = "carts"; }
  merge(id: number) { return this.http.post(this.urlFor(id, "merge")); } // sure
  add() { return this.http.post(this.urlFor()); }
}`,
  },
  "URLs that a class hands to its base": {
    "web/base.ts": `export class Base {
  paths = { save: "" };
  constructor(paths) { Object.assign(this.paths, paths); }
  send(url: string) { return this.http.post(url); }
  save() { return this.send(this.paths.save); }
}`,
    "web/carts.ts": `import { Base } from "./base";
export class Carts extends Base {
  constructor() {
    super({
      save: "/api/carts/{id}/merge", // sure
    });
  }
}`,
  },
  "a client's base URL, and a wrapper": {
    "web/http.js": js(`export const own = axios.create({ baseURL: "/api" });
export const other = axios.create({ baseURL: "https://pay.example.org/api" });
export const submit = (path) => fetch(´/api#{path}´, { method: "POST" });`),
    "web/Cart.vue": `<script setup>
import { other, own, submit } from "./http.js";
own.post("/carts/7/merge"); // sure
other.post("/carts/7/merge");
submit("/carts/7/merge"); // sure
</script>`,
  },
  "a generated client": {
    "web/api.ts": js(`export function merge(id: string) {
  const localPath = ´/api/carts/{id}/merge´.replace("{id}", encodeURIComponent(id)); // sure
  return { url: toPath(localPath), options: { method: "POST" } };
}`),
  },
  "what is no request": {
    "web/app.js": `page.goto("/api/carts/7/merge");
router.push("/api/carts/7/merge");
export const table = [{ path: "/api/carts/:id/merge", component: Cart }];
axios.post("https://pay.example.org/api/carts/7/merge");
if (location.pathname === "/api/carts/7/merge") stop();
http.post("/api/carts/:id/merge", () => mocked());
// axios.post("/api/carts/7/merge")`,
    "openapi.yaml": 'openapi: 3.0.0\npaths:\n  "/api/carts/{id}/merge":\n    post: {}\n',
  },
  markup: {
    "templates/cart.html": `<form method="post" action="/api/carts/{{ cart.id }}/merge"> sure
<a href="/api/carts/7/merge">Not a POST</a>
<button hx-post="/api/carts/7/merge"> sure`,
  },
  Python: {
    "client.py": `BASE = "http://localhost:8000/api"
class Resource:
    def __init__(self, name):
        self.name = name
    def url(self, id, action):
        return f"{BASE}/{self.name}/{id}/{action}"
class Carts(Resource):
    def __init__(self):
        super().__init__("carts")
    def merge(self, id):
        return requests.post(self.url(id, "merge")) # sure
def more(id):
    requests.post(BASE + "/carts/%s/merge" % id) # sure
    requests.request("POST", "{}/carts/{id}/merge".format(BASE, id=id)) # sure
    url = BASE + "/carts"
    requests.get(url)
    url = BASE + "/carts/7"
    url += f"/{'merge'}"
    requests.post(url) # sure`,
  },
  Go: {
    "client.go": `package shop
const base = "/api/carts"
func merge(c *Client, id string) {
	http.NewRequest(http.MethodPost, fmt.Sprintf("%s/%s/merge", base, id), nil) // sure
	c.Post(ctx, base+"/"+id+"/merge") // sure
	http.NewRequest("GET", base+"/"+id+"/merge", nil)
}`,
  },
  Java: {
    "Carts.java": `class Carts {
  static final String BASE = "/api/carts";
  void merge(String id) {
    rest.postForEntity(BASE + "/" + id + "/merge", null, Void.class); // sure
    web.post().uri(String.format("%s/%s/merge", BASE, id)); // sure
  }
}
@FeignClient(name = "shop", path = "/api")
interface Shop {
  @PostMapping("/carts/{id}/merge") // sure
  void merge(String id);
}`,
  },
  Kotlin: {
    "Carts.kt": js(`const val BASE = "/api"
open class Resource(val name: String) {
  fun url(id: Int) = "$BASE/#{name}/$id"
}
class Carts : Resource("carts") {
  fun merge(id: Int) = client.post(url(id) + "/merge") // sure
}
interface Shop {
  @POST("api/carts/{id}/merge") // sure
  fun merge(id: Int)
}`),
  },
  "C#": {
    "Carts.cs": `class Carts {
  const string Base = "/api/carts";
  void Merge(int id) {
    http.PostAsync($"{Base}/{id}/merge", null); // sure
    new HttpRequestMessage(HttpMethod.Post, Base + "/" + id + "/merge"); // sure
  }
}`,
  },
  PHP: {
    "Carts.php": `<?php
class Carts {
  const BASE = '/api';
  private $name = 'carts';
  function merge($id) {
    $this->client->post(self::BASE . "/{$this->name}/$id/merge"); // sure
    $this->client->request('POST', sprintf('%s/carts/%d/merge', self::BASE, $id)); // sure
  }
}`,
  },
  Ruby: {
    "carts.rb": `class Carts
  BASE = "/api"
  def root
    BASE + "/carts"
  end
  def merge(id)
    client.post("#{root}/#{id}/merge") # sure
  end
end`,
  },
  Dart: {
    "carts.dart": js(`const base = '/api';
const carts = base + '/carts';
void merge(Cart cart) {
  http.post(Uri.parse('$carts/#{cart.id}/merge')); // sure
}`),
  },
  Swift: {
    "Carts.swift": `let base = "/api"
let carts = base + "/carts"
func merge(id: Int) {
  AF.request("\\(carts)/\\(id)/merge", method: .post) // sure
}`,
  },
  Rust: {
    "src/lib.rs": `const BASE: &str = "/api";
fn merge(client: Client, id: u32) {
    client.post(format!("{BASE}/{}/{id}/merge", "carts")); // sure
}`,
  },
};

test.each(Object.entries(MERGES))("the requests in %s", async (_, files) => {
  expect(await requestsTo("POST /api/carts/7/merge", files)).toEqual(marked(files));
});

test("a request whose verb is not known is not certain where the path has several", async () => {
  const files = {
    "client.js": 'fetch("/api/carts/7", options); // maybe\nfetch("/api/carts/7", { method: "PUT" }); // sure',
  };
  expect(await requestsTo("PUT /api/carts/7", files)).toEqual(marked(files));
});

test("a map's key is no path", async () => {
  expect(await requestsTo("GET /api/carts", { "client.js": 'cache.get("carts");\nhttp.get("carts");' })).toEqual([
    "client.js:2?",
  ]);
});

async function answer(files: Files, name: string): Promise<string[]> {
  return formatReferences(await refs({ cwd: makeRepo(files), name })).split("\n");
}

const DJANGO = {
  "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
  "shop/urls.py": `from . import views
urlpatterns = [
  path("carts/<slug:name>/", views.named),
  path("carts/<int:id>/", views.numbered),
  path("carts/new/", views.blank),
  path("carts/new", views.bare),
]`,
  "shop/views.py": ["named", "numbered", "blank", "bare"].map((name) => `def ${name}(request): ...\n`).join(""),
};

test.each([
  ["/carts/7/", "numbered"],
  ["/carts/7", "numbered"],
  ["/carts/red/", "named"],
  ["/carts/new/", "blank"],
  ["/carts/new", "bare"],
])("%s leads to %s", async (name, handler) => {
  expect((await refs({ cwd: makeRepo(DJANGO), name })).definitions.map((each) => each.name)).toEqual([handler]);
});

test("a handler is what the route's line refers to, and not a namesake", async () => {
  const files = {
    "server.js": `import { show as showCart } from "./carts.js";\n${express('get("/carts/:id", showCart)')}function mount(make) {\n  app.get("/boxes/:id", make);\n}\n`,
    "carts.js": "export function show() {}\n",
    "other.js": "export function showCart() {}\nexport function make() {}\n",
  };
  const handlersOf = async (name: string) =>
    (await refs({ cwd: makeRepo(files), name })).definitions.map(({ path }) => path);
  expect(await handlersOf("/carts/7")).toEqual(["carts.js"]);
  expect(await handlersOf("/boxes/7")).toEqual([]);
});

test("an inline handler is its own lines", async () => {
  expect(await answer({ "server.js": express('get("/carts", guard, () => {\n  list();\n})') }, "/carts")).toEqual([
    "/carts: 1 route.",
    "GET /carts server.js:2",
    "server.js:2-4 function (inline handler)",
  ]);
});

test("a URL that no route serves gets its other verbs, or the routes that end as it does", async () => {
  expect((await answer({ "server.js": SERVER }, "DELETE /api/carts/7")).slice(1)).toEqual([
    "Its path is served with other verbs:",
    " GET /api/carts/:id server.js:3",
    " PUT /api/carts/:id server.js:4",
  ]);
  expect((await answer({ "server.js": SERVER }, "/shop/v2/carts/7/merge")).slice(1)).toEqual([
    "Routes that end as it does:",
    " POST /api/carts/:id/merge server.js:5",
  ]);
});

test("an OpenAPI file stands in for a route that was not read, and for no other", async () => {
  const paths = "  /carts/{id}:\n    get: {}\n  /boxes/{id}:\n    get:\n      operationId: showBox\n";
  const files = {
    "server.js": SERVER,
    "openapi.yaml": `openapi: 3.0.0\nservers:\n  - url: https://shop.example/api\npaths:\n${paths}`,
    "handlers/boxes.js": "export function showBox() {}\n",
    "web/client.js": 'export const showBox = () => fetch("/api/boxes/7");\n',
  };
  expect(await answer(files, "GET /api/boxes/7")).toEqual([
    "GET /api/boxes/7: 1 route, 1 request.",
    "GET /api/boxes/{id} showBox openapi.yaml:8 (from this OpenAPI file; its route was not read)",
    "handlers/boxes.js:1 function showBox()",
    "",
    "Requests:",
    "web/client.js",
    ' 1 in showBox: export const showBox = () => fetch("/api/boxes/7");',
  ]);
  expect((await refs({ cwd: makeRepo(files), name: "GET /api/carts/7" })).routes?.map(({ path }) => path)).toEqual([
    "server.js",
  ]);
});

test("a URL below a router that was not read names it, and is not given to a route with an unknown prefix", async () => {
  const files = {
    "shop/settings.py": 'ROOT_URLCONF = "shop.urls"\n',
    "shop/urls.py": `from . import views
inner = [path("carts/", views.page), path("api/", include("foreign.urls"))]
urlpatterns = [path(settings.BASE, include(inner))]`,
    "shop/views.py": "def page(request): ...\n",
  };
  expect((await answer(files, "/api/carts/")).slice(1)).toEqual([
    "It may be served by a router that was not read:",
    " …api/… (not read) foreign.urls shop/urls.py:2",
    "Routes that end as it does:",
    " …carts/ views.page shop/urls.py:2",
  ]);
});

test("a PHP controller's method is found through its class", async () => {
  const files = {
    "routes/web.php": "<?php\nuse App\\Carts;\nRoute::get('/carts/{id}', [Carts::class, 'show']);\n",
    "app/Carts.php": "<?php\nnamespace App;\nclass Carts {\n  function show() {}\n}\n",
    "app/Boxes.php": "<?php\nnamespace App;\nclass Boxes {\n  function show() {}\n}\n",
  };
  const { definitions } = await refs({ cwd: makeRepo(files), name: "/carts/7" });
  expect(definitions.map(({ path, line }) => `${path}:${line}`)).toEqual(["app/Carts.php:4"]);
});

test("helpers that call each other without end give an answer", async () => {
  const helpers = Array.from(
    { length: 30 },
    (_, at) => `function f${at}(url) { f${(at + 1) % 30}(url + "/a"); return f${(at + 2) % 30}(url) + f${at}(url); }`,
  );
  const files = { "client.js": `${helpers.join("\n")}\nf0("/x/y");\nhttp.get("/api/carts"); // sure` };
  expect(await requestsTo("GET /api/carts", files)).toEqual(marked(files));
});
