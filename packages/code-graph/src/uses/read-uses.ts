// The uses of one name in one file. A search of the text proposes the file, and its terms decide.
import { Lines } from "@project-map/core-model";
import type { NameTerm } from "@project-map/source-facts";
import { fullNameOf } from "../declarations.js";
import { type CodeFile, callOf, holderOf, isDeclared, parentOf, type Site } from "../files/code-file.js";
import { bindingsOf, findEnclosing } from "../files/fact-index.js";
import { findWord } from "../files/find-word.js";
import { toReferents } from "../resolver/members/members.js";
import { isDeclarative, type Resolution } from "../resolver/values.js";
import { ShallowReader } from "./shallow-uses.js";
import type { Targets, Verdict } from "./targets.js";
import { judgeUnnamed, offsetOf } from "./unnamed-uses.js";
import type { FoundUse } from "./use.js";
import { CALLS, DEFAULT } from "./worklist.js";

/** Another name under which a definition is used. */
export interface Alias {
  readonly name: string;
  /** Other files can use it too. */
  readonly isPassedOn: boolean;
}

export interface FileUses {
  readonly uses: readonly FoundUse[];
  readonly aliases: readonly Alias[];
  /** How many times the file has the name. */
  readonly count: number;
}

const MAX_TEXT = 160;
const NEARBY = 80;
const DOC_TYPE = /@\w+\s*\{[^}]*$/;
const PLAIN_WORD = /^\p{L}\p{Ll}*$/u;
const SIGILS = "$@#";
const ENDINGS = "?!=";

function quote(text: string, column: number): string {
  if (text.trim().length <= MAX_TEXT) return text.trim();
  const start = Math.max(text.length - text.trimStart().length, column - MAX_TEXT / 2);
  const [head, tail] = [text.slice(0, start).trim(), text.slice(start + MAX_TEXT).trim()];
  return `${head && "…"}${text.slice(start, start + MAX_TEXT).replace(/\p{Cs}/gu, "")}${tail && "…"}`;
}

/** Lower is stronger. */
export function rankOfUse({ certain, definition, kind }: Pick<FoundUse, "certain" | "definition" | "kind">): number {
  return certain ? 0 : definition !== undefined ? 1 : kind === "text" ? 3 : 2;
}

/** The call that a name is the callee of. */
function isCalled(site: Site): boolean {
  const parent = parentOf(site);
  if (parent?.term.kind === "instance") return isCalled(parent);
  return parent?.term.kind === "call" && parent.term.callee === site.id;
}

function receiverOf({ file, term }: Site<NameTerm>): string | undefined {
  let before = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  if (before?.kind === "call") before = file.site(before.callee).term;
  if (before && "of" in before) before = file.site(before.of).term;
  return before && (before.kind === "name" ? before.name : "");
}

class UseReader {
  readonly aliases: Alias[] = [];
  readonly #byLine = new Map<number, FoundUse>();
  #lines: Lines | undefined;

  constructor(
    private readonly targets: Targets,
    private readonly file: CodeFile,
    private readonly text: string,
  ) {}

