// What a name is in a file of which only names and their receivers were read. Any name there may be a local, so only
// what the file imports is certain.
import { groupBy, type Lines, type SymbolFact } from "@project-map/core-model";
import type { NameTerm } from "@project-map/source-facts";
import { isType } from "../declarations.js";
import type { CodeFile, Site } from "../files/code-file.js";
import { bindingsOf, findEnclosing, symbolsNamed } from "../files/fact-index.js";
import { remember } from "../remember.js";
import { memberOfType, toReferents } from "../resolver/members/members.js";
import { isBound, OPEN, type Referent, type Resolution, type Resolver } from "../resolver/values.js";
import type { Targets, Verdict } from "./targets.js";
import type { FoundUse } from "./use.js";

export interface ShallowUse {
  readonly kind: FoundUse["kind"];
  readonly verdict: Verdict;
}

const MAX_CHAIN = 12;
/** Of a longer line, the start shows whether it is an import. */
const MAX_IMPORT_LENGTH = 1000;
const MAX_NAME = 200;
const SELF = /^\$?(?:self|this)$/i;
const NAME_START = /[\p{L}\p{N}_-]*$/u;
const NAME_END = /^[\p{L}\p{N}_'-]*[?!]?/u;

/** The name with those that stand before it, as `a`, `b` and `c` in `a.b.c`. */
function chainOf({ file, term }: Site<NameTerm>): NameTerm[] {
  const chain = [term];
  for (let { receiver } = term; receiver !== undefined && chain.length < MAX_CHAIN; ) {
    const before = file.site(receiver).term;
    if (before.kind !== "name") break;
    chain.unshift(before);
    receiver = before.receiver;
  }
  return chain;
}

function spell(chain: readonly NameTerm[]): string {
  return chain.map(({ name }) => name).join(".");
}

/** A member of a type around the name, which it may inherit. */
export async function resolveInOwnType(
  resolver: Resolver,
  site: Site<NameTerm>,
  line: number,
): Promise<Resolution | undefined> {
  const { file } = site;
  const { name, role, receiver } = site.term;
  const before = receiver === undefined ? undefined : file.site(receiver).term;
  const isOwn = before ? before.kind === "name" && SELF.test(before.name) : file.rules.hasImplicitSelf;
  for (const symbol of isOwn && role !== "import" ? findEnclosing(file.facts.symbols, line).filter(isType) : []) {
    const type = { kind: "instance", site: file.siteOf(symbol), env: resolver.root } as const;
    const members = await memberOfType(resolver, type, { name, role, from: file });
    if (members.length > 0) return { choices: [members] };
  }
  return undefined;
}

/** Reads the names of one file, in source order. */
export class ShallowReader {
  readonly #declaredLines = new Set<number>();
  readonly #locals = new Map<string, ReadonlyMap<SymbolFact | undefined, unknown>>();

  constructor(
    private readonly targets: Targets,
    private readonly file: CodeFile,
    private readonly lines: Lines,
  ) {}

  /** For a name with dots, such as Terraform's `aws_s3_bucket.logs`, the last term of each chain that spells it. */
  sitesOf(name: string): { site: Site<NameTerm>; at: number }[] {
    const parts = name.split(".");
    return (this.file.named(parts.at(-1) as string) as Site<NameTerm>[]).flatMap((site) => {
      const chain = chainOf(site).slice(-parts.length);
      return spell(chain) === name ? { site, at: (chain[0] as NameTerm).at } : [];
    });
  }

  /** Whether the word at the offset is a part of another name, as `total` is of `total'` and of `get-total`. */
  isInLongerName(at: number): boolean {
    const { text } = this.lines;
    const before = NAME_START.exec(text.slice(Math.max(0, at - MAX_NAME), at))?.[0] ?? "";
    const whole = before + NAME_END.exec(text.slice(at, at + MAX_NAME))?.[0];
    const offsets = remember(
      this.#offsets,
      whole,
      () => new Set(this.file.named(whole).map(({ term }) => (term as NameTerm).at)),
    );
    return offsets.has(at - before.length);
  }

  readonly #offsets = new Map<string, ReadonlySet<number>>();

  async read(site: Site<NameTerm>, name: string): Promise<ShallowUse | undefined> {
    const { targets, file, lines } = this;
    const { at, role } = site.term;
    const line = lines.lineAt(at);
    const symbol = file.symbolAt(name, line);
    if (symbol && !this.#declaredLines.has(line)) {
      this.#declaredLines.add(line);
      const definition = await targets.overrides(file.siteOf(symbol));
      return definition === undefined ? undefined : { kind: "override", verdict: { is: "certain", definition } };
    }
    const around = findEnclosing(file.facts.symbols, line);
    // A function may be defined by several equations, each of which starts a line with its name.
    if (around[0]?.name === name && at === lines.offsetOf(line)) return undefined;
    if (role === "label") return { kind: "code", verdict: { is: "perhaps" } };

    const chain = chainOf(site);
    const near = await resolveInOwnType(targets.resolver, site, line);
    const found = near ?? (await this.#resolve(site, name));
    const resolution = found ?? this.#resolveInFile(name);
    const verdict = (await targets.judge(resolution)) ?? this.#judgeConstruction(site, resolution);
    if (!verdict) return undefined;
    const kind = role === "import" || this.#isImportLine(name, line) ? "import" : "code";
    if (verdict.definition === undefined) return { kind, verdict };
    const isCertain = !near && found && (kind === "import" || (await this.#isImported(chain, around)));
    return { kind, verdict: isCertain ? verdict : { is: "possible", definition: verdict.definition } };
  }

  async #resolve(site: Site<NameTerm>, name: string): Promise<Resolution | undefined> {
    const { resolver } = this.targets;
    if (name === site.term.name) {
      const resolution = await resolver.resolve(site);
      return resolution.choices.length > 0 ? resolution : undefined;
    }
    const referents = await toReferents(resolver, await resolver.scopes.lookUp(this.file.path, name), "value");
    return referents.length > 0 ? { choices: [referents] } : undefined;
  }

  /** A name that could not be followed may still be what its own file declares, as `M.total` in a Lua module is. */
  #resolveInFile(name: string): Resolution {
    const { file, targets } = this;
    const own = symbolsNamed(file.facts.symbols, name).slice(0, MAX_CHAIN);
    return {
      ...OPEN,
      choices: own.map((symbol): Referent[] => [{ site: file.siteOf(symbol), env: targets.resolver.root }]),
    };
  }

  /** A call of a type runs one of its constructors. */
  #judgeConstruction({ term }: Site<NameTerm>, { choices }: Resolution): Verdict | undefined {
    const files = term.role === "call" ? choices.flat().flatMap((each) => (isBound(each) ? each.site.file : [])) : [];
    const made = this.targets.constructors.find(
      (site) => files.includes(site.file) && site.file.symbolOf(site)?.owner === term.name,
    );
    return made && { is: "certain", definition: this.targets.positionOf(made) };
  }

  /** Lua and Zig import by a call, which the facts have found. */
  #isImportLine(name: string, line: number): boolean {
    const start = this.lines.offsetOf(line);
    const text = this.lines.text.slice(start, Math.min(this.lines.offsetOf(line + 1), start + MAX_IMPORT_LENGTH));
    return bindingsOf(this.file.facts.imports, name).some(({ imported }) => text.includes(`"${imported.specifier}"`));
  }

  /** Whether an import gives the start of the chain, and the declaration around it has no local of that name. */
  async #isImported(chain: readonly NameTerm[], [around]: readonly SymbolFact[]): Promise<boolean> {
    const { file, lines } = this;
    const { name } = chain[0] as NameTerm;
    const locals = remember(this.#locals, name, () =>
      groupBy(
        (file.named(name) as Site<NameTerm>[]).filter(
          ({ term }) => term.role === "write" && term.receiver === undefined,
        ),
        ({ term }) => findEnclosing(file.facts.symbols, lines.lineAt(term.at))[0],
      ),
    );
    if (around && locals.has(around)) return false;
    for (let length = 1; length <= chain.length; length++) {
      const written = spell(chain.slice(0, length));
      if (await this.targets.resolver.scopes.isImported(file.path, written)) return true;
      if (chain.length > 1 && file.facts.imports.some(({ specifier }) => specifier === written)) return true;
    }
    return false;
  }
}
