import type { Config } from "../config.js";
import type { FileFacts, ImportTarget } from "../facts.js";
import type { TraitsOf } from "../file-traits.js";
import type { FoldedDirectory } from "../layout/lay-out.js";
import type { Route } from "../routes.js";
import type { Counts } from "./counts.js";

export interface DirectoryFile {
  readonly name: string;
  readonly facts: FileFacts;
}

/**
 * `entry` runs from a manifest to an entry point, `test` from a test to the file that it tests, and `series` from a
 * file to each member of a family that a series in its strings names.
 */
export type Relation = "import" | "entry" | "test" | "series";

export interface Edge {
  readonly relation: Relation;
  readonly target: ImportTarget;
  /** The command that an `entry` edge installs. */
  readonly bin?: string;
  /** For a `series` edge, the variable that holds the strings. */
  readonly table?: string;
}

export interface LinkedFile extends DirectoryFile {
  readonly edges: readonly Edge[];
  readonly routes?: readonly Route[];
}

/** An edge that ends in this directory: at the file `name`, or at the whole directory where that is empty. */
export interface Incoming extends Pick<Edge, "relation" | "table"> {
  readonly name: string;
  readonly from: string;
}

export interface Workflow {
  readonly task: string;
  readonly read: readonly string[];
  readonly symbols?: readonly string[];
  readonly test?: string;
}

/** What a new member of a family needs. */
export interface Recipe extends Workflow {
  /** Its rank among recipes. It grows with the family, and with the number of files that name its members. */
  readonly weight: number;
}

/** A model's refinement of one directory. It applies only while `noteApplies` to the directory's files. */
export interface Note {
  readonly key: string;
  readonly role?: string;
  readonly symbols?: readonly string[];
  readonly tags?: readonly string[];
  readonly workflows?: readonly { readonly task: string; readonly read: readonly string[] }[];
}

export type DirectoryKind =
  "product" | "tooling" | "docs" | "examples" | "tests" | "migrations" | "locales" | "generated";

export interface AtlasFile {
  readonly name: string;
  /** How much it deserves to be named. One more stands for twice as much code. */
  readonly weight: number;
  /** The file's `sizeClass`, for code. Only the index of the file's own directory shows it. */
  readonly sizeClass?: number | undefined;
}

/** The real names at and below a directory. A directory weighs at least as much as anything in it. */
export interface Atlas extends AtlasFile {
  /** The label of a directory that is not product code, such as `tests`, or the description that people gave it. */
  readonly says?: string;
  readonly files: readonly AtlasFile[];
  readonly dirs: readonly Atlas[];
  /** Some of its own files or subdirectories are left out for want of room. */
  readonly isCut?: true;
}

export type LandmarkKind = "entry" | "routes" | "schema" | "models" | "migrations" | "config" | "tests";

/** Where a project keeps one kind of thing: a file, a directory with a closing `/`, or a glob. */
export interface Landmark {
  readonly kind: LandmarkKind;
  readonly path: string;
  /** How many such things it stands for. */
  readonly count: number;
}

/** A part of the product, with the parts of it that are large enough to matter. */
export interface Region {
  readonly dir: string;
  /** The number of product source files at and below it. */
  readonly files: number;
  /** How many files import from each directory, leaving out the files of `parts`. */
  readonly uses: Counts;
  readonly parts: readonly Region[];
}

/** What a subtree is written in, and with. The counts are of files. */
export interface Stack {
  readonly languages: Counts;
  readonly frameworks: readonly string[];
  readonly packages: Counts;
}

/** The command that tests a package. */
export interface Suite {
  readonly ecosystem: string;
  readonly command: string;
  /** The number of product source files in the package. */
  readonly files: number;
}

/** A file or directory as one of a family of siblings. */
export interface Member {
  /** What it may share with its siblings: the names of its files, its exports and the types that they extend. */
  readonly shape: readonly string[];
  /** The product files elsewhere that import it, or name it in a series. */
  readonly users: readonly Pick<Incoming, "from" | "table">[];
}

/** What a repository's root pair says of it, in short. */
export interface RepositoryBrief extends Pick<ArchModel, "stack" | "buildCommand" | "testCommands" | "landmarks"> {
  readonly dir: string;
  /** Its role, if people or a note wrote it. */
  readonly stated?: string;
  readonly guides: readonly string[];
}

