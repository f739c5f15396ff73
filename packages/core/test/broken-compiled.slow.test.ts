import { describe } from "vitest";
import { itBreaks } from "./support/broken.js";

describe("Go", () => {
  const TAX = "tax/tax.go";
  const files = {
    "go.mod": "module example.com/shop\n\ngo 1.22\n",
    [TAX]:
      "package tax\n\ntype Rule struct {\n\tLand string\n}\n\nfunc On(amount int) int { return max(amount) }\n\nfunc (r Rule) Rate() int { return 1 }\n",
    "tax/max.go": "package tax\n\nfunc max(a int) int { return a }\n\nfunc half() int { return On(1) }\n",
    "store/store.go": "package store\n\ntype Store interface {\n\tLoad(id int) string\n}\n",
    "store/disk.go":
      'package store\n\ntype Disk struct{}\n\nfunc (d *Disk) Load(id int) string { return "" }\n\nfunc Open() Store { return &Disk{} }\n',
    "store/note.go": 'package store\n\ntype Note struct{}\n\nfunc (n Note) Load(id int) string { return "" }\n',
    "main.go":
      'package main\n\nimport (\n\t"example.com/shop/tax"\n)\n\nfunc main() {\n\ttax.On(1)\n\tr := tax.Rule{Land: "se"}\n\tr.Rate()\n}\n',
  };
  const adding = (code) => ({ "main.go": ["\tr.Rate()\n", `\tr.Rate()\n\t${code}\n`] });
  itBreaks(files, [
    [
      "a new parameter",
      { [TAX]: ["(amount int)", "(amount, year int)"] },
      ["main.go:8 Calls On with 1 argument", "tax/max.go:5 Calls On"],
    ],
    ["a variadic parameter", { [TAX]: ["(amount int)", "(amount int, years ...int)"] }, []],
    ["a renamed function", { [TAX]: ["func On", "func Of"] }, ["main.go:8 Uses On", "tax/max.go:5 Uses On"]],
    [
      "a renamed field and method",
      { [TAX]: files[TAX].replace("Land", "Country").replace("Rate", "Level") },
      ["main.go:9 Uses Rule.Land", "main.go:10 Uses Rule.Rate"],
    ],
    ["a stand-in for a built-in function", { "tax/max.go": ["func max(a int) int { return a }", ""] }, []],
    [
      "a deleted package",
      { [TAX]: null, "tax/max.go": null },
      ["main.go:4 Imports example.com/shop/tax, but tax/ is gone."],
    ],
    [
      "a new import of no package",
      { "main.go": ['tax"\n', 'tax"\n\t"example.com/shop/vat"\n'] },
      ["main.go:5 Imports example.com/shop/vat, which does not exist."],
    ],
    [
      "new uses of what is not declared",
      adding("tax.Off()\n\tr.Year = 1\n\thelp()"),
      ["main.go:11 Uses Off", "main.go:12 Uses Year", "main.go:13 Uses help"],
    ],
    [
      "syntax that the grammar does not know, which silences its own function only",
      adding("for let each of r {\n\t\ttax.On(each)\n\t}\n\ttax.On(year => year, 2)\n}\n\nfunc next() {\n\ttax.Off()"),
      ["main.go:18 Uses Off"],
    ],
    [
      "a new use of what may be generated",
      adding("tax.Off()"),
      [],
      { "tax/gen.go": "package tax\n\n//go:generate stringer\n" },
    ],
    [
      "an interface's new method",
      { "store/store.go": ["}", "\tSave(id int)\n}"] },
      ["store/disk.go:3 Disk lacks Save"],
    ],
  ]);
});

