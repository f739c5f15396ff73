import { both, lines, near, type SampleProject, segments } from "../../../../test/sample-project.js";

export default {
  home: "dart",
  sources: "lib",
  fileName: (word) => `${word}.dart`,
  testName: (word) => `${word}_test.dart`,
  front: "main.dart",
  manifests: { "pubspec.yaml": both((name) => `name: ${name}\ndev_dependencies:\n  test: any\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `/// ${doc}\nlibrary;`,
      imports.map(
        (to, at) => `import '${at % 2 ? near(path, to) : `package:shop/${segments(to, 2).join("/")}.dart`}';`,
      ),
      exports.map((name) => `int ${name}(String id) { return ${body}; }`),
    ),
} satisfies SampleProject;
