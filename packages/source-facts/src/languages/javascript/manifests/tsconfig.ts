import type { Extracted, Reader, SourceFile } from "../../../language.js";
import { tableAt, textOf, textsOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import type { Patterns } from "../resolution/find-module.js";

/** The settings of one tsconfig file alone. `extends` is followed later, when an import is resolved. */
export type TsconfigResolution = {
  readonly extends?: readonly string[];
  readonly references?: readonly string[];
  readonly baseUrl?: string;
  readonly paths?: Patterns;
};

async function extract({ text }: SourceFile): Promise<Extracted> {
  const { json, problem } = await readJsonc(text);
  const { baseUrl, paths } = tableAt(json.compilerOptions);
  const aliases = Object.entries(tableAt(paths)).map(([key, targets]) => [key, textsOf(targets)]);
  const references = [json.references].flat().flatMap((reference) => textOf(tableAt(reference).path) ?? []);
  const resolution: TsconfigResolution = {
    extends: json.extends ? textsOf(json.extends) : undefined,
    references: references.length > 0 ? references : undefined,
    baseUrl: baseUrl === "" ? "." : textOf(baseUrl),
    paths: paths ? Object.fromEntries(aliases) : undefined,
  };
  return { problem, manifest: { ecosystem: "tsconfig", resolution } };
}

/** tsconfig.json, jsconfig.json and their variants. */
export const tsconfig: Reader = { extract, resolve: () => [] };