describe("Java", () => {
  const [TAX, LEVY, BILL] = ["money/Tax", "money/Levy", "Bill"].map((name) => `src/main/java/shop/${name}.java`);
  const files = {
    [LEVY]: "package shop.money;\n\npublic interface Levy {\n  int on(int net);\n}\n",
    [TAX]:
      "package shop.money;\n\npublic class Tax implements Levy, Comparable<Tax> {\n  private String land;\n  public Tax(String land) {}\n  public int on(int net) { return rate(); }\n  public int rate() { return 1; }\n}\n",
    [BILL]:
      'package shop;\n\nimport shop.money.Tax;\n\nclass Bill {\n  int total() {\n    Tax tax = new Tax("se");\n    return tax.rate();\n  }\n}\n',
  };
  itBreaks(files, [
    [
      "a new parameter",
      { [TAX]: ["int rate()", "int rate(int year)"] },
      [`${BILL}:8 Calls rate without year`, `${TAX}:6 Calls rate`],
    ],
    [
      "an overload",
      { [TAX]: ["  public int rate()", "  public int rate(int year) { return 2; }\n  public int rate()"] },
      [],
    ],
    ["a constructor's new parameter", { [TAX]: ["(String land)", "(String land, int year)"] }, [`${BILL}:7 Calls Tax`]],
    [
      "a constructor that Lombok now writes",
      { [TAX]: files[TAX].replace("(String land)", "()").replace("public class", "@AllArgsConstructor\npublic class") },
      [],
    ],
    [
      "a renamed method",
      { [TAX]: files[TAX].replace(", Comparable<Tax>", "").replaceAll("rate", "level") },
      [`${BILL}:8 Uses Tax.rate`],
    ],
    ["a deleted class", { [TAX]: null }, [`${BILL}:3 Imports shop.money.Tax, but ${TAX} is gone.`]],
    [
      "new imports",
      { [BILL]: ["Tax;\n", "Tax;\nimport shop.money.Duty;\nimport shop.money.R;\nimport shop.money.QTax;\n"] },
      [`${BILL}:4 Imports shop.money.Duty`],
    ],
    ["an interface's new method", { [LEVY]: ["}", "  String label();\n}"] }, [`${TAX}:3 Tax lacks`]],
    [
      "an interface's new parameter",
      { [LEVY]: ["int net", "int net, int year"] },
      [`${TAX}:6 Tax.on has other parameters`],
    ],
    [
      "an interface's default method",
      { [LEVY]: ["}", '  default String label() { return ""; }\n  String getLand();\n}'] },
      [],
    ],
    [
      "a class with a base from a library",
      { [LEVY]: ["}", "  void finish();\n}"], [TAX]: ["implements", "extends Activity implements"] },
      [],
    ],
  ]);
});

describe("Kotlin", () => {
  const [TAX, BILL] = ["src/main/kotlin/Tax.kt", "src/main/kotlin/Bill.kt"];
  const files = {
    [TAX]:
      "package shop\n\ninterface Levy {\n    fun on(net: Int): Int\n}\n\nclass Tax(val land: String) {\n    fun rate(year: Int, then: () -> Unit): Int = 1\n}\n",
    [BILL]:
      'package shop\n\nclass Bill : Levy {\n    override fun on(net: Int): Int {\n        return Tax(land = "se").rate(1) { }\n    }\n}\n',
  };
  itBreaks(files, [
    ["a renamed parameter", { [TAX]: ["val land", "val country"] }, [`${BILL}:5 Calls Tax with the unknown name land`]],
    ["a default before a closing lambda", { [TAX]: ["year: Int,", "year: Int, exact: Boolean = true,"] }, []],
    [
      "a parameter before a closing lambda",
      { [TAX]: ["year: Int,", "year: Int, exact: Boolean,"] },
      [`${BILL}:5 Calls rate`],
    ],
    [
      "a method that is now an extension",
      {
        [TAX]: [
          "    fun rate(year: Int, then: () -> Unit): Int = 1\n}",
          "}\n\nfun Tax.rate(year: Int, then: () -> Unit): Int = 1",
        ],
      },
      [],
    ],
    [
      "an interface's new method",
      { [TAX]: ["Int\n}\n\nclass", "Int\n    fun label(): String\n}\n\nclass"] },
      [`${BILL}:3 Bill lacks`],
    ],
  ]);
});

describe("C#", () => {
  const files = {
    "Tax.cs":
      "namespace Shop;\n\npublic interface ILevy\n{\n    int On(int net);\n}\n\npublic class Rule\n{\n    public string Land { get; set; }\n}\n",
    "Bill.cs":
      'namespace Shop;\n\npublic sealed class Bill : ILevy, IDisposable\n{\n    public int On(int net) => 1;\n    public int Total(ILevy levy) => levy.On(1);\n    public Rule Make() => new Rule { Land = "se" };\n}\n',
  };
  itBreaks(files, [
    [
      "an interface's new parameter",
      { "Tax.cs": ["int net", "int net, int year"] },
      ["Bill.cs:5 Bill.On has other parameters", "Bill.cs:6 Calls On"],
    ],
    ["a renamed property", { "Tax.cs": ["Land", "Country"] }, ["Bill.cs:7 Uses Rule.Land"]],
    ["a renamed class", { "Tax.cs": ["class Rule", "class Law"] }, ["Bill.cs:7 Uses Rule"]],
    [
      "a new use of a property that is not there",
      { "Bill.cs": ["levy.On(1)", "Make().Year"] },
      ["Bill.cs:6 Uses Year"],
    ],
    [
      "a new call of a method that nothing has",
      { "Bill.cs": ["levy.On(1)", "levy.RoundedOn(1)"] },
      ["Bill.cs:6 Uses RoundedOn"],
    ],
    [
      "a new call of what a new import may add",
      { "Bill.cs": `using Mapster;\n${files["Bill.cs"].replace("levy.On(1)", "levy.Adapt()")}` },
      [],
    ],
    [
      "a partial class",
      { "Tax.cs": files["Tax.cs"].replace("class Rule", "partial class Rule").replace("Land", "Country") },
      [],
    ],
  ]);
});

