import { expect, test } from "vitest";
import { outline, resolveAll } from "../../../../test/samples.js";

test("reads types, whatever the conditionals cut through", async () => {
  const text = `
using Acme.Tax;
namespace Acme.Shop;
/// <summary>Holds <see cref="Item"/> objects.</summary>
public class Cart<T>(string name) : Base("value") where T : Item {
    [HttpPost("items")]
    public async Task<int> Add([FromBody] T item, string note = "value") => 1;
    void Check() {}
}
interface IStore {
    void Load()
#if DEFAULTS
    { }
#else
    ;
#endif
}
#if NET
public enum Size { Small = 1 }
#else
file record Legacy(int Id);
#endif
`;
  expect(await outline("Cart.cs", text)).toMatchInlineSnapshot(`
    "doc: "Holds Item objects"
    import Acme.Tax {*}
    provides dotnet:Acme.Shop
    provides dotnet-type:Cart
    provides dotnet-type:IStore
    provides dotnet-type:Size
    3,4-8 +class Cart < Base | class Cart<T>(string name) : Base | Holds Item objects
    5,6 +method Cart.Add | Add(T item, string note = …): Task<int>
    7 -method Cart.Check | Check()
    9-16 +type IStore | interface IStore
    10-12 +method IStore.Load | Load()
    18 +class Size | enum Size
    20 -class Legacy | record Legacy(int Id)
    key Small"
  `);
});

test("takes top-level statements for an entry point", async () => {
  const text = `app.MapGet("/health", () => 1);`;
  expect(await outline("Program.cs", text)).toMatchInlineSnapshot(`
  "entry: true"
`);
});

test("resolves namespaces to directories", async () => {
  const files = {
    "Tax/Rate.cs": "namespace Acme { namespace Tax { class Rate {} } }",
    "App.cs": "using System.IO; using Acme.Tax; using static Acme.Tax.Rate; using Newtonsoft.Json;",
  };
  expect(await resolveAll("App.cs", files)).toEqual({
    "System.IO": "",
    "Acme.Tax": "Tax/",
    "Acme.Tax.Rate": "Tax/",
    "Newtonsoft.Json": "package Newtonsoft",
  });
});
