import { areaOfDirectory, estimateTokens, isReadKind, noteApplies, typedPath } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import pLimit from "p-limit";
import type { Diagnostic, DiagnosticCode } from "../base/diagnostic.js";
import { messageOf } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import type { EnrichmentResult, Failure } from "../base/results.js";
import type { Project } from "../discovery/project.js";
import { ensureNotesDir, inspectNote, notePathOf, writeNote } from "../disk/note-store.js";
import { migrateNote } from "../pipeline/migrate-note.js";
import { BadReplyError, type EnrichmentModel, type EnrichOptions, ModelUnusableError } from "./model.js";
import { toOneLine } from "./one-line.js";
import { parseReply } from "./parse-reply.js";
import { buildPrompt, type DirectorySubject, SYSTEM_PROMPT } from "./prompt.js";
import { toNote } from "./to-note.js";

const DEFAULT_CONCURRENCY = 4;
/**
 * Failures in a row that end a run. More bad replies are allowed than failed requests, since a weak model garbles some.
 */
const MAX_FAILED_REQUESTS = 5;
const MAX_BAD_REPLIES = 20;
const MAX_MESSAGE_LENGTH = 400;
const MAX_EXAMPLES = 3;

interface Request {
  readonly subject: DirectorySubject;
  readonly prompt: string;
}

type Outcome =
  | { readonly status: "stored"; readonly wrapped: boolean; readonly invented: string[]; readonly kept?: string }
  | { readonly status: "bad-reply" | "failed" | "fatal"; readonly message: string };

/** Product code comes first, so that a run that is cut short has bought what matters most. */
async function planRequests(project: Project, directories: readonly DirectorySubject[], options: CommonOptions) {
  const migration = { root: project.root, parseInProcess: options.parseInProcess, signal: options.signal };
  const requests: Request[] = [];
  const newer: string[] = [];
  let upToDate = 0;
  const rank = ({ dir }: DirectorySubject): number => (areaOfDirectory(dir) === "product" ? 0 : 1);
  for (const subject of directories.toSorted((a, b) => rank(a) - rank(b))) {
    if (!subject.files.some(({ name, facts }) => isReadKind(kindOf(typedPath(name, facts))) && !facts.unparsed))
      continue;
    const stored = inspectNote(project.root, subject.dir);
    const note = stored.status === "ok" ? await migrateNote(stored.note, subject, migration) : undefined;
    if (stored.status === "newer") newer.push(notePathOf(subject.dir));
    else if (note && noteApplies(note, subject.files)) upToDate++;
    else requests.push({ subject, prompt: buildPrompt(subject, project.config.contextBudget) });
  }
  return { requests, newer, upToDate };
}

async function ask(root: string, model: EnrichmentModel, request: Request, signal?: AbortSignal): Promise<Outcome> {
  let isStoring = false;
  try {
    const { reply, wrapped } = await parseReply(
      await model.complete({ system: SYSTEM_PROMPT, prompt: request.prompt, signal }),
    );
    const { note, invented } = toNote(reply, request.subject);
    isStoring = true;
    return { status: "stored", wrapped, invented, kept: writeNote(root, request.subject.dir, note) };
  } catch (error) {
    const message = toOneLine(messageOf(error), MAX_MESSAGE_LENGTH);
    if (isStoring) return { status: "fatal", message: `The note could not be stored: ${message}` };
    if (error instanceof BadReplyError) return { status: "bad-reply", message };
    return { status: error instanceof ModelUnusableError ? "fatal" : "failed", message };
  }
}

/** One outcome for each request; undefined for those that were abandoned or cancelled. */
async function askAll(
  root: string,
  model: EnrichmentModel,
  requests: readonly Request[],
  { concurrency = DEFAULT_CONCURRENCY, signal, onProgress }: EnrichOptions & CommonOptions,
): Promise<(Outcome | undefined)[]> {
  // If notes cannot be stored, this fails before any request is paid for.
  ensureNotesDir(root);
  let streak = { fatal: 0, failed: 0, "bad-reply": 0 };
  let isHopeless = false;
  let done = 0;
  onProgress?.({ phase: "enrich", done, total: requests.length });
  return pLimit(concurrency).map(requests, async (request) => {
    if (isHopeless || signal?.aborted) return undefined;
    const outcome = await ask(root, model, request, signal);
    if (outcome.status === "stored") streak = { fatal: 0, failed: 0, "bad-reply": 0 };
    else streak[outcome.status]++;
    isHopeless ||= streak.fatal > 0 || streak.failed >= MAX_FAILED_REQUESTS || streak["bad-reply"] >= MAX_BAD_REPLIES;
    onProgress?.({ phase: "enrich", done: ++done, total: requests.length });
    return outcome;
  });
}

function warnOf(code: DiagnosticCode, what: string, items: readonly string[]): Diagnostic[] {
  const more = items.length > MAX_EXAMPLES ? ` and ${items.length - MAX_EXAMPLES} more` : "";
  const examples = items.slice(0, MAX_EXAMPLES).map((item) => toOneLine(item, MAX_MESSAGE_LENGTH));
  return items.length > 0 ? [{ code, message: `${what}: ${examples.join(", ")}${more}` }] : [];
}

/** Asks about each directory that has no current note, and stores the notes as they arrive. Writes no artifact. */
export async function enrich(
  project: Project,
  directories: readonly DirectorySubject[],
  options: EnrichOptions & CommonOptions,
): Promise<EnrichmentResult & { readonly diagnostics: readonly Diagnostic[] }> {
  const { model, dryRun = false } = options;
  const { requests, newer, upToDate } = await planRequests(project, directories, options);
  const outcomes = model && !dryRun && requests.length > 0 ? await askAll(project.root, model, requests, options) : [];
  const counted = dryRun ? requests : requests.filter((_, index) => outcomes[index]);
  const stored: (Extract<Outcome, { status: "stored" }> & { dir: string })[] = [];
  const failures: Failure[] = [];
  for (const [index, { subject }] of requests.entries()) {
    const outcome = outcomes[index];
    if (outcome?.status === "stored") stored.push({ ...outcome, dir: subject.dir });
    else if (outcome) failures.push({ path: subject.dir, message: outcome.message });
  }
  const invented = stored.flatMap(({ dir, invented }) => invented.map((name) => `${name} (in ${dir})`));
  const wrapped = stored.filter(({ wrapped }) => wrapped).map(({ dir }) => dir);
  const kept = stored.flatMap(({ kept }) => kept ?? []);
  return {
    dryRun,
    requests: counted.length,
    tokens: counted.reduce((sum, { prompt }) => sum + estimateTokens(SYSTEM_PROMPT) + estimateTokens(prompt), 0),
    enriched: stored.map(({ dir }) => dir),
    upToDate,
    failures,
    abandoned: requests.length - counted.length,
    diagnostics: [
      ...warnOf("newer-notes", "Notes from a newer project-map were left alone; upgrade to use them", newer),
      ...warnOf("replaced-notes", "Unreadable notes were replaced, and kept as", kept),
      ...warnOf(
        "invented-names",
        "Paths and symbols that the model named were left out, as their directory has none such",
        invented,
      ),
      ...warnOf("wrapped-reply", "The JSON was taken out of a code fence or other text in the replies for", wrapped),
    ],
  };
}
