import { both, lines, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "py",
  sources: "shop",
  fileName: (word) => `${word}.py`,
  testName: (word) => `test_${word}.py`,
  front: "__init__.py",
  manifests: {
    "pyproject.toml": both(
      (name) =>
        `[project]\nname = "${name}"\n[project.scripts]\n${name} = "shop.cart:main"\n[tool.pytest.ini_options]\n`,
    ),
  },
  write: ({ doc, exports, imports, body }) =>
    lines(
      `"""${doc}"""`,
      imports.map((to, at) => (at % 2 ? `from . import ${stem(to)}` : `import ${segments(to, 1).join(".")}`)),
      exports.map((name) => `def ${name}(id):\n    return ${body}`),
    ),
} satisfies SampleProject;
