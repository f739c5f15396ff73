import { dirOf, joinPath } from "@project-map/core-model";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { many, rootOf, symbol } from "../../core-model/test/build-input.js";
import { parseArtifact, readAtlas, renderIndex, writeAtlas } from "../src/index.js";

const treeOf = (paths, facts = {}) => Object.fromEntries(paths.map((path) => [path, facts]));
const atlasOf = (tree) =>
  parseArtifact(renderIndex(rootOf(tree)), "index").artifact.sections.children.map((line) =>
    line.replace(/ \| index: .*/, ""),
  );
const filesIn = (lines) =>
  [...readAtlas(lines)].flatMap(([dir, { files }]) => [...files.keys()].map((name) => joinPath(dir, name))).sort();
const cutIn = (lines) =>
  [...readAtlas(lines)].flatMap(([dir, { isCut }]) => (isCut && dir !== "." ? [dir] : [])).sort();
const component = (dir, ending = "ts") => `${dir}/${dir.split("/").at(-1)}.component.${ending}`;

describe("the root index", () => {
  const small = many(900, (at) => [`src/parts/small_file_${at}.ts`, { sizeClass: 7 }]);
  const sizeOf = (tree) => renderIndex(rootOf(tree)).length;

  it("ends early where the names that are left stand for next to none of the code", () => {
    const tree = { ...small, ...many(20, (at) => [`src/core/large_${at}.ts`, { sizeClass: 17 }]) };
    expect(filesIn(atlasOf(tree)).filter((path) => path.includes("large"))).toHaveLength(20);
    expect(sizeOf(tree)).toBeLessThanOrEqual(6000);
  });

  it("is filled where those same names are all the code there is", () => {
    expect(sizeOf(small)).toBeGreaterThan(9000);
  });
});

