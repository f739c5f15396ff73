import type { FileFacts } from "@project-map/core-model";
import { expect, test } from "vitest";
import { findImpliedFiles, loadUseRules, type Visibility } from "../src/index.js";
import { readTree } from "./samples.js";

/** A project in which the file at each place declares a name of its own, and uses those of all the others. */
interface Project {
  /** Each file's path, with `@` for its name, and the line that puts it in a package. */
  readonly places: readonly (readonly [path: string, head?: string])[];
  readonly write: (name: string, others: readonly string[]) => string;
  readonly configs?: Readonly<Record<string, string>>;
  /** Each file's name, and the names that it sees. */
  readonly seen: string;
}

const NAMES = ["Ant", "Bee", "Cat", "Dog", "Elk"];
const fields = (name: string, others: readonly string[]): string =>
  `public class ${name} { ${others.map((other) => `${other} my${other};`).join(" ")} }`;

const PROJECTS: Readonly<Record<string, Project>> = {
  Go: {
    places: [
      ["a/@.go", "package a"],
      ["a/@.go", "package a"],
      ["a/b/@.go", "package b"],
    ],
    write: (name, others) => `type ${name} func(${others.join(", ")})`,
    seen: "Ant: Bee; Bee: Ant",
  },
  Java: {
    places: [["a/@.java", "package a;"], ["gen/@.java", "package a;"], ["b/@.java"], ["b/@.java"], ["c/@.java"]],
    write: fields,
    seen: "Ant: Bee; Bee: Ant; Cat: Dog; Dog: Cat",
  },
  Kotlin: {
    places: [
      ["@.kt", "package a"],
      ["@.kt", "package a"],
      ["@.kt", "package a.b"],
    ],
    write: (name, others) => `class ${name}(${others.map((other) => `val my${other}: ${other}`).join(", ")})`,
    seen: "Ant: Bee; Bee: Ant",
  },
  Scala: {
    places: [
      ["@.scala", "package a"],
      ["@.scala", "package a"],
      ["@.scala", "package b"],
    ],
    write: (name, others) => `class ${name}(${others.map((other) => `my${other}: ${other}`).join(", ")})`,
    seen: "Ant: Bee; Bee: Ant",
  },
  "C#": {
    places: [["@.cs", "namespace A;"], ["@.cs", "namespace A.B;"], ["@.cs", "namespace C;"], ["@.cs"]],
    write: fields,
    seen: "Ant: Dog; Bee: Ant Dog; Cat: Dog",
  },
  "PHP namespaces": {
    places: [
      ["@.php", "<?php namespace A;"],
      ["@.php", "<?php namespace A;"],
      ["@.php", "<?php namespace A\\B;"],
    ],
    write: (name, others) => `class ${name} { ${others.map((other) => `public ${other} $my${other};`).join(" ")} }`,
    seen: "Ant: Bee; Bee: Ant",
  },
  "PHP without namespaces": {
    places: [
      ["a/@.php", "<?php"],
      ["b/@.php", "<?php"],
    ],
    write: (name, others) => `class ${name} extends ${others[0]} {}`,
    seen: "Ant: Bee; Bee: Ant",
  },
  Swift: {
    configs: { "Package.swift": 'let package = Package(name: "S", targets: [.target(name: "S", path: "Sources")])' },
    places: [["Sources/a/@.swift"], ["Sources/b/@.swift"], ["Tests/STests/@.swift"], ["Tools/@.swift"]],
    write: (name, others) => `struct ${name} { let all: (${others.join(", ")}) }`,
    seen: "Ant: Bee; Bee: Ant",
  },
  Ruby: {
    places: [["app/models/@.rb"], ["lib/@.rb"]],
    write: (name, others) => `class ${name}\n  def all = [${others.join(", ")}]\nend`,
    seen: "Ant: Bee; Bee: Ant",
  },
  Nuxt: {
    configs: { "a/nuxt.config.ts": "", "b/nuxt.config.ts": "" },
    places: [["a/composables/@.ts"], ["a/pages/@.ts"], ["b/composables/@.ts"], ["c/composables/@.ts"]],
    write: (name, others) => `export function use${name}() { ${others.map((other) => `use${other}();`).join(" ")} }`,
    seen: "Bee: Ant",
  },
};

test.each(Object.entries(PROJECTS))("in %s, a file's implied edges are the files that it sees", async (_, project) => {
  const names = NAMES.slice(0, project.places.length);
  const files = project.places.map(([place, head = ""], at) => {
    const name = names[at] as string;
    const others = names.filter((other) => other !== name);
    return { name, path: place.replace("@", name), text: `${head}\n${project.write(name, others)}\n` };
  });
  const texts = Object.fromEntries(files.map(({ path, text }) => [path, text]));
  const { facts, tree } = await readTree({ ...project.configs, ...texts });
  const linked = files.map(({ name, path }) => ({ name, path, facts: facts.get(path) as FileFacts, tree }));
  const [byEdges, byVisibility]: [string[], string[]] = [[], []];
  for (const file of linked) {
    const { sees, declaresIn } = ((await loadUseRules(file.path)) as { visibility: Visibility }).visibility;
    const edges = await findImpliedFiles(file.path, file.facts, tree);
    const describe = (isSeen: (other: typeof file) => boolean): string[] => {
      const seen = linked.filter((other) => other !== file && isSeen(other));
      return seen.length > 0 ? [`${file.name}: ${seen.map(({ name }) => name).join(" ")}`] : [];
    };
    byEdges.push(...describe(({ path }) => edges.includes(path)));
    byVisibility.push(...describe((other) => declaresIn(other).some((scope) => sees(file).includes(scope))));
  }
  expect([byEdges.join("; "), byVisibility.join("; ")]).toEqual([project.seen, project.seen]);
});
