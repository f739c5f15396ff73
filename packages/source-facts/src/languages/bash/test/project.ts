import { both, lines, near, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "shell",
  sources: "lib",
  fileName: (word) => `${word}.sh`,
  testName: (word) => `test_${word}.sh`,
  manifests: { Makefile: both((name) => `${name}:\n\ttrue\ntest:\n\ttrue\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `# ${doc}\n`,
      imports.map((to) => `source ${near(path, to)}`),
      exports.map((name) => `${name}() { echo ${body}; }`),
    ),
} satisfies SampleProject;
