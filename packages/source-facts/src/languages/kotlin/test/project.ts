import { both, capital, folder, lines, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "kt",
  sources: "src/shop",
  fileName: (word) => `${capital(word)}.kt`,
  testName: (word) => `${capital(word)}Test.kt`,
  manifests: { "build.gradle.kts": both((name) => `description = "The ${name}"\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `package ${folder(path, 2).join(".")}`,
      imports.map((to) => `import ${segments(to, 2).join(".")}`),
      `/** ${doc} */\nclass ${stem(path)}`,
      exports.map((name) => `fun ${name}(): Int { return ${body} }`),
    ),
} satisfies SampleProject;
