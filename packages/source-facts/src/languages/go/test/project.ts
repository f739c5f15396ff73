import { both, capital, folder, lines, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "go",
  sources: "pkg",
  fileName: (word) => `${word}.go`,
  testName: (word) => `${word}_test.go`,
  front: "doc.go",
  manifests: { "go.mod": both((name) => `module example.com/${name}\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `// ${doc}\npackage ${folder(path, 0).at(-1)?.replace(/\W/g, "")}`,
      imports.map((to) => `import "example.com/shop/${folder(to, 1).join("/")}"`),
      exports.map((name) => `func ${capital(name)}(id string) int { return ${body} }`),
    ),
} satisfies SampleProject;
