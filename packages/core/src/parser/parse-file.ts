// V8 optimises a grammar's lexer in the background. For Bash that takes 500 MB, and for Swift 3 GB and seconds during
// which the process can hang. Only a process-wide flag prevents it, which a library must not set in its host, so
// grammars run in a child process that has the flag.

import { type FileFacts, NO_FACTS } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { decodeText, type GrammarLoader, NoMemoryError, type SourceFile } from "@project-map/source-facts";
import { ProjectMapError } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { loadGrammar } from "../grammars.js";
import { JOBS, type Job, type ResultOf } from "./jobs.js";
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
    Pick<SourceFile, "parseGenerated" | "ignoreClaims" | "headOnly"> {
  /** Where to take the facts, unless it fails. Its owner stops it when the signal is raised. */
  readonly child?: ParserProcess | undefined;
}

let helper: ParserProcess | undefined;
/** Set once the grammars' memory could not be had in the usual way. */
let frugalHelper: ParserProcess | undefined;

function openHelper(flags?: readonly string[]): ParserProcess | undefined {
  const program = findParserProgram();
  return program === undefined ? undefined : new ParserProcess(program, flags);
}

function run<Name extends Job>(job: Name, file: SourceFile, load: GrammarLoader): Promise<ResultOf<Name>> {
  return JOBS[job](file, load) as Promise<ResultOf<Name>>;
}

async function parseWithoutGrammar<Name extends Job>(job: Name, file: SourceFile): Promise<ResultOf<Name> | undefined> {
  try {
    return await run(job, file, () => Promise.reject(NEEDS_GRAMMAR));
  } catch (error) {
    if (error === NEEDS_GRAMMAR) return undefined;
    throw error;
  }
}

/** Undefined if the grammar takes too long. The time to load it does not count. */
async function parseBriefly<Name extends Job>(job: Name, file: SourceFile): Promise<ResultOf<Name> | undefined> {
  let deadline: number | undefined;
  let isLate = false;
  const isAbandoned = (): boolean => {
    const now = performance.now();
    deadline ??= now + MAX_UNCANCELLED_MS;
    isLate ||= now > deadline;
    return isLate;
  };
  const result = await run(job, { ...file, isAbandoned }, loadGrammar);
  return isLate ? undefined : result;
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

/** The result is the same wherever the file is parsed. If a child fails, this process does the work. */
async function parseText<Name extends Job>(
  job: Name,
  file: SourceFile,
  { parseInProcess, signal }: ParseOptions,
): Promise<ResultOf<Name>> {
  const { length } = file.text;
  const mayRunGrammars = parseInProcess ?? process.execArgv.includes(NO_WASM_OPTIMISER);
  if (mayRunGrammars && !signal) return run(job, file, loadGrammar);
  const [parseHere, maxLength] = mayRunGrammars
    ? [parseBriefly, MAX_TEXT_UNCANCELLED]
    : [parseWithoutGrammar, MAX_TEXT_IN_HOST];
  const result = length <= maxLength ? await parseHere(job, file) : undefined;
  if (result !== undefined) return result;
  helper ??= openHelper();
  return (await waitFor(helper?.parse(job, file), signal)) ?? run(job, file, loadGrammar);
}

async function parseFrugally<Name extends Job>(
  job: Name,
  file: SourceFile,
  { signal }: ParseOptions,
): Promise<ResultOf<Name>> {
  frugalHelper ??= openHelper([NO_GUARD_REGIONS]);
  const result = await waitFor(frugalHelper?.parse(job, file), signal);
  if (result !== undefined) return result;
  frugalHelper = undefined;
  const remedy = "Raise the limit on virtual memory (`ulimit -v`) or free some memory, then run the command again";
  throw new ProjectMapError("io", `There is not enough memory for the parser of ${quotePath(file.path)}. ${remedy}.`);
}

export async function parseSource<Name extends Job>(
  job: Name,
  file: SourceFile,
  options: ParseOptions,
): Promise<ResultOf<Name>> {
  if (frugalHelper) return parseFrugally(job, file, options);
  try {
    return await parseText(job, file, options);
  } catch (error) {
    if (!(error instanceof NoMemoryError)) throw error;
    return parseFrugally(job, file, options);
  }
}

export async function parseFile(path: string, bytes: Uint8Array, options: ParseOptions): Promise<FileFacts> {
  const text = decodeText(bytes);
  if (text === undefined) return { ...NO_FACTS, unparsed: "binary" };
  const { parseGenerated, ignoreClaims, headOnly } = options;
  const file = { path, text, parseGenerated, ignoreClaims, headOnly };
  const facts = frugalHelper ? undefined : await options.child?.parse("facts", file);
  options.signal?.throwIfAborted();
  return facts ?? parseSource("facts", file, options);
}
