import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";

/** In a build of several projects, no one name or description is the whole's. */
function only(text: string, setting: string): string | undefined {
  const values = captures(text, new RegExp(String.raw`\b${setting}\s*:=\s*"([^"\n]+)"`, "g"));
  return values.length === 1 ? values[0] : undefined;
}

function extract({ text }: SourceFile): Extracted {
  return manifestFacts({
    ecosystem: "sbt",
    name: only(text, "name"),
    description: only(text, "description"),
    scripts: captures(text, /\baddCommandAlias\(\s*"([\w-]+)"/g),
    runner: "sbt",
    build: "sbt compile",
    test: { command: "sbt test" },
  });
}

export const sbtManifest: Reader = { extract, resolve: () => [] };