describe("Rust", () => {
  const TAX = "src/tax.rs";
  const files = {
    "Cargo.toml": '[package]\nname = "shop"\n',
    "src/lib.rs": "mod bill;\nmod tax;\n",
    [TAX]:
      "pub trait Levy {\n    fn name(&self) -> u8;\n}\n\npub struct Rule;\n\nimpl Rule {\n    pub fn rate(&self, year: u8) -> u8 { year }\n}\n\npub fn on(net: u8) -> u8 { net }\n",
    "src/bill.rs":
      "use crate::tax::{on, Levy, Rule};\n\nstruct Bill;\n\nimpl Levy for Bill {\n    fn name(&self) -> u8 { on(1) }\n}\n\nfn total(rule: &Rule) -> u8 { rule.rate(1) + Rule::rate(rule, 2) }\n",
  };
  itBreaks(files, [
    ["a new parameter", { [TAX]: ["net: u8", "net: u8, year: u8"] }, ["src/bill.rs:6 Calls on"]],
    [
      "a method's new parameter",
      { [TAX]: ["year: u8", "year: u8, day: u8"] },
      ["src/bill.rs:9 Calls rate with 1 argument"],
    ],
    ["a renamed function", { [TAX]: ["fn on", "fn of"] }, ["src/bill.rs:1 Imports on"]],
    ["a function that a macro now writes", { [TAX]: ["pub fn on(net: u8) -> u8 { net }", "levy!(on);"] }, []],
    ["a module without a file", { "src/lib.rs": ["mod tax;", "mod tax;\nmod vat;"] }, ["src/lib.rs:3 Imports"]],
    [
      "a trait's new method",
      { [TAX]: ["-> u8;\n", "-> u8;\n    fn label(&self) -> u8;\n    fn more(&self) {}\n"] },
      ["src/bill.rs:5 Bill lacks "],
    ],
  ]);
});

describe("Swift, Dart and C", () => {
  const SWIFT = {
    "Sources/Shop/Tax.swift": "protocol Levy {\n  func name() -> Int\n}\nfunc tax(on net: Int) -> Int { net }\n",
    "Sources/Shop/Bill.swift": "struct Bill: Levy {\n  func name() -> Int { tax(on: 1) }\n}\n",
  };
  const DART = {
    "lib/tax.dart": "int taxOn(int net) => net;\n",
    "lib/bill.dart": "import 'tax.dart';\n\nint total() => taxOn(1);\n",
  };
  const C = {
    "tax.h": "int tax_on(int net);\n",
    "tax.c": '#include "tax.h"\nint tax_on(int net) { return net; }\n',
    "bill.c": '#include "tax.h"\nint total(void) { return tax_on(1); }\n',
  };
  itBreaks({}, [
    ["a new label", { "Sources/Shop/Tax.swift": ["on net", "of net"] }, ["Sources/Shop/Bill.swift:2 Calls tax"], SWIFT],
    [
      "a protocol's new method",
      { "Sources/Shop/Tax.swift": ["Int\n}", "Int\n  func label()\n}"] },
      ["Sources/Shop/Bill.swift:1 Bill lacks"],
      SWIFT,
    ],
    [
      "a protocol's method with a default",
      { "Sources/Shop/Tax.swift": ["Int\n}", "Int\n  func label()\n}\nextension Levy {\n  func label() {}\n}"] },
      [],
      SWIFT,
    ],
    [
      "a required name",
      { "lib/tax.dart": ["int net", "int net, {required int year}"] },
      ["lib/bill.dart:3 Calls taxOn without year"],
      DART,
    ],
    ["a deleted library", { "lib/tax.dart": null }, ["lib/bill.dart:1 Imports tax.dart"], DART],
    [
      "a prototype's new parameter",
      { "tax.h": ["int net", "int net, int year"], "tax.c": ["int net", "int net, int year"] },
      ["bill.c:2 Calls tax_on"],
      C,
    ],
    ["a deleted header", { "tax.h": null, "tax.c": ['#include "tax.h"\n', ""] }, ["bill.c:1 Imports tax.h"], C],
  ]);
});
