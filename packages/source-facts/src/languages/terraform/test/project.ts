import { posix } from "node:path";
import { lines, near, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "terraform",
  sources: "modules",
  fileName: (word) => `${word}.tf`,
  testName: (word) => `${word}_test.tf`,
  front: "main.tf",
  manifests: {
    "versions.tf": ['terraform {\n  required_version = "1"\n}\n', 'module "all" {\n  source = "./modules"\n}\n'],
  },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `# ${doc}\n`,
      imports.map((to, at) => `module "m${at}" {\n  source = "${posix.dirname(near(path, to))}"\n}`),
      exports.map((name) => `output "${name}" {\n  value = ${body}\n}`),
    ),
} satisfies SampleProject;
