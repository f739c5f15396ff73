import { typedPath } from "@project-map/core-model";
import { loadReader } from "../extraction/load-reader.js";
import type { GrammarLoader, SourceFile } from "../language.js";
import { findClaimant } from "../registry.js";
import { kindOf, mayBeScript } from "../traits/file-traits.js";
import { extensionOfScript } from "../traits/shebang.js";

/**
 * A file's terms as text, which `Occurrences` reads. It is empty where there are none to be had: no parser reads the
 * language, or the text is too hard to parse. As with `extractFacts`, only a parser that cannot be loaded makes it fail.
 */
export async function readOccurrences(file: SourceFile, loadGrammar: GrammarLoader): Promise<string> {
  const script = mayBeScript(file.path) ? extensionOfScript(file.text) : undefined;
  const path = typedPath(file.path, { script });
  if (kindOf(path) !== "source") return "";
  const reader = (await findClaimant(file)?.reader?.()) ?? (await loadReader(path));
  try {
    return (await reader?.readTerms?.({ ...file, path }, loadGrammar)) ?? "";
  } catch (error) {
    if (error instanceof RangeError) return "";
    throw error;
  }
}
