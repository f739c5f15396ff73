import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
const LANGUAGES = fileURLToPath(new URL("../src/languages", import.meta.url));
/** The highest qualities take many times as long at every build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** What the languages' folders list in their `grammars.json`. */
const GRAMMARS = readdirSync(LANGUAGES)
  .sort()
  .map((folder) => join(LANGUAGES, folder, "grammars.json"))
  .filter((path) => existsSync(path))
  .flatMap((path) => JSON.parse(readFileSync(path, "utf8")));
const SHIPPED = [{ package: "web-tree-sitter", file: "web-tree-sitter.wasm" }, ...GRAMMARS];
const SOURCES = new Map(SHIPPED.map((entry) => [basename(entry.file), join(MODULES, entry.package, entry.file)]));

/** Reads a grammar from the package that it comes in, for tests that run without a build. */
export function readGrammar(name) {
  return readFile(SOURCES.get(name) ?? name);
}

/** The packages of compiled grammars leave out the notices of the grammars' authors. */
function writeNotices() {
  const notices = GRAMMARS.map(({ file, source, licence, copyright }) =>
    [basename(file), source, `Licence: ${licence}`, ...copyright].join("\n"),
  );
  const terms = [...new Set(GRAMMARS.map(({ licence }) => licence))].map((licence) =>
    readFileSync(new URL(`licences/${licence}.txt`, import.meta.url), "utf8"),
  );
  const opening =
    "The terms of each grammar's licence follow the copyright notices. The LICENSE.*.txt files\n" +
    "beside this one cover web-tree-sitter.wasm and the packages that compiled the grammars.";
  return [opening, ...notices, ...terms].join("\n\n");
}

/** Writes the runtime and every grammar, compressed, with their notices and licences. */
export function copyGrammars(dir) {
  const files = new Map([["NOTICES.txt", writeNotices()]]);
  for (const [name, source] of SOURCES) files.set(`${name}.br`, brotliCompressSync(readFileSync(source), BROTLI));
  for (const { package: name } of SHIPPED) {
    const licence = readdirSync(join(MODULES, name)).find((file) => file.startsWith("LICENSE"));
    files.set(`LICENSE.${name.replace("@", "").replace("/", "-")}.txt`, readFileSync(join(MODULES, name, licence)));
  }
  mkdirSync(dir, { recursive: true });
  for (const name of readdirSync(dir)) if (!files.has(name)) rmSync(join(dir, name));
  for (const [name, content] of files) writeFileSync(join(dir, name), content);
}