/** All that a directory tells its ancestors. Only `atlas` knows of sizes, so only indexes depend on them. */
export interface DirectorySummary {
  readonly dir: string;
  readonly role: string;
  /** The role, if people or a note wrote it. */
  readonly stated?: string;
  readonly kind: DirectoryKind;
  readonly atlas: Atlas;
  readonly region: Region;
  readonly stack: Stack;
  readonly landmarks: readonly Landmark[];
  /** For each ecosystem at or below it, the suite of the outermost or else the largest package. */
  readonly suites: readonly Suite[];
  readonly member: Member;
  readonly recipes: readonly Recipe[];
  /** Those of the paths named in the config that exist at or below it. A joined repository lists a directory with a closing `/` too. */
  readonly found: readonly string[];
  /** The joined repositories at or below it, if there are any. */
  readonly repositories?: readonly RepositoryBrief[];
  /** Only the root has one. It is for the folder that this project may be joined to. */
  readonly brief?: RepositoryBrief;
}

export type ModelConfig = Pick<Config, "workflowHintCap" | "tagCap" | "describe" | "workflows" | "testCommand">;

/** Everything that a directory's pair depends on. */
export interface DirectoryInput {
  readonly dir: string;
  readonly files: readonly LinkedFile[];
  readonly incoming: readonly Incoming[];
  readonly folded: readonly FoldedDirectory[];
  /** A joined repository is among them, and not among the folded directories. */
  readonly children: readonly DirectorySummary[];
  readonly testCommand: string | undefined;
  readonly note: Note | undefined;
  readonly config: ModelConfig;
  readonly traitsOf: TraitsOf;
}

export interface FileModel {
  readonly name: string;
  /** A sentence that a person wrote. */
  readonly purpose?: string;
  /** Real names by what they are, such as `routes` or `exports`. The most telling list and name come first. */
  readonly fields: readonly (readonly [label: string, names: readonly string[]])[];
  /** A name in this directory, a path from the root, or true where it follows the directory's `testPattern`. */
  readonly test?: string | true;
}

/** Files that share one line. */
export interface FileGroup {
  readonly label: string;
  readonly names: readonly string[];
  /** The lines of other files name these, so one example is enough. */
  readonly isNamedElsewhere: boolean;
}

export interface ArchModel {
  readonly stack: readonly string[];
  readonly buildCommand?: string;
  /** Its own first, and then those of packages below it that its own does not run. */
  readonly testCommands: readonly string[];
  readonly testPattern?: string;
  readonly scripts: readonly { readonly runner?: string; readonly names: readonly string[] }[];
  readonly landmarks: readonly (readonly [kind: LandmarkKind, paths: readonly string[]])[];
  readonly uses: readonly string[];
  readonly packages: readonly string[];
  readonly usedBy: readonly string[];
  /** Which of the areas below depend on which, the largest first. */
  readonly areas: readonly { readonly dir: string; readonly uses: readonly string[]; readonly isCut: boolean }[];
}

/** The one model behind both views. Every list is ranked, so a renderer cuts from the end. */
export interface DirectoryModel {
  readonly dir: string;
  readonly kind: DirectoryKind;
  readonly role: string;
  readonly atlas: Atlas;
  /** The names of the subdirectories that have a pair, product code first. */
  readonly children: readonly string[];
  /** Most of the product's source files lie directly in this directory. */
  readonly isFlat: boolean;
  /** The team's words for files and subdirectories, by their path from here. They are never cut. */
  readonly described: readonly (readonly [name: string, words: string])[];
  readonly files: readonly FileModel[];
  readonly groups: readonly FileGroup[];
  /** The project's own instructions, which win over ours. */
  readonly guides: readonly string[];
  readonly arch: ArchModel;
  readonly tags: readonly string[];
  readonly symbols: readonly { readonly file: string; readonly signature: string }[];
  /** The team's workflows, for the index. They are never cut. */
  readonly teamRoutes: readonly Workflow[];
  /** The index's other workflows. */
  readonly routes: readonly Workflow[];
  /** The map's workflows. */
  readonly workflows: readonly Workflow[];
  readonly summary: DirectorySummary;
}
