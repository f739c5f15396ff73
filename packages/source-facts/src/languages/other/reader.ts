import type { Extracted, Reader, SourceFile } from "../../language.js";
import { firstSentence } from "../../text/doc-text.js";
import { readLeadingComments } from "../../text/leading-comments.js";
import { guessSymbols } from "./guess-symbols.js";

function extract({ text }: SourceFile): Extracted {
  // Fortran's comments start with a mark that is an operator elsewhere.
  const doc = readLeadingComments(text.replace(/^![>!]?/gm, "# "))
    .map(firstSentence)
    .find(Boolean);
  const symbols = guessSymbols(text);
  return {
    ...(doc && { doc }),
    ...(symbols.length > 0 && { symbols, approximate: true }),
    ...(text.startsWith("#!") && { entry: true }),
  };
}

/** Source that no parser here reads. */
export const other: Reader = { extract, resolve: () => [] };
