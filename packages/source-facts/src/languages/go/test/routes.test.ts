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
