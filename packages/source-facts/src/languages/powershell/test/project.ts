import { both, capital, lines, near, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "powershell",
  sources: "src",
  fileName: (word) => `${capital(word)}.ps1`,
  testName: (word) => `${capital(word)}.Tests.ps1`,
  manifests: { "Shop.psd1": both((name) => `@{\nModuleVersion = '1'\nDescription = 'Runs the ${name}.'\n}\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `# ${doc}\n`,
      imports.map((to) => `. $PSScriptRoot/${near(path, to)}`),
      exports.map((name) => `function ${name}($Id) { ${body} }`),
    ),
} satisfies SampleProject;