  get uses(): FoundUse[] {
    return [...this.#byLine.values()];
  }

  get lines(): Lines {
    this.#lines ??= new Lines(this.text);
    return this.#lines;
  }

  /** A line keeps its strongest use. */
  #add(at: number, kind: FoundUse["kind"], { is, definition, through }: Verdict, receiver?: string): void {
    const { lines, file } = this;
    const line = lines.lineAt(at);
    const certain = is === "certain";
    const earlier = this.#byLine.get(line);
    if (earlier && rankOfUse(earlier) <= rankOfUse({ certain, definition, kind })) return;
    const [around] = findEnclosing(file.facts.symbols, line);
    this.#byLine.set(line, {
      path: file.path,
      line,
      ...(around && { in: fullNameOf(around) }),
      certain,
      kind,
      ...(definition !== undefined && { definition }),
      ...(through !== undefined && { through }),
      ...(is === "perhaps" && receiver !== undefined && { receiver }),
      text: quote(lines.slice(line), at - lines.offsetOf(line)),
    });
  }

  /** The names that the file's imports give to a definition, or to a type whose constructor is one. */
  async readImports(name: string): Promise<void> {
    const { targets, file } = this;
    const { resolver } = targets;
    for (const { imported, binding } of bindingsOf(file.facts.imports, name)) {
      const meanings = await resolver.scopes.follow(file.path, imported, binding);
      const resolution = { choices: [await toReferents(resolver, meanings, "import")] };
      const isTied = (await targets.judge(resolution))?.definition ?? (await targets.constructs(resolution));
      if (isTied !== undefined) this.aliases.push({ name: binding.as ?? name, isPassedOn: imported.reexport === true });
    }
  }

  async readSite(site: Site): Promise<void> {
    const { targets } = this;
    if (isDeclared(site)) {
      const definition = await targets.overrides(site);
      const isKey = site.term.isMember && holderOf(site)?.term.form === "object";
      const kind = isKey && site.term.form !== "function" ? "code" : "override";
      if (definition !== undefined) this.#add(site.term.at, kind, await targets.verdictOn(site, definition));
      else if (isKey && !site.term.hides && targets.positionOf(site) === undefined)
        await this.#readKey(site, site.term.at);
    } else await this.#readName(site as Site<NameTerm>);
  }

  /** A key of a literal whose type is not known may set any field of its name. */
  async #readKey(site: Site, at: number): Promise<void> {
    const { targets } = this;
    const expected = await targets.resolver.expectedOf(holderOf(site) as Site);
    const isTyped = expected.some(
      (value) => value.kind !== "unknown" && !("site" in value && value.site === holderOf(site)),
    );
    if (
      targets.mayBeKey &&
      (!isTyped || expected.some((value) => value.kind !== "instance" || value.site.file.isLibrary))
    )
      this.#add(at, "code", { is: "perhaps" });
  }

  async #readName(site: Site<NameTerm>): Promise<void> {
    const { targets } = this;
    const { at, role } = site.term;
    const resolution = await targets.resolver.resolve(site);
    const verdict = await targets.judge(resolution);
    const parent = parentOf(site);
    // What is taken out of a module is a name of its own.
    const isOnlyHolder = verdict?.isModule && (role === "import" || parent?.term.kind === "name");
    if (verdict && !isOnlyHolder) this.#add(at, role === "import" ? "import" : "code", verdict, receiverOf(site));
    if (
      verdict?.definition !== undefined &&
      isDeclared(parent) &&
      parent.term.name !== undefined &&
      (parent.term.form !== "function" || parent.term.standsFor === site.id)
    ) {
      const isAlias =
        (await targets.judge({ choices: [[{ site: parent, env: targets.resolver.root }]] }))?.definition !== undefined;
      if (isAlias)
        this.aliases.push({
          name: parent.term.name,
          isPassedOn: parent.term.inside === undefined || parent.term.isMember === true,
        });
    }
    await this.#readConstruction(site, resolution);
  }

  async #readConstruction(site: Site<NameTerm>, resolution: Resolution): Promise<void> {
    const { targets } = this;
    if (targets.constructors.length === 0) return;
    const definition = await targets.constructs(resolution, callOf(site));
    if (definition === undefined) {
      // A variable may hold the class.
      const held = isCalled(site) ? (await targets.resolver.valueOf(site)).filter(isDeclarative) : [];
      const made = await targets.constructs({ choices: [held.filter(({ kind }) => kind === "type")] }, callOf(site));
      if (made !== undefined) this.#add(site.term.at, "code", { is: "possible", definition: made });
      return;
    }
    const taker = parentOf(site);
    if (isDeclared(taker) && taker.term.name !== undefined)
      this.aliases.push({ name: taker.term.name, isPassedOn: taker.term.inside === undefined });
    if (isCalled(site)) this.#add(site.term.at, "code", { is: resolution.open ? "possible" : "certain", definition });
    // In C++, a variable or a field of the type may be all it takes.
    else if (this.file.rules.hasNamespaces) this.#add(site.term.at, "code", { is: "perhaps" });
    // A subclass may have no constructor of its own.
    const holder = holderOf(site);
    const isBase = holder?.term.bases?.includes(site.term.parent ?? site.id);
    if (isBase && holder?.term.name !== undefined) this.aliases.push({ name: holder.term.name, isPassedOn: true });
    else if (isBase) this.#add(site.term.at, "code", { is: "possible", definition });
  }

  /** Returns a test for the words that it has dealt with. */
  async readShallow(name: string): Promise<(at: number) => boolean> {
    const reader = new ShallowReader(this.targets, this.file, this.lines);
    const read = new Set<number>();
    for (const { site, at } of reader.sitesOf(name)) {
      await this.targets.resolver.codebase.pause();
      const use = await reader.read(site, name);
      if (use) this.#add(at, use.kind, use.verdict, receiverOf(site));
      read.add(at);
    }
    return (at) => read.has(at) || (!name.includes(".") && reader.isInLongerName(at));
  }

  async readUnnamed(): Promise<void> {
    for (const site of this.file.all()) {
      if (site.term.kind !== "call" && site.term.kind !== "index") continue;
      await this.targets.resolver.codebase.pause();
      const verdict = await judgeUnnamed(this.targets, site);
      const at = verdict && offsetOf(site);
      if (verdict && at !== undefined) this.#add(at, "code", verdict);
    }
  }

  /** A word that is no term: in a string, in a doc comment's type, or in code that could not be parsed. */
  readWord(name: string, at: number): void {
    const { lines, text, file } = this;
    const line = lines.lineAt(at);
    const before = text.slice(Math.max(lines.offsetOf(line), at - NEARBY), at);
    if (file.terms?.isInComment(at)) {
      if (DOC_TYPE.test(before)) this.#add(at, "text", { is: "perhaps" });
      return;
    }
    // Some languages write the name of a declaration in quotes.
    if (file.symbolAt(name, line)) return;
    const isText = file.terms?.isInText(at) ?? true;
    const after = text.slice(at + name.length, at + name.length + 2);
    const isProse =
      isText && file.terms && PLAIN_WORD.test(name) && (/\p{L} $/u.test(before) || /^ \p{L}/u.test(after));
    if (!isProse) this.#add(at, isText ? "text" : "code", { is: "perhaps" });
  }
}

