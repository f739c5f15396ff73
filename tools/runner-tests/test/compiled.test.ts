import { shouldRunWith } from "@project-map/test-support";
import { describe, it } from "vitest";
import { checkCommands, type TestFile } from "../src/check-commands.js";

const goTest =
  (head: string): TestFile =>
  (passes, message) =>
    `${head}\n\nimport "testing"\n\nfunc TestAdds(t *testing.T) {\n\tif !${passes} {\n\t\tt.Fatal("failed:" + "${message}")\n\t}\n}\n`;
const rustTest =
  (head = ""): TestFile =>
  (passes, message) =>
    `${head}\n#[test]\nfn adds() {\n    assert!(${passes}, "failed:{}", "${message}");\n}\n`;

describe.runIf(shouldRunWith(process.env.PROJECT_MAP_NEIGHBOURS !== undefined))("compiled languages", () => {
  it("Go with a build tag and a nested module", () => {
    checkCommands({
      files: { "go.mod": "module shop\n", "sdk/go.mod": "module sdk\n" },
      tests: {
        "db/db_test.go": goTest("//go:build integration && !short\n\npackage db"),
        "sdk/sdk_test.go": goTest("package sdk"),
      },
    });
  });

  it("Cargo with a named target and features, one of which needs a nightly toolchain", () => {
    checkCommands({
      files: {
        "Cargo.toml": '[workspace]\nmembers = ["shop"]\nresolver = "2"\n',
        "shop/Cargo.toml": `[package]
name = "shop"
version = "0.1.0"
edition = "2021"
[features]
db = []
mail = []
nightly = []
[[test]]
name = "integration"
path = "tests/all.rs"
required-features = ["db"]
`,
        "shop/src/lib.rs": '#![cfg_attr(feature = "nightly", feature(test))]\n#[cfg(feature = "mail")]\nmod mail;\n',
      },
      tests: { "shop/tests/all.rs": rustTest(), "shop/src/mail.rs": rustTest() },
    });
  });
});
