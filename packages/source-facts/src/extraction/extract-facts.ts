import { type FileFacts, NO_FACTS, typedPath } from "@project-map/core-model";
import { readFrameworks } from "../frameworks/read-frameworks.js";
import type { Extracted, GrammarLoader, Language, Reader, SourceFile } from "../language.js";
import { findClaimant, findLanguage, findSetupReader, loadFrameworks } from "../registry.js";
import { PATTERN_IMPORTS } from "../resolution/globs.js";
import { isTestHelper } from "../testing/test-helpers.js";
import { kindOf, mayBeScript } from "../traits/file-traits.js";
import { detectMachineMade } from "../traits/machine-made.js";
import { extensionOfScript } from "../traits/shebang.js";
import { finishFacts } from "./finish-facts.js";
import { extractLegible } from "./garbled-text.js";
import { loadReader } from "./load-reader.js";
import { measureText, sizeClassOf } from "./measure-text.js";

/**
 * Never throws because of the text: what cannot be read becomes a `problem`. It does throw if a parser cannot be loaded,
 * because that says nothing about the file and must not be cached as its facts.
 */
export async function extractFacts(file: SourceFile, loadGrammar: GrammarLoader): Promise<FileFacts> {
  const facts = await readFacts(file, loadGrammar);
  const testSetup = facts.unparsed ? undefined : await readTestSetup(file);
  return testSetup ? { ...facts, testSetup } : facts;
}

async function readTestSetup(file: SourceFile): Promise<object | undefined> {
  const read = await findSetupReader(file.path)?.();
  try {
    const testSetup = await read?.(file);
    return testSetup && finishFacts({ testSetup }).testSetup;
  } catch {
    // A config that its own tool would refuse says nothing about the tests.
    return undefined;
  }
}

async function readFacts(file: SourceFile, loadGrammar: GrammarLoader): Promise<FileFacts> {
  const script = mayBeScript(file.path) ? extensionOfScript(file.text) : undefined;
  if (script) {
    const { path, text, isAbandoned } = file;
    const facts = await extractFacts({ path: typedPath(path, { script }), text, isAbandoned }, loadGrammar);
    // The script was read as `name.ext`. No such file exists, so it provides no importable name.
    return { ...facts, provides: [], script };
  }
  const reader = await loadReader(file.path);
  if (!reader) return NO_FACTS;
  if (kindOf(file.path) !== "source") return finishFacts(await extractWith(reader, file, loadGrammar));
  const claimant = file.ignoreClaims ? undefined : findClaimant(file);
  if (!claimant?.reader) return readSource(findLanguage(file.path)?.descriptor, reader, file, loadGrammar);
  return { ...(await readSource(claimant, await claimant.reader(), file, loadGrammar)), claimed: true };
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
  const head = file.headOnly ? await readHead(language, reader, file, loadGrammar) : undefined;
  if (head) return withPatternImports(language, file, head);
  const extracted = await extractWith(reader, file, loadGrammar);
  // A reader that takes the code out of a file, as a notebook's does, has measured that code.
  if (extracted.sizeClass !== undefined) return finishFacts(extracted);
  // A schema's strings may be example values, so they make no series.
  if (language?.isSchema) return finishFacts({ ...extracted, sizeClass: sizeClassOf(file.text) });
  const facts = finishFacts({ ...extracted, ...measureText(file, extracted.imports ?? []) });
  const frameworks = await loadFrameworks(language);
  return {
    ...withPatternImports(language, file, facts),
    ...(frameworks && readFrameworks(frameworks, file.path, facts)),
    ...(isTestHelper(file, facts) && { isTestHelper: true }),
  };
}

function withPatternImports(language: Language | undefined, { text }: SourceFile, facts: FileFacts): FileFacts {
  return language?.patternImports?.test(text) ? { ...facts, provides: [...facts.provides, PATTERN_IMPORTS] } : facts;
}

/** Tests are often most of a tree's bytes. A head that was cut inside a string, a comment or a block does not parse. */
async function readHead(
  language: Language | undefined,
  reader: Reader,
  file: SourceFile,
  loadGrammar: GrammarLoader,
): Promise<FileFacts | undefined> {
  const length = language?.tests?.headLength?.(file);
  if (length === undefined) return undefined;
  const head = { ...file, text: file.text.slice(0, length) };
  const { problem, doc, imports, provides } = await extractWith(reader, head, loadGrammar);
  return problem ? undefined : finishFacts({ doc, imports, provides, sizeClass: sizeClassOf(file.text), isHead: true });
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
    // If the reader fails on an empty file too, it has a bug, and this call throws. Otherwise the file's text is the
    // cause.
    await reader.extract({ path: file.path, text: "" }, loadGrammar);
    return { problem: error instanceof RangeError ? "nested too deeply to parse" : "could not be parsed" };
  }
}
