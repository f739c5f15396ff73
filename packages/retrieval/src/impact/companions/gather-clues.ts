import { remember } from "@project-map/code-graph";
import { dirOf, type SymbolFact } from "@project-map/core-model";
import { isTest, kindOf } from "@project-map/source-facts";
import type { Graph } from "../../graph.js";
import type { Corpus } from "../../search/corpus.js";
import { ONE_USE } from "../../search/postings.js";
import { declarationOf, listTerms, pairOf } from "../../search/terms.js";
import type { Hunk } from "../list-hunks.js";
import type { Change } from "../read-change.js";
import type { Candidates } from "./candidates.js";
import { type Clue, type Clues, isOfEdit, type Origin, type Role } from "./clue.js";
import {
  findAsides,
  findOpeners,
  isAssignedOn,
  isComment,
  keyOfName,
  keysBefore,
  keysIn,
  namesOn,
  receiverOn,
  withoutAccessor,
} from "./names.js";

/** These bound the work for a huge change. The files share the names equally, and the others count for each file. */
const MAX = { names: 2000, elsewhere: 200, hunks: 40, lines: 2000, siblings: 30, importLines: 50, nameLength: 60 };
const NEAR_LINES = 2;
/** A shorter line is too likely to be written twice by chance. */
const MIN_LINE_LENGTH = 16;
/** A name that no file declares and more files have is a library's. */
const MAX_WANTED_HOLDERS = 12;

interface ChangedText {
  readonly path: string;
  readonly lines: readonly string[];
  readonly isAside: (line: number) => boolean;
  /** The keys of the file's names, before the change and after it. */
  readonly before: ReadonlySet<string>;
  readonly after: ReadonlySet<string>;
  /** The new names to which the added lines so far give a value. */
  readonly locals: Set<string>;
}

/** Asks only for the pairs of words, whose lists are far shorter than those of the words. */
function findHolders(corpus: Corpus, name: string): number[] {
  const words = [...listTerms(withoutAccessor(name))];
  const terms = words.length > 1 ? words.slice(1).map((word, at) => pairOf(words[at] as number, word)) : words;
  let files: number[] | undefined;
  for (const term of terms) {
    const [earlier, kept] = [files && new Set(files), [] as number[]];
    corpus.scan(term, (file, value) => {
      if (value >= ONE_USE && (earlier?.has(file) ?? true)) kept.push(file);
    });
    files = kept;
    if (kept.length === 0) break;
  }
  return files ?? [];
}

function hasNewSignature({ line, end, kind }: SymbolFact, lines: readonly string[], hunks: readonly Hunk[]): boolean {
  let open = 0;
  const closesParameters = (text: string): boolean => {
    open += text.split("(").length - text.split(")").length;
    return open <= 0 || /(\{|=>)\s*$/.test(text);
  };
  const last = line + Math.max(0, lines.slice(line - 1, end).findIndex(closesParameters));
  const isEdit = (hunk: Hunk): boolean =>
    hunk.line > line ? hunk.line <= last : hunk.removed.length > 0 && hunk.line + hunk.added.length > line;
  return kind !== "field" && hunks.some(isEdit);
}

class Gathering {
  readonly clues: Clues = { names: new Map(), patches: [], oldLines: new Map() };
  /** No further name is looked up once there are this many. */
  limit = 0;

  constructor(readonly candidates: Candidates) {}

  #lookUp(name: string): Clue | undefined {
    const { names } = this.clues;
    const key = keyOfName(name);
    const known = names.get(key);
    if (known || names.size >= this.limit || name.length > MAX.nameLength) return known;
    if (listTerms(withoutAccessor(name)).length === 0) return undefined;
    return remember(names, key, (): Clue => {
      const { corpus } = this.candidates;
      const declarers: number[] = [];
      corpus.scan(declarationOf(name), (file) => declarers.push(file));
      const holders = findHolders(corpus, name).filter((file) => !this.candidates.isChanged(file));
      return { name, roles: new Map(), sources: new Map(), holders, declarers, wants: new Map(), isReceiver: false };
    });
  }

  add(name: string, role: Role, origin: Origin): Clue | undefined {
    const clue = this.#lookUp(name);
    if (clue && !clue.roles.has(role)) clue.roles.set(role, { ...origin, name });
    if (clue && !clue.sources.get(origin.path)) clue.sources.set(origin.path, isOfEdit(role));
    return clue;
  }

  addLines({ path, lines }: ChangedText, role: Role, first = 1, last = lines.length): void {
    const seen = new Set<string>();
    for (let line = first; line <= Math.min(last, first + MAX.lines); line++)
      for (const name of namesOn(lines[line - 1] ?? ""))
        if (seen.size < seen.add(name).size) this.add(name, role, { path, line });
  }

  /** What ought to declare a new name is likely to be named on the same line, or to be the call that the line lies in. */
  #addWanted({ path, lines, isAside, locals }: ChangedText, line: number, name: string, wanted: Clue): void {
    const text = lines[line - 1] ?? "";
    if (wanted.declarers.length > 0 || wanted.holders.length > MAX_WANTED_HOLDERS || isComment(text)) return;
    if (isAssignedOn(text, name)) locals.add(name);
    const receiver = receiverOn(text, name);
    if (!receiver && locals.has(name)) return;
    const isImport = isAside(line);
    const [opener = 0] = findOpeners(lines, line);
    // The list of an import may end with the module, and not begin with it.
    const closer = isImport && opener ? lines.slice(line, line + MAX.importLines).find((each) => /^\S/.test(each)) : "";
    for (const other of [text, lines[opener - 1] ?? "", closer ?? ""].flatMap(namesOn)) {
      const clue = this.#lookUp(other);
      if (clue && other === receiver) clue.isReceiver = true;
      const isDirect = isImport || other === receiver;
      if (clue && clue !== wanted && !clue.wants.get(wanted)?.isDirect)
        clue.wants.set(wanted, { path, line, isDirect });
    }
  }

  addHunk(file: ChangedText, { line, added, removed }: Hunk): void {
    const { path, lines, isAside, before, after } = file;
    const origin = { path, line };
    for (const name of removed.flatMap(namesOn))
      this.add(name, after.has(keyOfName(name)) ? "replaced" : "gone", origin);
    const replaced = keysIn(removed);
    for (const [at, text] of added.entries()) {
      for (const name of namesOn(text).filter((each) => !replaced.has(keyOfName(each)))) {
        const clue = this.add(name, "added", { path, line: line + at });
        if (clue && !before.has(keyOfName(name))) this.#addWanted(file, line + at, name, clue);
      }
    }
    if (isAside(line)) return;
    const near = Array.from({ length: NEAR_LINES }, (_, step) => [line - 1 - step, line + added.length + step])
      .flat()
      .filter((at) => at > 0 && !isAside(at));
    const first = [...added, ...removed].find((text) => text.trim() !== "");
    for (const at of [...near, ...findOpeners(lines, line, first)]) this.addLines(file, "near", at, at);
    this.clues.patches.push({ ...origin, keys: keysIn([...removed, ...near.map((at) => lines[at - 1] ?? "")]) });
    const kept = new Set(added.map((text) => text.trim()));
    for (const text of removed.map((each) => each.trim()))
      if (text.length >= MIN_LINE_LENGTH && !kept.has(text)) this.clues.oldLines.set(text, origin);
  }

  addEdit(file: ChangedText, { hunks, touched }: Change): void {
    for (const hunk of hunks.slice(0, MAX.hunks)) this.addHunk(file, hunk);
    this.limit = Math.min(this.limit, this.clues.names.size + MAX.elsewhere);
    for (const { line, end } of touched.slice(0, MAX.hunks)) this.addLines(file, "elsewhere", line, end);
    this.addLines(file, "elsewhere");
  }
}

