import { readFile } from "node:fs/promises";
import { messageOf, ProjectMapError } from "./base/errors.js";

/** `grammars/` sits beside both `src/` and `dist/`, in core and in each app that bundles it. */
export async function loadGrammar(fileName: string): Promise<Uint8Array> {
  const { brotliDecompressSync } = await import("node:zlib");
  try {
    return brotliDecompressSync(await readFile(new URL(`../grammars/${fileName}.br`, import.meta.url)));
  } catch (cause) {
    const message = `Cannot load the grammar ${fileName} (${messageOf(cause)}). Install or build project-map again.`;
    throw new ProjectMapError("io", message, { cause });
  }
}
