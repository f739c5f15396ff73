import { readFile } from "node:fs/promises";
import { brotliDecompressSync } from "node:zlib";
import { CONVENTIONS } from "./recall/conventions.js";
import { measureRecall } from "./recall/measure.js";

const TARGET_PERCENT = 95;

async function loadGrammar(name: string): Promise<Uint8Array> {
  return brotliDecompressSync(await readFile(new URL(`../grammars/${name}.br`, import.meta.url)));
}

async function main([repo, language = ""]: readonly string[]): Promise<number> {
  const convention = Object.hasOwn(CONVENTIONS, language) ? CONVENTIONS[language] : undefined;
  if (!repo || !convention) throw new Error(`Usage: recall <repository> <${Object.keys(CONVENTIONS).join("|")}>`);
  const { expected, found, exported, missed } = await measureRecall(repo, language, convention, loadGrammar);
  if (expected === 0) throw new Error(`ctags reports no public ${language} declarations in ${repo}.`);
  for (const miss of missed) console.log(`missed ${miss}`);
  const percent = (100 * found) / expected;
  console.log(`${language}: ${found} of ${expected} found (${percent.toFixed(1)}%), ${exported} marked as exported`);
  return percent >= TARGET_PERCENT ? 0 : 1;
}

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isMissing = error.code === "ENOENT" && error.syscall?.startsWith("spawn");
  console.error(
    isMissing ? `${error.message}: check the path, and that git and Universal Ctags are installed.` : error.message,
  );
  return 2;
});
