import { both, capital, lines, near, type SampleProject, stem } from "../../../../test/sample-project.js";

export default {
  home: "julia",
  sources: "src",
  fileName: (word) => `${word}.jl`,
  testName: (word) => `test_${word}.jl`,
  front: "shop.jl",
  manifests: { "Project.toml": both((name) => `name = "${name}"\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `"${doc}"\nmodule ${capital(stem(path))}\nusing shop`,
      imports.map((to, at) => (at % 2 ? `include("${near(path, to)}")` : `using ..${capital(stem(to))}`)),
      exports.map((name) => `${name}(id) = ${body}`),
      "end",
    ),
} satisfies SampleProject;
