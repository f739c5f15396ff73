import { stemOf } from "@project-map/core-model";
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts, resolveBeside } from "../../manifests/manifest.js";

/** A `.psd1` without a version holds some other data. None says how to run tests. */
function extract({ path, text }: SourceFile): Extracted {
  const valueAt = (key: string): string | undefined =>
    new RegExp(String.raw`^[ \t]*${key}\s*=\s*(["'])(.+?)\1`, "im").exec(text)?.[2];
  if (!valueAt("ModuleVersion")) return {};
  const root = valueAt("(?:RootModule|ModuleToProcess)")?.replaceAll("\\", "/");
  return manifestFacts(
    { ecosystem: "powershell", name: stemOf(path), description: valueAt("Description") },
    { imports: root ? [{ specifier: root }] : [] },
  );
}

export const moduleManifest: Reader = { extract, resolve: resolveBeside };
