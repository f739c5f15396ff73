import { expect, test } from "vitest";
import { served } from "./served-routes.js";

/** Each has two routes below `/api`, and brackets, quotes and annotations in strings and comments around them. */
const CONTROLLERS: Readonly<Record<string, string>> = {
  "Api.java": `@RestController @RequestMapping(Api.BASE)
public class Api {
  static final String ROOT = "/", BASE = ROOT + "api";
  @Operation(description = """
    Says "hello :) }
    @GetMapping("/no")
    """)
  @GetMapping(/* ) */ "/one")
  public <T> T one() { String BASE = "/no"; return '}'; }
  @org.web.GetMapping(path = {"/t" + "wo"}) public void two() {}
}`,
  "Api.kt": `package shop

@RestController
@RequestMapping("\${Api.ROOT}api")
open class Api {
  @Operation(description = """:) } "
    @GetMapping("/no")""")
  @GetMapping("/one")
  fun one() = "\${listOf("}")}"
  @RequestMapping(value = arrayOf("\${ROOT}two"), method = [RequestMethod.GET])
  fun two() {}
  companion object { const val ROOT = "/" }
}

@Service
class Other`,
  "Plain.kt": `package shop
const val BASE = "api"

@RestController
@RequestMapping("/$BASE")
class Api {
  @GetMapping("/one")
  fun one() = 1
  @GetMapping("/two")
  fun two() = 2
}
@Repository("b")
interface Store {
  fun all()
}`,
  "Api.scala": `@RestController
@RequestMapping(Array("/api"))
class Api {
  final val Two = "/two"
  @Doc(""":) }""") @GetMapping(value = Array("/one"))
  def one(): String = ""
  @GetMapping(Array(Two)) def two() = 2
}`,
  "Api.cs": `[ApiController] [Route(Base)]
public class Api : ControllerBase {
  const string Base = "api", Tw = "tw";
  [Doc(@"C:\\"), Doc("""
    :) ] } [HttpGet("no")]
    """)]
  [HttpGet(nameof(one), Name = "x")] public int one() => 1;
  [HttpGet(template: $"{Tw}o")] public int two() => 2;
}`,
  "Api.php": `<?php
#[Route(self::BASE)]
class Api {
  const BASE = '/api';
  #[Doc(<<<TEXT
    it's :) ] }
    TEXT), Route('/one', methods: 'GET')]
  public function one() {}
  # A comment with a }
  #[Route(path: '/t' . 'wo', methods: [Request::METHOD_GET])]
  public function two() {}
}`,
  "api.ts": `enum Paths { Base = "api" }
const TW = "tw";
@Controller(Paths.Base)
export class Api {
  @Matches(/[)'}]/) @Get("one") one() { return \`\${\`}\`}\`; }
  @Get(\`\${TW}o\`) async *two() {}
}`,
};

test.each(Object.entries(CONTROLLERS))("no string or comment changes the routes of %s", async (path, text) => {
  expect(await served({ [path]: text })).toEqual(["GET /api/one Api.one", "GET /api/two Api.two"]);
});

test("a Rust attribute is found past comments and other attributes", async () => {
  const text =
    '#[doc = r#"") ]"#]\n#[actix_web::get("/one", wrap = "a")]\n// )\n#[inline]\npub async fn one<\'a>(a: &\'a str) {}';
  expect(await served({ "api.rs": text })).toEqual(["GET /one (partial) one"]);
});

test("each class of a file has its own constants, and a property of the settings is unknown", async () => {
  const controller = (name: string, path: string) =>
    `@RestController class ${name} { static final String P = ${path}, Q = P; @GetMapping(P) void get() {} }\n`;
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Spring's syntax
  const text = controller("A", '"/a"') + controller("B", '"/${b.base}/b"') + controller("C", 'Q + "/c"');
  expect(await served({ "A.java": text })).toMatchInlineSnapshot(`
    [
      "GET /a A.get",
      "GET …/b B.get",
      "GET …/c C.get",
    ]
  `);
});

test.each(["int a = ;", "if (a) {", 'call("a";', "foo bar baz ) ("])(
  "routes keep their prefix past `%s`",
  async (fault) => {
    const methods = `@GetMapping("/one")\n  public void one() {\n    ${fault}\n  }\n  @GetMapping("/two")\n  public void two() {}`;
    const java = `@RestController\n@RequestMapping("/api")\npublic class Api {\n  ${methods}\n}`;
    const csharp = `[Route("api")]\npublic class Api : Controller {\n  ${methods.replace(/@GetMapping\("\/(\w+)"\)/g, '[HttpGet("$1")]')}\n}`;
    const routes = ["GET /api/one Api.one", "GET /api/two Api.two"];
    expect([await served({ "Api.java": java }), await served({ "Api.cs": csharp })]).toEqual([routes, routes]);
  },
);
