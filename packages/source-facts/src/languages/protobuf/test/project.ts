import { capital, lines, type SampleProject, segments } from "../../../../test/sample-project.js";

export default {
  home: "proto",
  sources: "api",
  fileName: (word) => `${word}.proto`,
  testName: (word) => `${word}_test.proto`,
  manifests: { "all.proto": ['import "shop.proto";\n', "message All {}\n"] },
  write: ({ doc, exports, imports, body }) =>
    lines(
      `// ${doc}\n\nsyntax = "proto3";`,
      imports.map((to) => `import "${segments(to, 2).join("/")}.proto";`),
      exports.map((name) => `message ${capital(name)} { string id = ${body}; }`),
    ),
} satisfies SampleProject;
