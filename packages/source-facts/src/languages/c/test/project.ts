import { both, lines, near, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "native",
  sources: "src",
  fileName: (word) => `${word}.${word.length % 2 ? "hpp" : "h"}`,
  testName: (word) => `test_${word}.c`,
  manifests: { "CMakeLists.txt": both((name) => `project(${name})\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `/* ${doc} */\n`,
      imports.map((to, at) => `#include "${at % 2 ? to.split("/").slice(2).join("/") : near(path, to).slice(2)}"`),
      exports.map((name) => `int ${name}(int id) { return ${body}; }`),
    ),
} satisfies SampleProject;
