// The files and names that a change may have broken outside its own lines.
import { dirOf } from "@project-map/core-model";
import { type CodeFile, type Declared, holderOf } from "../files/code-file.js";
import { importsAs } from "../files/fact-index.js";
import { ownerNameOf } from "../files/inner-symbols.js";
import { remember } from "../remember.js";
import type { Change } from "./change.js";
import { findDerived } from "./derived-types.js";
import { holdersOf } from "./holders.js";
import { membersOf } from "./marks.js";

/** How many files are read for one member, of those that neither name its type nor import its file. */
const MAX_FILES_WITHOUT_OWNER = 40;

/** The names under which code may use a declaration. A constructor goes by its type's. */
export function namesOf(site: Declared): string[] {
  const { rules } = site.file;
  const name = site.term.name ?? "";
  const owner = rules.constructors?.includes(name) ? ownerNameOf(site) : undefined;
  const accessors = rules.accessors?.writtenFor(site.term).map((each) => each.name) ?? [];
  return [owner ?? [], name, site.file.symbolOf(site)?.name ?? [], accessors, rules.spellings?.(name) ?? []].flat();
}

/** What a file gives to its importers. */
function givenBy({ facts, rules }: CodeFile): string[] {
  const declared = facts.symbols.filter(({ owner }) => !owner || rules.holderOfImport);
  const passed = facts.imports.filter(({ reexport }) => reexport || rules.checks?.passesImportsOn);
  return [
    ...declared.map((symbol) => `${symbol.name} ${symbol.exported} ${symbol.default}`),
    ...passed.flatMap(({ specifier, bindings = [] }) =>
      bindings.map(({ name, as = name }) => (as === "*" ? `* ${specifier}` : as)),
    ),
    ...facts.provides,
  ];
}

export class Suspects {
  /** For each file, the names to judge there. */
  readonly names = new Map<string, Set<string>>();
  /** The files and folders that give less than they did, and the files that imported one. */
  readonly sources = new Set<string>();
  readonly importers = new Set<string>();
  /** The names that some file no longer imports. */
  readonly unimported = new Set<string>();
  /** The files that have such a name and are past the limit. */
  readonly skipped = new Set<string>();

  constructor(private readonly change: Change) {}

  async addUsers(site: Declared): Promise<void> {
    const { now, earlier } = this.change;
    const {
      file: { path, rules },
      term,
    } = site;
    const owner = term.isMember || term.owner !== undefined ? ownerNameOf(site) : undefined;
    const isNested = term.inside !== undefined && !term.isMember;
    const importers = earlier.codebase.edgesTo(path).map(({ from }) => from);
    const near = new Set([path, ...importers, ...(owner ? await holdersOf(now.codebase, path, owner) : [])]);
    for (const name of new Set(namesOf(site))) {
      const holders = isNested ? [path] : await holdersOf(now.codebase, path, name);
      const far = owner ? holders.filter((other) => !near.has(other)) : [];
      // Only a type that derives from the owner calls its constructor by that name, and it names the owner.
      const isConstructor = rules.constructors?.includes(name) === true;
      const left = new Set(isConstructor ? far : far.slice(MAX_FILES_WITHOUT_OWNER));
      for (const other of holders) {
        if (!left.has(other)) this.#add(other, name);
        else if (!isConstructor) this.skipped.add(other);
      }
    }
    if (term.name === "default" || site.file.symbolOf(site)?.default)
      for (const other of importers) this.#add(other, "default");
  }

  /** A type without a constructor of its own is made by that of its base. */
  async addHeirs(resigned: readonly Declared[]): Promise<void> {
    const bases = resigned.flatMap((site) => {
      const { constructors, checks } = site.file.rules;
      return (!checks?.inheritsNoConstructors && constructors?.includes(site.term.name ?? "") && holderOf(site)) || [];
    });
    for (const heir of await findDerived(this.change, bases, this.skipped)) {
      const hasOwn = membersOf(heir).some(({ term }) => heir.file.rules.constructors?.includes(term.name ?? ""));
      if (!hasOwn && heir.term.name !== undefined) await this.addUsers(heir);
    }
  }

  /** Those that import the file, through however many files that pass its names on. */
  async addImporters(before: CodeFile, after: CodeFile): Promise<void> {
    const { now, earlier } = this.change;
    const kept = new Set(givenBy(after));
    if (now.codebase.has(before.path) && givenBy(before).every((each) => kept.has(each))) return;
    const queue = new Set([before.path]);
    for (const path of queue) {
      this.sources.add(path).add(dirOf(path));
      for (const { from, relation } of earlier.codebase.edgesTo(path)) {
        if (relation !== "import") continue;
        this.importers.add(from);
        const { imports } = await earlier.codebase.facts(from);
        if (imports.some(({ reexport, bindings }) => reexport && bindings?.some(({ name }) => name === "*")))
          queue.add(from);
      }
    }
  }

  addUnimported(before: CodeFile, after: CodeFile): void {
    const names = before.facts.imports.flatMap(({ bindings = [] }) => bindings.map(({ name, as = name }) => as));
    for (const name of names.filter((each) => importsAs(after.facts.imports, each).length === 0)) {
      this.unimported.add(name);
      this.#add(after.path, name);
    }
  }

  #add(path: string, name: string): void {
    remember(this.names, path, () => new Set()).add(name);
  }
}
