import { both, capital, folder, lines, type SampleProject, stem } from "../../../../test/sample-project.js";

const packageOf = (path: string) => ["shop", ...folder(path, 2)].join(".");

export default {
  home: "scala",
  sources: "src",
  fileName: (word) => `${capital(word)}.scala`,
  testName: (word) => `${capital(word)}Spec.scala`,
  manifests: { "build.sbt": both((name) => `name := "${name}"\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `package ${packageOf(path)}`,
      imports.map((to, at) => `import ${packageOf(to)}.${at % 2 ? "_" : stem(to)}`),
      `/** ${doc} */\nobject ${stem(path)} {`,
      exports.map((name) => `  def ${name}(id: String): Int = ${body}`),
      "}",
    ),
} satisfies SampleProject;
