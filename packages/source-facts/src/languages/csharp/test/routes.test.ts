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
