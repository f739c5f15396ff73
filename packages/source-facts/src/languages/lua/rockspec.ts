import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";

function extract({ text }: SourceFile): Extracted {
  const valueAt = (key: string): string | undefined =>
    new RegExp(String.raw`^[ \t]*${key}\s*=\s*(["'])(.+?)\1`, "m").exec(text)?.[2];
  return manifestFacts({
    ecosystem: "luarocks",
    name: valueAt("package"),
    description: valueAt("summary"),
    test: /^test\s*=\s*\{/m.test(text) ? { command: "luarocks test" } : undefined,
  });
}

export const rockspec: Reader = { extract, resolve: () => [] };
