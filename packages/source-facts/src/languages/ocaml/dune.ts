import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";

function extract({ text }: SourceFile): Extracted {
  return manifestFacts({
    ecosystem: "dune",
    name: /\(name\s+([\w-]+)\)/.exec(text)?.[1],
    description: /\(synopsis\s+"([^"]+)"/.exec(text)?.[1],
    build: "dune build",
    test: { command: "dune runtest", scoped: "dune runtest {dir}" },
  });
}

export const duneProject: Reader = { extract, resolve: () => [] };
