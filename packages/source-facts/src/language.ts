import type {
  FileFacts,
  ImpliedFact,
  ImportFact,
  ImportTarget,
  ManifestFacts,
  NameTree,
  SourceTree,
} from "@project-map/core-model";
import type { LanguageFrameworks } from "./frameworks/rules.js";
import type { FindRun, TestProject } from "./testing/test-run.js";
import type { FileWithFacts, UseRules } from "./use-rules.js";

/** Hands in the bytes of a WebAssembly file by name, such as `tree-sitter-go.wasm`. */
export type GrammarLoader = (fileName: string) => Promise<Uint8Array>;

export interface Container {
  readonly text: string;
  offsetOf(offset: number): number;
}

export interface SourceFile {
  readonly path: string;
  /** Decoded, without a BOM, and with `\n` line ends. */
  readonly text: string;
  /** Parse it even if a program wrote it. */
  readonly parseGenerated?: boolean | undefined;
  /** Read it in the language that its name says, even if another language `claims` its text. */
  readonly ignoreClaims?: boolean | undefined;
  /** Of a test, read no more than the maps need, where its language allows that. */
  readonly headOnly?: boolean | undefined;
  /** Set where `text` was taken out of a larger text, as a notebook's cells are. Terms get the offsets of that one. */
  readonly container?: Container | undefined;
  /** Asked often while a grammar runs. Once it has said yes, the parse ends, and its facts must be thrown away. */
  readonly isAbandoned?: (() => boolean) | undefined;
}

/** What a language reads out of a file. `extractFacts` fills in the rest, removes secrets and applies the limits. */
export type Extracted = Partial<Omit<FileFacts, "unparsed">>;

/** Where an import of the file `from` leads. Empty for the standard library and for imports that lead nowhere. */
export type Resolver = (imported: ImportFact, from: string, tree: SourceTree) => readonly ImportTarget[];

export interface LinkedFile extends FileWithFacts {
  readonly tree: NameTree;
}

/** The paths of the files that the names stand for. A name in doubt leads nowhere. */
export type ImpliedResolver = (implied: ImpliedFact, file: LinkedFile) => readonly string[];

/** Reads one language's source, or one kind of manifest. */
export interface Reader {
  /** Loads its parser on first use, so that a run which only resolves imports does not pay for it. */
  extract(file: SourceFile, loadGrammar: GrammarLoader): Promise<Extracted> | Extracted;
  /** The file's occurrences, as `storeTerms` writes them. Undefined if it cannot be parsed. */
  readTerms?(file: SourceFile, loadGrammar: GrammarLoader): Promise<string | undefined> | string | undefined;
  readonly resolve: Resolver;
  readonly resolveImplied?: ImpliedResolver;
}

export type LoadReader = () => Promise<Reader>;

/**
 * The default export of `languages/<folder>/language.ts`: what can be told of a language's files by their names.
 * Every run loads every descriptor, so one holds only data and small functions, and imports its readers on demand.
 * The patterns are tried on a file's name.
 */
