import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("follows gin's groups into other packages", async () => {
  expect(
    await served({
      "go.mod": "module example.com/shop\n",
      "main.go": `package main
import "example.com/shop/users"
func main() {
	r := gin.Default()
	v1 := r.Group("/v1")
	{
		v1.GET("/ping", auth(), ping)
		h := users.NewHandler(db)
		h.Register(v1.Group("users"))
	}
	client.Get("/other", &result)
}`,
      "users/users.go":
        'package users\nfunc (h *Handler) Register(g *gin.RouterGroup) {\n\tg.POST("", h.Create)\n\tmore(g)\n}',
      "users/more.go": 'package users\nfunc more(g *gin.RouterGroup) { g.DELETE("/:id", remove) }',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /v1/ping ping",
      "DELETE /v1/users/:id remove",
      "POST /v1/users Handler.Create",
    ]
  `);
});

test("joins chi's routes and mounts, and the standard multiplexer", async () => {
  expect(
    await served({
      "main.go": `package main
func main() {
	r := chi.NewRouter()
	r.Route("/parcels", func(r chi.Router) {
		r.With(paged).Get("/", list)
		r.Group(func(r chi.Router) { r.Put("/{id}", save) })
	})
	r.Mount("/admin", admin())
	mux := http.NewServeMux()
	mux.HandleFunc("GET /health", health)
	mux.Handle("/api/", http.StripPrefix("/api", r))
	server := &http.Server{Handler: mux}
}`,
      "admin.go":
        'package main\nfunc admin() http.Handler {\n\tr := chi.NewRouter()\n\tr.Get("/stats", stats)\n\treturn r\n}',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/admin/stats stats",
      "GET /api/parcels list",
      "PUT /api/parcels/{id} save",
      "GET /health health",
    ]
  `);
});

test("joins paths as Echo does, and names handlers by their types", async () => {
  expect(
    await served({
      "routes.go": `package routes
import "github.com/labstack/echo/v4"
func Register(e *echo.Echo, users *Users) {
	g := e.Group("/parcel")
	h := &Parcels{}
	g.GET("s", h.ReadAll, auth)
	g.GET("s/", users.List)
	g.GET("/metrics", wrap(handlerFor(x, Options{})))
	g.GET("/a", guard(a, b))
	g.GET("/b", serve(db))
	g.Add("PUT", "/c", guard(save), auth)
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /parcels Parcels.ReadAll",
      "GET /parcels/ Users.List",
      "GET /parcel/metrics handlerFor",
      "GET /parcel/a",
      "GET /parcel/b serve",
      "PUT /parcel/c save",
    ]
  `);
});

test("a multiplexer sees the whole path wherever it is mounted", async () => {
  expect(
    await served({
      "main.go": `package main
func main() {
	r := chi.NewRouter()
	stripped, whole := http.NewServeMux(), http.NewServeMux()
	stripped.HandleFunc("GET /a", a)
	whole.HandleFunc("GET /v2/b", b)
	r.Mount("/v1", http.StripPrefix("/v1", stripped))
	r.Mount("/v2", whole)
	r.Mount("/debug", middleware.Profiler())
	r.Get("/c/", c)
	http.ListenAndServe(":80", withLogging(r))
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /v1/a a",
      "GET /v2/b b",
      "/debug/… (not read) middleware.Profiler",
      "GET /c/ c",
    ]
  `);
});

test("reads Huma's operations through its adapters and groups", async () => {
  expect(
    await served({
      "main.go": `package main
import "github.com/danielgtaylor/huma/v2"
func main() {
	mux := http.NewServeMux()
	api := humago.NewWithPrefix(mux, "/api", config)
	huma.Get(api, "/ping", ping)
	parcels(huma.NewGroup(api, "/v1"))
	http.ListenAndServe(":80", mux)
}`,
      "parcels.go": `package main
func parcels(api huma.API) {
	huma.Register(api, huma.Operation{Method: http.MethodPut, Path: "/parcels/{id}"}, save)
	versioned(api, huma.Operation{Method: "GET", Path: "/boxes"}, list)
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/ping ping",
      "PUT /api/v1/parcels/{id} save",
      "GET /boxes (partial) list",
    ]
  `);
});

test("follows a router through a package's list of functions", async () => {
  const head = 'package api\nimport "github.com/danielgtaylor/huma/v2"\n';
  expect(
    await served({
      "go.mod": "module example.com/shop\n",
      "api/all.go": `${head}import "net/http"
var parts []func(huma.API)
func Add(part func(huma.API)) { parts = append(parts, part) }
func Serve() {
	mux := http.NewServeMux()
	defer http.ListenAndServe(":80", mux)
	api := huma.NewGroup(humago.New(mux, config), "/v3")
	for _, part := range parts { part(api) }
}`,
      "api/parcels.go": `${head}func init() { Add(parcels); Ignore(boxes) }
func parcels(api huma.API) { huma.Get(api, "/parcels", list) }
func boxes(api huma.API) { huma.Get(api, "/boxes", list) }`,
    }),
  ).toEqual(["GET /v3/parcels list", "GET /boxes (partial) list"]);
});
