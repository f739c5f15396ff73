import { both, capital, folder, lines, type SampleProject, stem } from "../../../../test/sample-project.js";

export default {
  home: "jvm",
  sources: "src/shop",
  fileName: (word) => `${capital(word)}.java`,
  testName: (word) => `${capital(word)}Test.java`,
  manifests: { "pom.xml": both((name) => `<project><artifactId>${name}</artifactId></project>`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `package ${folder(path, 2).join(".")};`,
      imports.map((to, at) => `import ${[...folder(to, 2), at % 2 ? "*" : stem(to)].join(".")};`),
      `/** ${doc} */\npublic class ${stem(path)} {`,
      exports.map((name) => `  public int ${name}() { return ${body}; }`),
      "}",
    ),
} satisfies SampleProject;
