import { both, capital, lines, near, type SampleProject, stem } from "../../../../test/sample-project.js";

export default {
  home: "objc",
  sources: "Sources",
  fileName: (word) => `${capital(word)}.h`,
  testName: (word) => `${capital(word)}Tests.m`,
  manifests: { "Shop.podspec": both((name) => `Pod::Spec.new do |s|\n  s.name = "${name}"\nend\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      imports.map((to, at) => `#import ${at % 2 ? `"${near(path, to)}"` : `<Shop/${stem(to)}.h>`}`),
      `/// ${doc}\n@interface ${stem(path)} : NSObject`,
      exports.map((name) => `- (int)${name}:(int)id; // ${body}`),
      "@end",
    ),
} satisfies SampleProject;
