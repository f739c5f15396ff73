import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts, readToml, tableAt, textsOf } from "../../manifests/manifest.js";

const ecosystem = "foundry";

function extract({ text }: SourceFile): Promise<Extracted> {
  return readToml(text, ecosystem, (toml) =>
    manifestFacts({
      ecosystem,
      build: "forge build",
      test: { command: "forge test", scoped: "forge test --match-path '{dir}/*'" },
      resolution: { remappings: textsOf(tableAt(toml, "profile", "default").remappings) },
    }),
  );
}

export const foundry: Reader = { extract, resolve: () => [] };
