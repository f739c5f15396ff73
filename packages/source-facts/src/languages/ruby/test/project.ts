import { both, capital, lines, near, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "gem",
  sources: "lib",
  fileName: (word) => `${word}.rb`,
  testName: (word) => `${word}_spec.rb`,
  manifests: { "shop.gemspec": both((name) => `Gem::Specification.new do |s|\n  s.name = "${name}"\nend\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      imports.map((to, at) =>
        at % 2 ? `require_relative "${near(path, to).slice(0, -3)}"` : `require "${segments(to, 2).join("/")}"`,
      ),
      `# ${doc}\nclass ${capital(stem(path))}`,
      exports.map((name) => `  def ${name}\n    ${body}\n  end`),
      "end",
    ),
} satisfies SampleProject;
