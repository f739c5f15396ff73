import type { RoutingFacts } from "./routes.js";

/** What is known of one file. Facts depend on the file's path and text alone, and survive a JSON round trip. */
export interface FileFacts {
  /** Why the file is named but was not parsed. */
  readonly unparsed?: UnparsedReason;
  /** A syntax error or a cut-off parse, in one line. The other fields hold what could be recovered. */
  readonly problem?: string;
  /** The first sentence of the module comment or, for a document, its title. Never a licence header. */
  readonly doc?: string;
  /** A document's first sentence of prose. */
  readonly lead?: string;
  /** Top-level declarations and the members of types, in source order. Each overload is a symbol. */
  readonly symbols: readonly SymbolFact[];
  /** The symbols were matched by a pattern, since no parser reads the language. Some are missing, and their ends are estimates. */
  readonly approximate?: true;
  readonly imports: readonly ImportFact[];
  readonly implied?: readonly ImpliedFact[];
  /** Names that other files use to import this one, with an ecosystem prefix: `npm:vite`, `jvm:com.acme.Cart`. */
  readonly provides: readonly string[];
  readonly labels: readonly Label[];
  /** For source: its length in characters is at least 2 to this power, and less than twice that. */
  readonly sizeClass?: number;
  readonly series?: readonly Series[];
  /** The file starts a program: a shebang, a `main` function, a main guard or a framework's application. */
  readonly entry?: true;
  /** The frameworks that it imports, of those with which whole applications are built. */
  readonly frameworks?: readonly string[];
  /** The one known framework or library that it is mainly built on. */
  readonly library?: string;
  /** What the file is: one sort that a framework proves, or else those of its base types and of its syntax. */
  readonly sorts?: readonly Sort[];
  /** What it makes of its directory. */
  readonly unit?: Unit;
  /** It has the name or the place of a test, and holds none that a runner could take. */
  readonly isTestHelper?: true;
  /** Only the start of this test was read, which holds all its imports. Its own declarations wait for a query. */
  readonly isHead?: true;
  /** For a script without an extension, the extension of its language. */
  readonly script?: string;
  /** Its text showed it to be in another language than its name says, as with a header in Objective-C. */
  readonly claimed?: true;
  readonly manifest?: ManifestFacts;
  /** What the file says about how tests are run, in a shape of its language's own. Never rendered. */
  readonly testSetup?: object;
  readonly routing?: RoutingFacts;
}

/** A kind of code, as a phrase in two parts: "Doctrine" "entities", or "subclasses of" "Exporter". */
export interface Sort {
  readonly lead: string;
  readonly name: string;
  /** Where it is `base`, `name` is a base type, which says what a file is only if others share it. */
  readonly proof: "framework" | "base" | "syntax";
  /** The file has just one such declaration. */
  readonly isSingle?: true | undefined;
}

/** One of the parts of which a framework makes an application, each in a directory: a Django app, a NestJS module. */
export interface Unit {
  readonly framework: string;
  readonly name: string;
  /** The names of the sorts that say what such a part does, the most telling first. */
  readonly parts: readonly string[];
}

export type UnparsedReason = "binary" | "minified" | "generated" | "too-large" | "unreadable" | "symlink";

/** Names that follow one prefix in a file's strings, as `slack` and `zulip` do in "hc.apps.slack" and "hc.apps.zulip". */
export interface Series {
  /** In lower case, without `_` and `-`. */
  readonly names: readonly string[];
  /** The top-level variable that holds them, if one does. */
  readonly table?: string;
}

/** Only queries know of a `field`, which may be a property too. */
export type SymbolKind = "function" | "class" | "type" | "constant" | "method" | "module" | "reexport" | "field";

export interface SymbolFact {
  readonly name: string;
  /** `class` is any type with behaviour or state (struct, trait, enum); `type` is an alias or a plain interface. */
  readonly kind: SymbolKind;
  /** Visible outside the file or package, by the language's own convention. */
  readonly exported: boolean;
  /** One line that starts with the name or its keyword, without body, modifiers or initial value. */
  readonly signature: string;
  /** The first sentence of the doc comment. */
  readonly doc?: string;
  /** The type that a method belongs to. */
  readonly owner?: string;
  /** 1-based. Used by retrieval only: line numbers never reach an artifact. */
  readonly line: number;
  /** The first line of its doc comment or decorators, where they start above `line`. */
  readonly start?: number;
  /** The last line of the declaration. */
  readonly end: number;
  /** The types that a type extends or implements, as written and without type arguments. On a method: the trait that its `impl` block is for. */
  readonly bases?: readonly string[];
  /** At the top level, the last names of its annotations, attributes and decorators, or of the call that makes its value. */
  readonly marks?: readonly string[];
  /** What an importer gets by the binding `default`, or by calling a `*` binding of a CommonJS module. */
  readonly default?: true;
}

