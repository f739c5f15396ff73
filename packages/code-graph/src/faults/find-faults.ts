// What a change has provably left unfinished in the code. Each check compares the tree with the one before the change.
import { groupBy } from "@project-map/core-model";
import { familyOf, kindOf } from "@project-map/source-facts";
import type { CodeFile, Declared } from "../files/code-file.js";
import { bindingsOf } from "../files/fact-index.js";
import { findWord } from "../files/find-word.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { remember } from "../remember.js";
import { type Change, type Fault, isAdded } from "./change.js";
import { checkImplementations } from "./check-implementations.js";
import { checkImports } from "./check-imports.js";
import { checkNames, isName } from "./check-names.js";
import { findLosses } from "./losses.js";
import { isUnsound, linesOf } from "./marks.js";

export interface Faults {
  readonly faults: readonly Fault[];
  /** How many files that may hold one were not read. */
  readonly unchecked: number;
}

/** How many files are read in all, and how many of those for one member whose type they do not name. */
const MAX_FILES = 600;
const MAX_FILES_WITHOUT_OWNER = 40;

/** The names under which code may use a declaration. A constructor goes by its type's. */
function namesOf(site: Declared): string[] {
  const { rules } = site.file;
  const name = site.term.name ?? "";
  const owner = rules.constructors?.includes(name) ? ownerNameOf(site) : undefined;
  const accessors = rules.accessors?.writtenFor(site.term).map((each) => each.name) ?? [];
  return [owner ?? [], name, site.file.symbolOf(site)?.name ?? [], accessors, rules.spellings?.(name) ?? []].flat();
}

/** The names that a file gives to its importers. */
function givenBy({ facts, rules }: CodeFile): string[] {
  return [
    ...facts.symbols.flatMap((symbol) =>
      symbol.owner && !rules.holderOfImport ? [] : `${symbol.name} ${symbol.exported} ${symbol.default}`,
    ),
    ...facts.imports.flatMap(({ specifier, bindings = [], reexport }) =>
      reexport || rules.rebindsImports
        ? bindings.map(({ name, as = name }) => (as === "*" ? `* ${specifier}` : as))
        : [],
    ),
    ...facts.provides.map((each) => `* ${each}`),
  ];
}

class Suspects {
  /** For each file, the names to judge there. */
  readonly names = new Map<string, Set<string>>();
  readonly importers = new Set<string>();
  readonly gone = new Set<string>();
  readonly skipped = new Set<string>();

  constructor(readonly change: Change) {}

  async holdersOf(path: string, name: string): Promise<string[]> {
    const { codebase } = this.change.now;
    const home = codebase.repositoryOf?.(path);
    const isNear = (other: string): boolean =>
      familyOf(other) === familyOf(path) && codebase.repositoryOf?.(other) === home;
    return (await codebase.holding(name)).filter(
      (other) => isNear(other) && codebase.isMapped(other) && !codebase.isGenerated(other),
    );
  }

  async addUsers(site: Declared): Promise<void> {
    const { now, earlier } = this.change;
    const { path } = site.file;
    const isConstructor = site.file.rules.constructors?.includes(site.term.name ?? "") === true;
    const owner = site.term.isMember || site.term.owner !== undefined ? ownerNameOf(site) : undefined;
    const isLocal = site.term.isPrivate === true || (site.term.inside !== undefined && !site.term.isMember);
    const importers = earlier.codebase.edgesTo(path).map(({ from }) => from);
    const near = new Set([path, ...importers, ...(owner ? await this.holdersOf(path, owner) : [])]);
    for (const name of new Set(namesOf(site))) {
      const all = isLocal && !site.file.rules.visibility ? [path] : await this.holdersOf(path, name);
      const holders = all.filter(
        (other) => (near.has(other) || !isConstructor) && findWord(now.codebase.text(other).text, name).length > 0,
      );
      const far = owner ? holders.filter((other) => !near.has(other)) : [];
      const left = new Set(far.slice(MAX_FILES_WITHOUT_OWNER));
      for (const other of holders) {
        if (left.has(other)) this.skipped.add(other);
        else remember(this.names, other, () => new Set()).add(name);
      }
    }
    const isDefault = site.term.name === "default" || site.file.symbolOf(site)?.default;
    for (const other of isDefault ? importers : []) remember(this.names, other, () => new Set()).add("default");
  }

