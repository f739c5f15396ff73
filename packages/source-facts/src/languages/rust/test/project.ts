import { both, lines, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "rs",
  sources: "src",
  fileName: (word) => `${word}.rs`,
  testName: (word) => `${word}_test.rs`,
  front: "mod.rs",
  manifests: {
    "Cargo.toml": both((name) => `[package]\nname = "${name}"\n`),
    "src/lib.rs": ["pub mod cart;\npub mod core;\n", "pub mod order;\n"],
  },
  write: ({ doc, exports, imports, body }) =>
    lines(
      `//! ${doc}`,
      imports.map((to, at) =>
        at % 3 === 1 ? `mod ${stem(to)};` : `use ${at ? "shop" : "crate"}::${segments(to, 2).join("::")}::Thing;`,
      ),
      exports.map((name) => `pub fn ${name}(id: u8) -> u32 { ${body} }`),
    ),
} satisfies SampleProject;
