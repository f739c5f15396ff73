import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts, resolveBeside } from "../../manifests/manifest.js";

function extract({ text }: SourceFile): Extracted {
  const valueIn = (part: string, key: string): string | undefined =>
    new RegExp(String.raw`^${key}[ \t]*:\s*(\S.*)`, "im").exec(part)?.[1]?.trim();
  const bins = [...text.matchAll(/^executable +(\S+).*((?:\n(?:[ \t].*)?)*)/gim)].flatMap(
    ([, name = "", section = ""]) => {
      const main = valueIn(section, "[ \\t]+main-is");
      const dir = valueIn(section, "[ \\t]+hs-source-dirs")?.split(/[\s,]/)[0] ?? ".";
      return main ? { name, specifier: `${dir}/${main}` } : [];
    },
  );
  // hpack writes the file for Stack, whose own command would be the right one.
  const isOwn = !/generated from package\.yaml/.test(text);
  return manifestFacts({
    ecosystem: "cabal",
    name: valueIn(text, "name"),
    description: valueIn(text, "synopsis"),
    bins,
    build: isOwn ? "cabal build" : undefined,
    test: isOwn && /^test-suite /im.test(text) ? { command: "cabal test" } : undefined,
  });
}

export const cabal: Reader = { extract, resolve: resolveBeside };
