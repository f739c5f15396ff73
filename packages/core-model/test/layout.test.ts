import fc from "fast-check";
import { expect, test } from "vitest";
import { traitsOf } from "../../source-facts/src/index.js";
import { dirOf, isWithin, joinPath, layOut, ROOT } from "../src/index.js";

function lay(files: readonly string[], included: readonly string[] = [], repositories: readonly string[] = []) {
  const isIncluded = (path: string) => included.some((dir) => isWithin(path, dir));
  const listings = layOut(ROOT, { files, repositories, isIncluded, traitsOf });
  const folded = listings.flatMap(({ dir, folded }) => folded.map(({ name, reason }) => [joinPath(dir, name), reason]));
  return { mapped: listings.map(({ dir }) => dir), folded: Object.fromEntries(folded) };
}

test.each([
  ["dot-directory", ".github", ".github/workflows/ci.yml"],
  ["vendored", "vendor", "vendor/lib/a.go"],
  ["vendored", "src/third_party", "src/third_party/a.c"],
  ["vendored", "src/vendor", "src/vendor/a.js"],
  ["vendored", "services/api/vendor", "services/api/go.mod services/api/vendor/lib/a.go"],
  ["vendored", "deps", "deps/zlib/a.c"],
  ["fixtures", "pkg/a/testdata", "pkg/a/testdata/a.go"],
  ["fixtures", "src/__snapshots__", "src/__snapshots__/a.snap"],
  ["fixtures", "test/fixtures", "test/fixtures/a.ts"],
  ["fixtures", "test/fixture-a", "test/fixture-a/a.ts"],
  ["fixtures", "tests/add/in", "tests/add/mod.rs tests/add/in/Cargo.toml tests/add/in/src/lib.rs"],
  ["fixtures", "tests/data", "tests/data/a.json"],
  ["templates", "create/template-vue", "create/template-vue/package.json create/template-vue/src/a.ts"],
  ["templates", "app/templates", "app/templates/page.html"],
  ["templates", "{{name}}", "{{name}}/a.py"],
  ["served files", "public", "public/sw.js vite.config.ts"],
  ["served files", "site/static", "site/static/a.js site/static/a.css"],
  ["Android resources", "app/src/main/res", "app/src/main/res/values/strings.xml"],
  ["assets", "img", "img/a.png img/icons/b.svg img/.gitkeep"],
  ["assets", "src/main/resources", "src/main/resources/app.properties"],
  ["assets", "App.xcodeproj", "App.xcodeproj/project.pbxproj"],
  ["build output", "dist", "dist/a.js"],
  ["build output", "build", "build/a.js build/a.js.map"],
  ["example", "playground/css", "playground/a.ts playground/css/a.ts"],
  ["separate project", "tool", "tool/.pi-project-map.json tool/a.ts"],
])("%s: %s gets no pair", (reason, dir, files) => {
  expect(lay(files.split(" ")).folded).toEqual({ [dir]: reason });
});

test.each([
  "src/build/plan.ts",
  "src/test/java/in/acme/AppTest.java",
  "build/release.js",
  "pkg/cmd/build/build.go",
  "src/templates/email.tsx",
  "packages/template-engine/package.json packages/template-engine/src/a.ts",
  "src/public/api.ts",
  "public/index.php",
  "src/static/serve.rs",
  "src/fixtures/match.ts",
  "src/deps/resolve.ts",
  "src/features/vendor/payout.ts",
  "app/controllers/vendor/orders_controller.rb",
  "src/main/java/com/acme/vendor/Vendor.java",
  "internal/snapshot/take.go",
  "src/main/java/com/example/app/A.java",
  "src/res/response.ts",
  "src/dist/tarball.rs",
  "docs/img/a.png docs/img/README.md",
  "tests/unit/test_a.py",
])("%s is mapped all the way down", (files) => {
  const { mapped, folded } = lay(files.split(" "));
  expect(folded).toEqual({});
  expect(mapped).toContain(dirOf(files.split(" ").at(-1) ?? ""));
});

test("`include` maps a directory and the way to it, but not its neighbours or a nested repository", () => {
  expect(
    lay(["vendor/a/ours/x.go", "vendor/a/other/x.go", "vendor/b/x.go"], ["vendor/a/ours", "sub"], ["sub"]),
  ).toEqual({
    mapped: [".", "vendor", "vendor/a", "vendor/a/ours"],
    folded: { sub: "nested repository", "vendor/a/other": "vendored", "vendor/b": "vendored" },
  });
});

test("every file is listed once, in any order of input, and a subtree is laid out as it is within the whole", () => {
  const dir = fc.array(fc.constantFrom("src", "test", "public", "templates", "build", "examples", "a"), {
    maxLength: 4,
  });
  const name = fc.constantFrom("a.ts", "a.js", "a.png", "index.html", "package.json", "a.js.map");
  const paths = fc.uniqueArray(fc.tuple(dir, name).map(([segments, last]) => [...segments, last].join("/")));
  const layAt = (top: string, files: readonly string[]) =>
    layOut(top, { files, repositories: [], isIncluded: () => false, traitsOf });
  const holds = (files: string[]) => {
    const whole = layAt(ROOT, files);
    const named = whole.flatMap(({ dir, files: own, folded }) =>
      [...own, ...folded.flatMap((entry) => entry.files.map((path) => `${entry.name}/${path}`))].map((path) =>
        joinPath(dir, path),
      ),
    );
    expect(named.sort()).toEqual(files.toSorted());
    expect(layAt(ROOT, files.toReversed())).toEqual(whole);
    for (const { dir: top } of whole) {
      const below = files.filter((path) => isWithin(path, top));
      expect(layAt(top, below)).toEqual(whole.filter((listing) => isWithin(listing.dir, top)));
    }
  };
  fc.assert(fc.property(paths, holds), { seed: 1 });
});
