import { both, lines, type SampleProject, segments } from "../../../../test/sample-project.js";

export default {
  home: "lua",
  sources: "src",
  fileName: (word) => `${word}.lua`,
  testName: (word) => `${word}_spec.lua`,
  front: "init.lua",
  manifests: { "shop-1.rockspec": both((name) => `package = "${name}"\ntest = { type = "busted" }\n`) },
  write: ({ doc, exports, imports, body }) =>
    lines(
      `-- ${doc}\n`,
      imports.map((to) => `require("${segments(to, 2).join(".")}")`),
      "local M = {}",
      exports.map((name) => `function M.${name}(id) return ${body} end`),
      "return M",
    ),
} satisfies SampleProject;