  /** Those that import the file, or a name that it gave, through however many files that pass it on. */
  async addImporters(before: CodeFile, after: CodeFile): Promise<void> {
    const { earlier } = this.change;
    const kept = new Set(givenBy(after));
    if (
      earlier.codebase.has(before.path) === this.change.now.codebase.has(before.path) &&
      givenBy(before).every((each) => kept.has(each))
    )
      return;
    const queue = new Set([before.path]);
    for (const path of queue) {
      for (const { from, relation } of earlier.codebase.edgesTo(path)) {
        if (relation !== "import") continue;
        this.importers.add(from);
        const { imports } = await earlier.codebase.facts(from);
        if (imports.some(({ reexport, bindings }) => reexport && bindings?.some(({ name }) => name === "*")))
          queue.add(from);
      }
    }
  }
}

/** A broken import stands for the uses that come through it. */
function withoutEchoes(faults: readonly Fault[]): Fault[] {
  const imports = groupBy(
    faults.filter(({ kind }) => kind === "import"),
    ({ path }) => path,
  );
  return faults.filter(
    ({ kind, path, line, gone }) =>
      kind !== "use" ||
      !imports.get(path)?.some((each) => each.line === line || (gone !== undefined && each.gone === gone)),
  );
}

export async function findFaults(change: Change): Promise<Faults> {
  const { now, earlier, edits } = change;
  const suspects = new Suspects(change);
  const reshaped: Declared[] = [];
  for (const path of edits.keys()) {
    const [before, after] = [await earlier.resolver.files.open(path), await now.resolver.files.open(path)];
    await suspects.addImporters(before, after);
    if (!before.rules.checks && !after.rules.checks) continue;
    if (now.codebase.has(path) && (isUnsound(after) || !now.codebase.isMapped(path))) continue;
    const { gone, resigned, added } = findLosses(before, after);
    for (const site of gone) for (const name of namesOf(site)) suspects.gone.add(name);
    for (const site of [...gone, ...resigned]) await suspects.addUsers(site);
    reshaped.push(...gone, ...resigned, ...added);
  }
  const isChecked = (path: string): boolean =>
    kindOf(path) === "source" && now.codebase.isMapped(path) && !now.codebase.isGenerated(path);
  const faults: Fault[] = [];
  for (const path of new Set([...edits.keys(), ...suspects.importers]))
    if (isChecked(path)) faults.push(...(await checkImports(change, path)));
  const paths = [...new Set([...edits.keys(), ...suspects.names.keys()])].filter(isChecked);
  for (const path of paths.slice(0, MAX_FILES)) {
    const { resolver } = now;
    const file = await resolver.files.open(path);
    if (!file.rules.checks) continue;
    const names = [...(suspects.names.get(path) ?? [])];
    const aliases = names.flatMap((name) =>
      bindingsOf(file.facts.imports, name).flatMap(({ binding }) => binding.as ?? []),
    );
    const [edit, lines] = [edits.get(path), linesOf(resolver, file)];
    const written = edit
      ? file
          .all()
          .filter(isName)
          .filter(({ term }) => isAdded(edit, lines.lineAt(term.at)))
      : [];
    const sites = new Set([...written, ...[...names, ...aliases].flatMap((name) => file.named(name).filter(isName))]);
    faults.push(...(await checkNames(change, file, [...sites], suspects.gone)));
  }
  faults.push(...(await checkImplementations(change, reshaped)));
  const read = new Set(paths.slice(0, MAX_FILES));
  return {
    faults: withoutEchoes(faults),
    unchecked: new Set([...suspects.skipped, ...paths].filter((path) => !read.has(path))).size,
  };
}