describe("the notation", () => {
  const dirs = ["app/admin/logs", "app/admin/tasks", "app/chat", "app/chat/bubble", "app/input/date"];

  it("says a naming pattern once, for nested directories and those of other parents too", () => {
    const tree = treeOf(dirs.flatMap((dir) => ["ts", "html", "scss", "spec.ts"].map((end) => component(dir, end))));
    for (const dir of dirs) tree[component(dir)] = { sizeClass: 10 };
    expect(atlasOf(tree)).toEqual(["- app/ {chat,admin/{logs,tasks},chat/bubble,input/date}/$dir.component.ts …"]);
  });

  it("keeps the name of a larger file whole, and does not repeat it as its directory's", () => {
    const paths = ["app/logs", "app/tasks", "app/trash"].map((dir) => component(dir));
    const lines = atlasOf(treeOf(paths, { sizeClass: 13 }));
    expect(lines).toEqual(["- app/ */{logs.component,tasks.component,trash.component}.ts"]);
    expect(filesIn(lines)).toEqual(paths);
  });

  it("names a template that has no source beside it, and leaves the line uncut", () => {
    expect(atlasOf(treeOf(["web/cart.ts", "web/index.html"]))).toEqual(["- web/ cart.ts index.html"]);
  });

  it("says an ending once for several short lists, and gives a long or nested list its own word", () => {
    const long = [..."abcdefghijkl"];
    const paths = ["App", "db/Pool", "mail/Send", "mail/Sign", "web/Page", "web/form/Date", "web/form/Text"];
    const tree = treeOf([...paths, ...long.map((name) => `model/${name}`)].map((path) => `src/${path}.java`));
    expect(atlasOf(tree)).toEqual([
      `- src/ {App,db/Pool,mail/{Send,Sign}}.java model/{${long}}.java web/{Page,form/{Date,Text}}.java`,
    ]);
  });

  it("reads the mark at the end of a line for each directory on that line, and for no other", () => {
    const lines = ["- src/ {a,db/{b,sql/c}}.ts …", "  - web/ d.ts ui/e.ts", "- lib/ f.ts"];
    expect(cutIn(lines)).toEqual(["src", "src/db", "src/db/sql"]);
  });

  it("reads the marks in braces that earlier releases wrote", () => {
    const lines = ["- src/ a.ts db/{b,…}.ts {x,y}/{$dir,…}.go ui/c.ts"];
    expect(filesIn(lines)).toEqual(["src/a.ts", "src/db/b.ts", "src/ui/c.ts", "src/x/x.go", "src/y/y.go"]);
    expect(cutIn(lines)).toEqual(["src/db", "src/x", "src/y"]);
  });

  it("takes no name from unbalanced braces, and stops where they multiply", () => {
    expect(filesIn(["- src/ {a,b/{c,d}.ts e.ts"])).toEqual(["src/e.ts"]);
    expect(filesIn([`- src/ ${"{".repeat(50_000)} e.ts ${"{a,b}".repeat(64)}.ts f.ts`])).toEqual(["src/e.ts"]);
  });

  it("reads back every file and directory that was written, and every cut", () => {
    const name = fc.constantFrom("a", "a", "b", "b", "c", "d", "a.b", "[id]", "*", "x y", "{a,b}", "$dir", "…");
    const ending = fc.constantFrom(".ts", ".component.ts", ".component.ts", ".html.erb", "");
    const file = fc.record({ stem: fc.option(name, { freq: 2 }), ending, sizeClass: fc.constantFrom(9, 13) });
    const directory = fc.record({
      path: fc.array(name, { minLength: 1, maxLength: 4 }),
      files: fc.array(file, { maxLength: 3 }),
      isCut: fc.boolean(),
    });
    const check = (given) => {
      const top = { dirs: [] };
      const [paths, places, cut] = [new Set(), new Set(), new Set()];
      for (const { path, files, isCut } of given) {
        let node = top;
        for (const name of path) {
          if (!node.dirs.some((dir) => dir.name === name)) node.dirs.push({ name, weight: 0, files: [], dirs: [] });
          node = node.dirs.find((dir) => dir.name === name);
        }
        const dir = path.join("/");
        for (let above = dir; above !== "."; above = dirOf(above)) places.add(above);
        if (isCut) {
          node.isCut = true;
          cut.add(dir);
        }
        for (const { stem, ending, sizeClass } of files) {
          const name = (stem ?? node.name) + ending;
          if (!paths.has(`${dir}/${name}`)) node.files.push({ name, weight: 0, sizeClass });
          paths.add(`${dir}/${name}`);
        }
      }
      const lines = writeAtlas(top.dirs);
      expect(filesIn(lines)).toEqual([...paths].sort());
      expect([...readAtlas(lines).keys()].sort()).toEqual([".", ...places].sort());
      expect(cutIn(lines)).toEqual(expect.arrayContaining([...cut]));
    };
    const directories = fc.array(directory, { minLength: 1, maxLength: 30, size: "max" });
    fc.assert(fc.property(directories, check), { seed: 24, numRuns: 400 });
  });
});

describe("the cut", () => {
  const crowd = many(900, (at) => [`src/all/module${1000 + at}.ts`, { sizeClass: 12 }]);

  it("counts the bytes of a file's directories against it", () => {
    const [near, far] = ["src/all/module0001.ts", "src/a/long/way/down/from/the/top/module0001.ts"];
    const named = filesIn(atlasOf({ ...crowd, ...treeOf([near, far], { sizeClass: 13 }) }));
    expect(named).toContain(near);
    expect(named).not.toContain(far);
  });

  it("names code before a file of interfaces of the same size", () => {
    const interfaces = { sizeClass: 12, symbols: [symbol("Store", { kind: "type" })] };
    const tree = { ...crowd, "src/all/module0001.ts": interfaces, "src/all/module0002.ts": { sizeClass: 12 } };
    expect(filesIn(atlasOf(tree)).slice(0, 2)).toEqual(["src/all/module0002.ts", "src/all/module1000.ts"]);
  });
});
