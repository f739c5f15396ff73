import { both, capital, lines, type SampleProject, segments } from "../../../../test/sample-project.js";

const moduleOf = (path: string) => segments(path, 2).map(capital).join(".");

export default {
  home: "haskell",
  sources: "src",
  fileName: (word) => `${capital(word)}.hs`,
  testName: (word) => `${capital(word)}Spec.hs`,
  manifests: { "shop.cabal": both((name) => `name: ${name}\ntest-suite spec\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `-- | ${doc}\nmodule ${moduleOf(path)} where`,
      imports.map((to) => `import ${moduleOf(to)}`),
      exports.map((name) => `${name} :: String -> Int\n${name} _ = ${body}`),
    ),
} satisfies SampleProject;
