import { both, capital, folder, lines, type SampleProject, stem } from "../../../../test/sample-project.js";

export default {
  home: "net",
  sources: "Shop",
  fileName: (word) => `${capital(word)}.cs`,
  testName: (word) => `${capital(word)}Tests.cs`,
  manifests: {
    "Shop.csproj": both(
      (name) => `<Project><PropertyGroup><Description>The ${name}</Description></PropertyGroup></Project>`,
    ),
  },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      imports.map((to) => `using ${folder(to, 1).join(".")};`),
      `namespace ${folder(path, 1).join(".")};`,
      `/// <summary>${doc}</summary>\npublic class ${stem(path)} {`,
      imports.map((to, at) => `  private ${stem(to)} field${at};`),
      exports.map((name) => `  public int ${capital(name)}() { return ${body}; }`),
      "}",
    ),
} satisfies SampleProject;
