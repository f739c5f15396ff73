import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("joins Spring's mappings, with constants and interfaces, in Java and Kotlin", async () => {
  expect(
    await served({
      "Paths.java":
        'class Paths {\n  static final String API = "/api";\n  static final String PETS = API + "/pets";\n}',
      "Pets.java": `@RestController
@RequestMapping(Paths.PETS)
public class Pets implements PetsApi {
  @GetMapping
  List<Pet> list() {}
  // @GetMapping("/old")
  @RequestMapping(value = {"/a", "b"}, method = {RequestMethod.PUT, RequestMethod.POST}, produces = "text/plain")
  @ResponseBody
  public String save(@RequestBody Pet pet) {}
}`,
      "PetsApi.java": 'public interface PetsApi {\n  @DeleteMapping("/{id}")\n  void remove(long id);\n}',
      "Remote.java": '@FeignClient("x")\ninterface Remote {\n  @GetMapping("/remote")\n  String get();\n}',
      "Vets.kt":
        '@RestController\n@RequestMapping("/vets")\nclass Vets(private val repo: Repo) {\n  @GetMapping(path = ["/{id}"])\n  fun show(id: Long) = repo.find(id)\n}',
      "Items.java":
        'import jakarta.ws.rs.GET;\n@Path("items")\nclass Items {\n  @GET @Path("{id}")\n  Item show() {}\n}',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /items/{id} Items.show",
      "GET /api/pets Pets.list",
      "PUT /api/pets/a Pets.save",
      "POST /api/pets/a Pets.save",
      "PUT /api/pets/b Pets.save",
      "POST /api/pets/b Pets.save",
      "DELETE /api/pets/{id} PetsApi.remove",
      "GET /vets/{id} Vets.show",
    ]
  `);
});

test("a controller without a mapping has that of its base class", async () => {
  expect(
    await served({
      "Base.java": '@RequestMapping("/api")\npublic abstract class Base {\n  @GetMapping("/ping")\n  void ping() {}\n}',
      "Pets.java": '@RestController\nclass Pets extends Base {\n  @GetMapping("/pets")\n  void list() {}\n}',
    }),
  ).toEqual(["GET /api/ping Base.ping", "GET /api/pets Pets.list"]);
});

test("applies Spring's path prefixes, keeps closing slashes, and names functional routes", async () => {
  expect(
    await served({
      "src/Config.java": `class Config {
  void configure(PathMatchConfigurer c) { c.addPathPrefix("/api", HandlerTypePredicate.forAnnotation(RestController.class)); }
}`,
      "src/Crud.java": `class Crud<T> {
  @GetMapping("/{id}") T one() {}
}`,
      "src/Orders.java": `@RestController
@RequestMapping("/orders/")
class Orders extends Crud<Order> {
  @GetMapping String all() {}
}`,
      "src/Pages.java": `@Controller
class Pages {
  @GetMapping("/home") String home() {}
}`,
      "src/Own.java": `@V2Controller
class Own {
  @GetMapping("/own") String own() {}
}`,
      "src/Feeds.java": `import org.springframework.web.servlet.function.RouterFunction;
class Feeds {
  RouterFunction<ServerResponse> feeds() { return route().GET("/feed", this::feed).build(); }
}`,
      "other/src/Far.java": `@RestController
class Far {
  @GetMapping("/far") String far() {}
}`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET …/far Far.far",
      "GET /api/orders/{id} Crud.one",
      "…/… (not read) Feeds",
      "GET /api/orders/ Orders.all",
      "GET …/own Own.own",
      "GET /home Pages.home",
    ]
  `);
});