export interface Language {
  /** The extensions of each language that the reader reads, without dots and separated by spaces. */
  readonly extensions: Readonly<Record<string, string>>;
  /** By language, files that are its source by their name, whatever their extension. */
  readonly names?: Readonly<Record<string, RegExp>>;
  /** Files of another language that this reader reads instead, if their text matches too. Their imports resolve as before. */
  readonly claims?: { readonly name: RegExp; readonly text: RegExp };
  readonly reader?: LoadReader;
  readonly manifests?: readonly { readonly name: RegExp; readonly reader: LoadReader }[];
  /** Config files that declare routes, by their whole path. No other config is opened, and of these only the routes are kept. */
  readonly routeFiles?: { readonly path: RegExp; readonly reader: LoadReader };
  /** Corrects a manifest's commands by the names of the files beside and above it, as a lock file tells the package manager. */
  readonly settleManifest?: (manifest: ManifestFacts, dir: string, project: TestProject) => ManifestFacts;
  /** Source whose facts may include a `manifest`, as a bundler's config has aliases. */
  readonly manifestSources?: RegExp;
  /** Only those that do not end in `.lock` or `.sum`. */
  readonly lockFiles?: RegExp;
  /** By extension, the interpreters that a script's shebang may name. */
  readonly interpreters?: Readonly<Record<string, RegExp>>;
  /** Files that stand for their directory, beside `index`, `main`, `lib` and `mod`. */
  readonly frontFiles?: RegExp;
  /** Files that a program wrote. They are not parsed. */
  readonly generatedFiles?: RegExp;
  /** A schema says what the data is, so it is parsed even if a program wrote it. */
  readonly isSchema?: true;
  /** Source that configures a tool. */
  readonly settingsFiles?: RegExp;
  /** Source that declares what is implemented elsewhere. */
  readonly typeFiles?: RegExp;
  /** Source that a browser runs as it is. It may be a bundler's output, and minified. */
  readonly browserFiles?: RegExp;
  /** A file is a sequence of commands, and its functions are only helpers. */
  readonly isShell?: true;
  /** The files of one directory see each other's names without an import. */
  readonly sharesDirectory?: true;
  /**
   * The globs, from a file's directory, by which it has the compiler take in other files. `*`, `?` and `[…]` match a
   * leading dot too, and two stars as the last part match all that lies below.
   */
  readonly embeds?: (text: string) => string[];
  readonly tests?: TestRules;
  /** Matches the text of a file that may load others by a pattern, such as a glob. A query then reads its tree. */
  readonly patternImports?: RegExp;
  /** What the base types and annotations of its frameworks say that a file is. */
  readonly frameworks?: () => Promise<LanguageFrameworks>;
  /** Without them, every use in the language matches by name alone. */
  readonly uses?: () => Promise<UseRules>;
}

/** What lies directly in a directory. */
export interface Contents {
  readonly dir: string;
  readonly files: readonly string[];
  readonly directories: readonly string[];
  readonly manifests: readonly ManifestFacts[];
}

/** Keeps of a file only what decides how tests are run. Undefined if it says nothing of that. */
export type SetupReader = (file: SourceFile) => Promise<object | undefined> | object | undefined;

export interface TestRules {
  /** Names of tests, beside those that start or end with a separate word `test` or `spec`. */
  readonly files?: RegExp;
  /** The ecosystem of the manifest whose command runs them. */
  readonly runner?: string;
  /** Names of files among the tests that hold none. */
  readonly helpers?: RegExp;
  /**
   * Matches the text of every file that has tests, also by inheritance, and so errs towards a match. A file among the
   * tests that declares something and does not match is a helper.
   */
  readonly marks?: RegExp;
  /**
   * For a file that surely holds tests and exports nothing else, the length of a start that has all its imports. That
   * start must parse by itself, or else the whole file is read.
   */
  readonly headLength?: (file: SourceFile) => number | undefined;
  /** Matches the text of a product file that holds tests of its own. */
  readonly inline?: RegExp;
  /** The runner takes every file in a test directory, whatever its name. */
  readonly takesAnyName?: true;
  /** Matches a command that starts one of the language's runners. */
  readonly programs?: RegExp;
  /** The files that get a `testSetup` among their facts. A config file is opened for nothing else. */
  readonly setups?: readonly { readonly name: RegExp; readonly reader: () => Promise<SetupReader> }[];
  /** Other files whose mere presence changes a map's command in the directories below, as a lock file's does. */
  readonly signs?: RegExp;
  /** Loads the rule that finds the command for one test file. */
  readonly run?: () => Promise<FindRun>;
  /** Its runs have a `directory`, for the maps. The rule must then do with facts, and with the directories above the test. */
  readonly narrowsToDirectory?: true;
  /** The command for all the tests below a directory, where no manifest says it alone but the files there together do. */
  readonly runAll?: (home: Contents, project: TestProject) => string | undefined | Promise<string | undefined>;
  /** Shared by languages whose tests may test each other's files. Otherwise the first of the descriptor's languages. */
  readonly family?: string;
  /**
   * How to find the tested file when no namesake lies beside the test or is imported by it. By default it is the
   * nearest namesake. `imported` is for languages in which a test has to import what it tests.
   */
  readonly subject?:
    | "beside"
    | "imported"
    | ((test: string, words: readonly string[], tree: SourceTree) => string | undefined);
}

/** `CartTest.java`, `CartTests.swift`, `CartSpec.kt`. */
export const CAPITALISED_TEST = /[a-z\d](Tests?|TestCase|Spec|IT)\.\w+$/;
