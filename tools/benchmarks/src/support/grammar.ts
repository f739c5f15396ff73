import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";

export async function openParser(grammars: URL, language: string): Promise<Parser> {
  const name = `tree-sitter-${language.replace("csharp", "c-sharp")}.wasm.br`;
  await Parser.init();
  return new Parser().setLanguage(await Language.load(brotliDecompressSync(readFileSync(new URL(name, grammars)))));
}
