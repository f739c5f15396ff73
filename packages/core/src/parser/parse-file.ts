// V8 optimises a grammar's lexer in the background. For Bash that takes 500 MB, and for Swift 3 GB and seconds during
// which the process can hang. Only a process-wide flag prevents it, which a library must not set in its host, so
// grammars run in a child process that has the flag.

import { type FileFacts, NO_FACTS } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { decodeText, extractFacts, NoMemoryError, type SourceFile } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { loadGrammar } from "../grammars.js";
import type { ParserPool } from "./parser-pool.js";
import { findParserProgram, NO_WASM_OPTIMISER, ParserProcess } from "./parser-process.js";

/** A parse cannot be paused, and a longer text would hold up the host's interface noticeably. */
const MAX_TEXT_IN_HOST = 200_000;
/** Nor can it be cancelled, and a longer text would keep a signal waiting for over a second. */
const MAX_TEXT_UNCANCELLED = 500_000;
/** A shorter text that is full of syntax errors may take longer still. After this time it is left to a child. */
const MAX_UNCANCELLED_MS = 500;
/** Without it, V8 reserves 10 GB of address space for a WebAssembly memory, which `ulimit -v` may not allow. */
const NO_GUARD_REGIONS = "--disable-wasm-trap-handler";
const NEEDS_GRAMMAR = new Error("Grammars are not loaded in the host's process.");

export interface ParseOptions
  extends Pick<CommonOptions, "parseInProcess" | "signal">,
    Pick<SourceFile, "parseGenerated" | "ignoreClaims"> {
  readonly pool?: ParserPool | undefined;
}

let helper: ParserProcess | undefined;
/** Set once the grammars' memory could not be had in the usual way. */
let frugalHelper: ParserProcess | undefined;

function openHelper(flags?: readonly string[]): ParserProcess | undefined {
  const program = findParserProgram();
  return program === undefined ? undefined : new ParserProcess(program, flags);
}

async function parseWithoutGrammar(file: SourceFile): Promise<FileFacts | undefined> {
  try {
    return await extractFacts(file, () => Promise.reject(NEEDS_GRAMMAR));
  } catch (error) {
    if (error === NEEDS_GRAMMAR) return undefined;
    throw error;
  }
}

/** Undefined if the grammar takes too long. The time to load it does not count. */
async function parseBriefly(file: SourceFile): Promise<FileFacts | undefined> {
  let deadline: number | undefined;
  let isLate = false;
  const isAbandoned = (): boolean => {
    const now = performance.now();
    deadline ??= now + MAX_UNCANCELLED_MS;
    isLate ||= now > deadline;
    return isLate;
  };
  const facts = await extractFacts({ ...file, isAbandoned }, loadGrammar);
  return isLate ? undefined : facts;
}

/** Stops waiting when the signal is raised. The child may be working for another call too, so it is left alone. */
function waitFor<T>(work: Promise<T> | undefined, signal: AbortSignal | undefined): Promise<T> | undefined {
  if (!work || !signal) return work;
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason);
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

/** The facts are the same wherever the file is parsed. If a child fails, this process does the work. */
async function parseText(file: SourceFile, { parseInProcess, signal }: ParseOptions): Promise<FileFacts> {
  const { length } = file.text;
  const mayRunGrammars = parseInProcess ?? process.execArgv.includes(NO_WASM_OPTIMISER);
  if (mayRunGrammars && !signal) return extractFacts(file, loadGrammar);
  const [parseHere, maxLength] = mayRunGrammars
    ? [parseBriefly, MAX_TEXT_UNCANCELLED]
    : [parseWithoutGrammar, MAX_TEXT_IN_HOST];
  const facts = length <= maxLength ? await parseHere(file) : undefined;
  if (facts) return facts;
  helper ??= openHelper();
  return (await waitFor(helper?.parse(file), signal)) ?? extractFacts(file, loadGrammar);
}

async function parseFrugally(file: SourceFile, { signal }: ParseOptions): Promise<FileFacts> {
  frugalHelper ??= openHelper([NO_GUARD_REGIONS]);
  const facts = await waitFor(frugalHelper?.parse(file), signal);
  if (facts) return facts;
  frugalHelper = undefined;
  const remedy = "Raise the limit on virtual memory (`ulimit -v`) or free some memory, then run the command again";
  throw new ProjectMapError("io", `There is not enough memory for the parser of ${quotePath(file.path)}. ${remedy}.`);
}

export async function parseFile(path: string, bytes: Uint8Array, options: ParseOptions): Promise<FileFacts> {
  const text = decodeText(bytes);
  if (text === undefined) return { ...NO_FACTS, unparsed: "binary" };
  const file = { path, text, parseGenerated: options.parseGenerated, ignoreClaims: options.ignoreClaims };
  if (frugalHelper) return parseFrugally(file, options);
  try {
    return (await waitFor(options.pool?.parse(file), options.signal)) ?? (await parseText(file, options));
  } catch (error) {
    if (!(error instanceof NoMemoryError)) throw error;
    return parseFrugally(file, options);
  }
}
