import { exportedNamesOf, type FileFacts, NO_FACTS, typedPath } from "@project-map/core-model";
import type { Extracted, GrammarLoader, Language, Reader, SourceFile } from "../language.js";
import { findClaimant, findLanguage } from "../registry.js";
import { kindOf, mayBeScript } from "../traits/file-traits.js";
import { detectMachineMade } from "../traits/machine-made.js";
import { extensionOfScript } from "../traits/shebang.js";
import { finishFacts } from "./finish-facts.js";
import { extractLegible } from "./garbled-text.js";
import { loadReader } from "./load-reader.js";
import { findSeries } from "./series.js";

/** The extensions whose exported names are in the key of every stored note. A new language does not belong here. */
const ALWAYS_PARSED =
  /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro|pyi?|go|rs|java|kts?|cs|c|h|cc|cpp|cxx|hh|hpp|hxx|rb|rake|php|swift|sh|bash)$/i;

/**
 * No text makes this fail: what cannot be read becomes a `problem`. A parser that cannot be loaded does make it fail,
 * because that says nothing about the file and must not be remembered as its facts.
 */
export async function extractFacts(file: SourceFile, loadGrammar: GrammarLoader): Promise<FileFacts> {
  const script = mayBeScript(file.path) ? extensionOfScript(file.text) : undefined;
  if (script) {
    const { path, text, isAbandoned } = file;
    const facts = await extractFacts({ path: typedPath(path, { script }), text, isAbandoned }, loadGrammar);
    // Nothing can import it by the name that it was read under.
    return { ...facts, provides: [], script };
  }
  const reader = await loadReader(file.path);
  if (!reader) return NO_FACTS;
  if (kindOf(file.path) !== "source") return finishFacts(await extractWith(reader, file, loadGrammar));
  const own = await readSource(findLanguage(file.path)?.descriptor, reader, file, loadGrammar);
  const formerNames = ALWAYS_PARSED.test(file.path) ? exportedNamesOf(own) : [];
  const claimant = findClaimant(file);
  if (claimant?.reader)
    return { ...(await readSource(claimant, await claimant.reader(), file, loadGrammar)), formerNames, claimed: true };
  return ALWAYS_PARSED.test(file.path) || own.unparsed ? own : { ...own, formerNames };
}

function extractWith(reader: Reader, file: SourceFile, loadGrammar: GrammarLoader): Promise<Extracted> {
  return extractLegible(file, (legible) => extractOrReport(reader, { ...file, ...legible }, loadGrammar));
}

async function readSource(
  language: Language | undefined,
  reader: Reader,
  file: SourceFile,
  loadGrammar: GrammarLoader,
): Promise<FileFacts> {
  const unparsed = language?.isSchema ? undefined : detectMachineMade(file);
  if (unparsed && !(unparsed === "generated" && file.parseGenerated)) return { ...NO_FACTS, unparsed };
  const extracted = await extractWith(reader, file, loadGrammar);
  // A schema's strings may be example values.
  const series = language?.isSchema ? [] : findSeries(file.text, extracted.imports ?? []);
  const sizeClass = 31 - Math.clz32(file.text.length || 1);
  return finishFacts({ ...extracted, sizeClass, series: series.length > 0 ? series : undefined });
}

async function extractOrReport(reader: Reader, file: SourceFile, loadGrammar: GrammarLoader): Promise<Extracted> {
  let loadFailed = false;
  const watchedLoader: GrammarLoader = async (name) => {
    try {
      return await loadGrammar(name);
    } catch (error) {
      loadFailed = true;
      throw error;
    }
  };
  try {
    return await reader.extract(file, watchedLoader);
  } catch (error) {
    if (loadFailed) throw error;
    // A reader that fails on an empty file too is broken, and this throws. Otherwise the text was at fault.
    await reader.extract({ path: file.path, text: "" }, loadGrammar);
    return { problem: error instanceof RangeError ? "nested too deeply to parse" : "could not be parsed" };
  }
}