/** `spellings` are the other ways in which the text may write the name. */
export async function readUses(
  targets: Targets,
  path: string,
  name: string,
  spellings: readonly string[],
): Promise<FileUses> {
  const { codebase, files } = targets.resolver;
  const { text } = codebase.text(path);
  const words = name === CALLS || name === DEFAULT ? undefined : findWord(text, name);
  if (words?.length === 0 && !spellings.some((other) => text.includes(other)))
    return { uses: [], aliases: [], count: 0 };
  const file = await files.open(path);
  const reader = new UseReader(targets, file, text);
  if (name === CALLS) await reader.readUnnamed();
  await reader.readImports(name);
  const isRead = file.terms?.isShallow ? await reader.readShallow(name) : undefined;
  const sites = isRead ? [] : file.named(name);
  for (const site of sites) {
    await codebase.pause();
    await reader.readSite(site);
  }
  // `$total` is another name than `total`, though a search for whole words finds it.
  const offsetsOf = (each: readonly Site[], shift: number): number[] =>
    each.map(({ term }) => (term as NameTerm).at + shift);
  const covered = new Set([
    ...offsetsOf(sites, 0),
    ...[...SIGILS].flatMap((sigil) => offsetsOf(file.named(sigil + name), 1)),
    ...[...ENDINGS].flatMap((ending) => offsetsOf(file.named(name + ending), 0)),
  ]);
  for (const at of words ?? [])
    if (!covered.has(at) && !isRead?.(at) && text[at + name.length] !== "$") reader.readWord(name, at);
  return { uses: reader.uses, aliases: reader.aliases, count: words?.length ?? 0 };
}
