import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";

/** There is no test command: `xcodebuild` needs a scheme and a destination. */
function extract({ text }: SourceFile): Extracted {
  const valueAt = (key: string): string | undefined =>
    new RegExp(String.raw`^[ \t]*\w+\.${key}\s*=\s*(["'])(.+?)\1`, "m").exec(text)?.[2];
  return manifestFacts({ ecosystem: "cocoapods", name: valueAt("name"), description: valueAt("summary") });
}

export const podspec: Reader = { extract, resolve: () => [] };
