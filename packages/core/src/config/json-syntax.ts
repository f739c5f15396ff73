import { type ParseError, printParseErrorCode } from "jsonc-parser";

/** JSON as people write it. Comments are allowed anyway. */
export const LENIENT_JSON = { allowTrailingComma: true, allowEmptyContent: true };

export function describeJsonError(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split("\n");
  const what = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return `${what.toLowerCase()} at line ${lines.length}, column ${column}. Mend the JSON there.`;
}
