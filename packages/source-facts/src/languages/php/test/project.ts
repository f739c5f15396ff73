import { both, capital, folder, lines, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "php",
  sources: "src",
  fileName: (word) => `${capital(word)}.php`,
  testName: (word) => `${capital(word)}Test.php`,
  manifests: {
    "composer.json": both((name) =>
      JSON.stringify({ name: `a/${name}`, autoload: { "psr-4": { [`${name}\\`]: "src/" } } }),
    ),
  },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `<?php\nnamespace ${["shop", ...folder(path, 2)].join("\\")};`,
      imports.map((to) => `use ${["shop", ...segments(to, 2)].join("\\")};`),
      `/** ${doc} */\nclass ${stem(path)} {`,
      exports.map((name) => `  public function ${name}() { return ${body}; }`),
      "}",
    ),
} satisfies SampleProject;