async function readChanged(graph: Graph, change: Change): Promise<ChangedText> {
  const { path, hunks } = change;
  const lines = graph.text(path).text.split("\n");
  const isAside = findAsides(lines, (await graph.facts(path)).symbols);
  const [before, after] =
    hunks.length > 0 ? [keysBefore(change), keysIn(lines)] : [new Set<string>(), new Set<string>()];
  return { path, lines, isAside, before, after, locals: new Set() };
}

function listSiblings({ graph, paths }: Candidates, path: string): string[] {
  const isImported = graph.edgesTo(path).some(({ from, name }) => name !== "" && !isTest(from));
  if (isImported || kindOf(path) !== "source" || !graph.has(path)) return [];
  return paths.filter((other) => dirOf(other) === dirOf(path)).slice(0, MAX.siblings);
}

export async function gatherClues(candidates: Candidates, changes: readonly Change[]): Promise<Clues> {
  const { graph } = candidates;
  const gathering = new Gathering(candidates);
  for (const [at, change] of changes.entries()) {
    const { path, hunks, touched, removed } = change;
    const { size } = gathering.clues.names;
    gathering.limit = size + (MAX.names - size) / (changes.length - at);
    await graph.pause();
    const file = await readChanged(graph, change);
    if (isTest(path)) {
      if (hunks.length === 0) gathering.addLines(file, "tested");
      for (const { line, added, removed: old } of hunks)
        for (const name of [...added, ...old].flatMap(namesOn)) gathering.add(name, "tested", { path, line });
      continue;
    }
    const top = { path, line: 1 };
    gathering.add(candidates.nameInCode(path), graph.has(path) ? "title" : "gone", top);
    // Libraries have a `parse` too, so the uses of one plain word are left to the search for affected files.
    for (const { name } of removed.filter((symbol) => !/^\p{Ll}+$/u.test(symbol.name)))
      if (!file.after.has(keyOfName(name))) gathering.add(name, "gone", top);
    for (const symbol of touched) {
      const { name, line } = symbol;
      const isSignature = file.before.has(keyOfName(name)) && hasNewSignature(symbol, file.lines, hunks);
      gathering.add(name, isSignature ? "signature" : "body", { path, line });
    }
    if (hunks.length > 0) gathering.addEdit(file, change);
    else {
      for (const other of listSiblings(candidates, path)) gathering.add(candidates.nameInCode(other), "sibling", top);
      gathering.addLines(file, "whole");
    }
  }
  return gathering.clues;
}
