import { both, capital, lines, type SampleProject, stem } from "../../../../test/sample-project.js";

export default {
  home: "ocaml",
  sources: "lib",
  fileName: (word) => `${word}.ml`,
  testName: (word) => `test_${word}.ml`,
  manifests: { "dune-project": both((name) => `(lang dune 3.0)\n(name ${name})\n`) },
  write: ({ doc, exports, imports, body }) =>
    lines(
      `(** ${doc} *)\n`,
      imports.map((to, at) => `open ${at % 2 ? "Shop." : ""}${capital(stem(to))}`),
      exports.map((name) => `let ${name} id = ${body}`),
    ),
} satisfies SampleProject;
