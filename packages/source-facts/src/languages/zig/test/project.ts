import { both, lines, near, type SampleProject } from "../../../../test/sample-project.js";

export default {
  home: "zig",
  sources: "src",
  fileName: (word) => `${word}.zig`,
  testName: (word) => `${word}_test.zig`,
  front: "root.zig",
  manifests: {
    "build.zig": both((name) => `b.addModule("${name}", .{ .root_source_file = b.path("src/root.zig") });`),
  },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `//! ${doc}\n\nconst shop = @import("shop");`,
      imports.map((to, at) => `const m${at} = @import("${near(path, to)}");`),
      exports.map((name) => `pub fn ${name}(id: u8) u32 { return ${body}; }`),
    ),
} satisfies SampleProject;
