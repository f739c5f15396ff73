import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("fills in a controller's inherited template", async () => {
  expect(
    await served({
      "Base.cs": '[ApiController, Route("api/[controller]")]\npublic abstract class Base : ControllerBase {}',
      "Web/Items.cs": `public class ItemsController : Base
{
    [HttpGet]
    [HttpHead("{id:int}", Name = "Head")]
    public async Task<ActionResult<Item>> List([FromQuery] int page) {}
    [HttpPost("~/import")]
    public void Import() {}
    [HttpPut, Route("[action]")]
    public void SaveAsync() {}
}`,
      "Web/Home.cs": "public class HomeController : Controller\n{\n    [HttpPost]\n    public void Login() {}\n}",
    }),
  ).toMatchInlineSnapshot(`
    [
      "POST …/Home/Login HomeController.Login",
      "GET /api/Items ItemsController.List",
      "HEAD /api/Items/{id:int} ItemsController.List",
      "POST /import ItemsController.Import",
      "PUT /api/Items/Save ItemsController.SaveAsync",
    ]
  `);
});

test("follows minimal APIs into extension methods", async () => {
  expect(
    await served({
      "Program.cs": `var builder = WebApplication.CreateBuilder(args);
var app = builder.Build();
app.MapGet("/", () => "Hello");
app.MapGroup("/api").RequireAuthorization().MapTodos();`,
      "Todos/Api.cs": `public static class Api {
    public static void MapTodos(this IEndpointRouteBuilder routes) {
        var group = routes.MapGroup("todos");
        group.MapDelete("/{id}", Remove).WithName("x");
    }
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /",
      "DELETE /api/todos/{id} Remove",
    ]
  `);
});

test("a base class's actions are served by the controllers that inherit them", async () => {
  expect(
    await served({
      "Crud.cs": `[Route("api/[controller]")]
public class CrudController<T> : ControllerBase {
  [HttpGet("{id}")] public T One(int id) {}
  [HttpGet("[action]"), ActionName("All")] public T List() {}
  [NonAction, HttpGet("x")] public T Helper() {}
}`,
      "Books.cs": `public class BooksController : CrudController<Book> { }`,
      "Pens.cs": `[Route("v2/pens")]
public class PensController : CrudController<Pen> { }`,
      "Site.cs": `public class SiteController : Controller {}
public class HomeController : SiteController { [HttpPost] public void Login() {} }`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/Books/{id} CrudController.One",
      "GET /v2/pens/{id} CrudController.One",
      "GET /api/Books/All CrudController.List",
      "GET /v2/pens/All CrudController.List",
      "POST …/Home/Login HomeController.Login",
    ]
  `);
});

test("a convention that rewrites templates makes every controller's routes partial", async () => {
  expect(
    await served({
      "Program.cs": `options.Conventions.Add(new RouteTokenTransformerConvention(new Slugs()));`,
      "A.cs": `[Route("[controller]")]
public class LineItemsController : ControllerBase { [HttpGet] public void List() {} }`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /LineItems (partial) LineItemsController.List",
    ]
  `);
});
