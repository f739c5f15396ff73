// What a change has provably left unfinished in the code. Each check compares the tree with the one before the change.
import { groupBy } from "@project-map/core-model";
import { kindOf, type NameTerm } from "@project-map/source-facts";
import { type CodeFile, isName, type Site } from "../files/code-file.js";
import { bindingsOf } from "../files/fact-index.js";
import { type Change, type Fault, isAdded } from "./change.js";
import { checkImplementations } from "./check-implementations.js";
import { checkImports } from "./check-imports.js";
import { checkNames } from "./check-names.js";
import { findLosses, type Losses } from "./losses.js";
import { isUnsound, linesOf } from "./marks.js";
import { namesOf, Suspects } from "./suspects.js";

export interface Faults {
  readonly faults: readonly Fault[];
  /** The files that may hold one, and lie past a limit. */
  readonly unchecked: readonly string[];
}

const MAX_FILES = 600;

/** A broken import stands for the uses that come through it. */
function withoutEchoes(faults: readonly Fault[]): Fault[] {
  const imports = groupBy(
    faults.filter(({ kind }) => kind === "import"),
    ({ path }) => path,
  );
  const isEcho = ({ path, line, gone }: Fault): boolean =>
    imports.get(path)?.some((each) => each.line === line || (gone !== undefined && each.gone === gone)) === true;
  return faults.filter((fault) => fault.kind !== "use" || !isEcho(fault));
}

/** The names on the lines that the change wrote, and the suspect names wherever they stand, under an alias too. */
function listJudged({ now, edits }: Change, file: CodeFile, suspects: Iterable<string> = []): Set<Site<NameTerm>> {
  const names = [...suspects];
  const aliases = names.flatMap((name) =>
    bindingsOf(file.facts.imports, name).flatMap(({ binding }) => binding.as ?? []),
  );
  const [edit, lines] = [edits.get(file.path), linesOf(now.resolver, file)];
  const written = edit
    ? file
        .all()
        .filter(isName)
        .filter(({ term }) => isAdded(edit, lines.lineAt(term.at)))
    : [];
  return new Set([...written, ...[...names, ...aliases].flatMap((name) => file.named(name).filter(isName))]);
}

export async function findFaults(change: Change): Promise<Faults> {
  const { now, earlier, edits } = change;
  const { codebase } = now;
  // Samples and vendored code, which have no maps, are often broken on purpose.
  const isChecked = (path: string): boolean =>
    kindOf(path) === "source" && codebase.isMapped(path) && !codebase.isGenerated(path);
  const suspects = new Suspects(change);
  const losses: Losses[] = [];
  for (const path of edits.keys()) {
    const [before, after] = [await earlier.resolver.files.open(path), await now.resolver.files.open(path)];
    await suspects.addImporters(before, after);
    const isRead = codebase.has(path)
      ? after.rules.checks && !isUnsound(after) && codebase.isMapped(path)
      : before.rules.checks;
    if (!isRead) continue;
    losses.push(findLosses(before, after));
    suspects.addUnimported(before, after);
  }
  for (const site of losses.flatMap(({ gone, resigned }) => [...gone, ...resigned])) await suspects.addUsers(site);
  await suspects.addHeirs(losses.flatMap(({ resigned }) => resigned));
  const faults: Fault[] = [];
  for (const path of [...new Set([...edits.keys(), ...suspects.importers])].filter(isChecked))
    faults.push(...(await checkImports(change, path, suspects.sources)));
  const gone = new Set([...losses.flatMap((each) => each.gone.flatMap(namesOf)), ...suspects.unimported]);
  const paths = [...new Set([...edits.keys(), ...suspects.names.keys()])].filter(isChecked);
  const read = new Set(paths.slice(0, MAX_FILES));
  for (const path of read) {
    const file = await now.resolver.files.open(path);
    if (!file.rules.checks) continue;
    const sites = listJudged(change, file, suspects.names.get(path));
    for (const fault of await checkNames(change, file, sites, gone)) faults.push(fault);
  }
  const unchecked = new Set([...suspects.skipped, ...paths].filter((path) => !read.has(path)));
  faults.push(...(await checkImplementations(change, losses, unchecked)));
  return { faults: withoutEchoes(faults), unchecked: [...unchecked].filter(isChecked) };
}
