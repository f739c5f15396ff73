import { both, capital, folder, lines, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "apple",
  sources: "Sources",
  fileName: (word) => `${capital(word)}.swift`,
  testName: (word) => `${capital(word)}Tests.swift`,
  manifests: {
    "Package.swift": both(
      (name) => `let package = Package(name: "${name}", targets: [.target(name: "core"), .target(name: "${name}")])\n`,
    ),
  },
  write: ({ doc, exports, imports, body }) =>
    lines(
      imports.map((to) => `import ${folder(to, 2)[0] ?? "Foundation"}`),
      exports.map((name) => `/// ${doc}\npublic func ${name}() -> Int { return ${body} }`),
    ),
} satisfies SampleProject;
