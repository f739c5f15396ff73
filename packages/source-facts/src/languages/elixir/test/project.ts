import { both, capital, lines, type SampleProject, segments } from "../../../../test/sample-project.js";

const moduleOf = (path: string) => ["Shop", ...segments(path, 2).map(capital)].join(".");

export default {
  home: "elixir",
  sources: "lib",
  fileName: (word) => `${word}.ex`,
  testName: (word) => `${word}_test.exs`,
  manifests: { "mix.exs": both((name) => `defmodule MixProject do\n  def project, do: [app: :${name}]\nend\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `defmodule ${moduleOf(path)} do\n  @moduledoc "${doc}"`,
      imports.map((to) => `  alias ${moduleOf(to)}`),
      exports.map((name) => `  def ${name}(id), do: ${body}`),
      "end",
    ),
} satisfies SampleProject;
