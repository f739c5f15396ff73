import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";
import { HASH_COMMENT, withoutComments } from "../../text/literals.js";

const FRAMEWORKS = {
  phoenix: "Phoenix",
  phoenix_live_view: "LiveView",
  ecto_sql: "Ecto",
  ash: "Ash",
  nerves: "Nerves",
};

/** The description is given in place, in a module attribute or by a function that returns it. */
const DESCRIPTION =
  /(?:\bdescription:|@description|defp? description(?:\(\))?(?:, do:| do))\s+(?:"""\n([\s\S]*?)"""|"((?:\\.|[^"\\])*)")/;

function extract({ text }: SourceFile): Extracted {
  const code = withoutComments(text, HASH_COMMENT);
  const dependencies = captures(code, /\{:(\w+),/g);
  const [, long, short] = DESCRIPTION.exec(code) ?? [];
  const aliases = /^( *)defp? aliases\b.*\n([\s\S]*?)(?:^\1end|(?![\s\S]))/m.exec(code)?.[2] ?? "";
  return manifestFacts({
    ecosystem: "mix",
    name: /(?:\bapp:|@app)\s+:(\w+)/.exec(code)?.[1],
    description: long ?? short,
    scripts: captures(aliases, /(?:^|\[)[ \t]*"?([a-z][\w.]*)"?: /gm),
    runner: "mix",
    build: "mix compile",
    frameworks: Object.entries(FRAMEWORKS).flatMap(([name, title]) => (dependencies.includes(name) ? title : [])),
    resolution: { dependencies },
    // ExUnit comes with the language.
    test: { command: "mix test", scoped: "mix test {dir}" },
  });
}

export const mixManifest: Reader = { extract, resolve: () => [] };