/** Orders public before private, and top-level before methods. */
export function byVisibility(a: SymbolFact, b: SymbolFact): number {
  const rank = ({ exported, owner }: SymbolFact): number => (exported ? 0 : 2) + (owner ? 1 : 0);
  return rank(a) - rank(b);
}

export interface ImportFact {
  /** As written: `./session.js`, `scrapy.http`, `crate::sync::Mutex`. */
  readonly specifier: string;
  /** The imported names, where the language needs them to find the file (`from a import b`). */
  readonly names?: readonly string[];
  /** What the import brings into scope, where the statement says so. */
  readonly bindings?: readonly ImportBinding[];
  /** The names that a wildcard leaves out, as after Dart's `hide`. */
  readonly withheld?: readonly string[];
  /** The file passes the bindings on to its own importers. */
  readonly reexport?: true;
  /** Set where a manifest names one of its package's entry points rather than a dependency. */
  readonly entry?: true;
}

/** Names that a file uses, and neither declares nor imports. Those that lead to a file count as imports. */
export interface ImpliedFact {
  readonly names: readonly string[];
  /** The namespaces in which the language looks for them, innermost first. */
  readonly scopes?: readonly string[];
  /** Set where they name templates rather than declarations. */
  readonly templates?: true;
}

export interface ImportBinding {
  /** As the other file declares it; `default` for a default export, and `*` for the whole module. */
  readonly name: string;
  /** The name that it goes by here, if that differs. A `*` without one brings in every name. */
  readonly as?: string;
}

/** A name that users of the program would use, found in the code or among a document's headings. */
export interface Label {
  readonly kind: "command" | "flag" | "key" | "env" | "heading";
  readonly text: string;
  /** A command's one-line help. */
  readonly help?: string;
}

export interface ManifestFacts {
  /** `npm`, `tsconfig`, `python`, `go`, `cargo`, `maven`, `gradle`, `dotnet`, `gem`, `composer`, `swift`, `cmake`, `make`. */
  readonly ecosystem: string;
  readonly name?: string;
  readonly description?: string;
  /** Installed commands, each with the specifier of its `imports` entry. */
  readonly bins?: readonly { readonly name: string; readonly specifier: string }[];
  /** Names of scripts, tasks or targets. */
  readonly scripts?: readonly string[];
  /** What stands before a script's name to run it: `npm run`, `make`. */
  readonly runner?: string;
  /** The command that builds the package, where the ecosystem has one for all packages. */
  readonly build?: string;
  /** Frameworks that the manifest declares and that a file can use without an import which names them. */
  readonly frameworks?: readonly string[];
  /** The manifest shows that the package is an application, although no file of it starts one. */
  readonly isProgram?: true;
  /** Set only where the manifest makes it certain. Both commands run in the manifest's directory. */
  readonly test?: {
    readonly command: string;
    /** Tests one directory; `{dir}` stands for its path from the manifest: `mix test {dir}`. */
    readonly scoped?: string;
  };
  /** The package is published with all of these globs; `["**"]` where nothing narrows it. Absent if private. */
  readonly published?: readonly string[];
  /** Whatever else the ecosystem's own resolver needs, such as tsconfig `paths`. Never rendered. */
  readonly resolution?: Readonly<Record<string, unknown>>;
}

/** Where an import leads. */
export type ImportTarget =
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "directory"; readonly path: string }
  | { readonly kind: "package"; readonly name: string };

/**
 * The mapped files, as import resolvers see them. Every question is recorded, so that a later change to its answer
 * resolves the import again: a resolver must not remember answers across trees. Paths are relative to the root,
 * which is `.`.
 */
export interface SourceTree {
  hasFile(path: string): boolean;
  /** The sorted names of the files directly in a directory; empty if it is not mapped. */
  filesIn(dir: string): readonly string[];
  /** No other part of a manifest is given, so that an edit to its scripts, say, resolves no import again. */
  manifestAt(path: string): Pick<ManifestFacts, "name" | "resolution"> | undefined;
  /** The sorted paths of the files whose `provides` holds the name. */
  providersOf(name: string): readonly string[];
}

/** What it takes to follow a name that no import states. These questions are recorded too. */
export interface NameTree extends SourceTree {
  /** The paths of the files directly in a directory that declare the name at their top level. */
  declarersIn(dir: string, name: string): readonly string[];
  /** As `hasFile`, but it also sees into folded directories, where templates often lie. */
  holdsFile(path: string): boolean;
}

export const NO_FACTS: FileFacts = { symbols: [], imports: [], provides: [], labels: [] };
