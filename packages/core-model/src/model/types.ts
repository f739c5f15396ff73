import type { Config } from "../config.js";
import type { FileFacts, ImportTarget, Sort } from "../facts.js";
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
  /** It starts or ends in the body of a test, which only queries read. It never reaches a map. */
  readonly isLate?: true | undefined;
}

export interface LinkedFile extends DirectoryFile {
  readonly edges: readonly Edge[];
  readonly routes?: readonly Route[];
}

/** An edge that ends in this directory: at the file `name`, or at the whole directory where that is empty. */
export interface Incoming extends Pick<Edge, "relation" | "table" | "isLate"> {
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
  /** The file's `sizeClass`, for code. Only the index of the file's own directory states it. */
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
  /** For routes, about how many it declares. */
  readonly routes?: number;
}

/** A part of the product, with the parts of it that are large enough to matter. */
export interface Region {
  readonly dir: string;
  /** The number of product source files at and below it. */
  readonly files: number;
  /** Its role, unless that is only a list of names. */
  readonly role?: string | undefined;
  /** Where it has no such role, the sorts of code that it has most of. */
  readonly examples?: string | undefined;
  /** How many files import from each directory, leaving out the files of `parts`. */
  readonly uses: Counts;
  readonly parts: readonly Region[];
}

/** What a subtree is written in, and with. The counts are of files. */
export interface Basis {
  readonly languages: Counts;
  /** The frameworks that manifests declare. */
  readonly declared: readonly string[];
  /** The frameworks that the code imports. */
  readonly imported: Counts;
}

export interface Stack extends Basis {
  readonly packages: Counts;
}

export interface SortCount extends Sort {
  readonly files: number;
}

/** What the product files at and below a directory are. Each file is of one sort at most. */
export interface Makeup {
  /** The most frequent first. */
  readonly sorts: readonly SortCount[];
  /** How many files are mainly built on each known framework or library. */
  readonly libraries: Counts;
  /** How many source files a program wrote. They are not among the product files. */
  readonly generated: number;
  /** How many of the files declare routes. */
  readonly routeFiles: number;
  /** The first steps that the paths of all those routes share. */
  readonly routeSteps: readonly string[];
}

/** The code of one platform, such as the JVM, that one manifest covers. */
export interface Application {
  /** The directory of its manifest. */
  readonly dir: string;
  readonly platform: string;
  /** Its manifest's. Absent for code that has none at or below `dir`. */
  readonly ecosystem?: string | undefined;
  /** The directories that hold its code. */
  readonly homes: readonly string[];
  /** The number of its product source files. */
  readonly files: number;
  readonly stack: Basis;
  /** Its programs or, if it has none, its front files. */
  readonly entries: readonly string[];
  readonly isProgram: boolean;
  readonly build?: string | undefined;
  readonly test?: string | undefined;
}

/** A file or directory as one of a family of siblings. */
export interface Member {
  /** What it may share with its siblings: the names of its files, its exports and the types that they extend. */
  readonly shape: readonly string[];
  /** The product files elsewhere that import it, or name it in a series. */
  readonly users: readonly (Pick<Incoming, "from" | "table"> & { readonly inSeries?: true })[];
}

/** What a repository's root pair says of it, in short. */
export interface RepositoryBrief extends Pick<ArchModel, "stack" | "buildCommand" | "landmarks"> {
  readonly dir: string;
  readonly testCommands: readonly string[];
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
  readonly makeup: Makeup;
  readonly applications: readonly Application[];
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
  /** What a source file or a manifest is built for. Java and Kotlin have one platform, as do JavaScript and TypeScript. */
  readonly platformOf: (path: string) => string | undefined;
  /** What the root says of the whole product. */
  readonly slogans: readonly string[];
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
  /** Where there are several, each with its own commands and entries. */
  readonly applications: readonly (Pick<Application, "homes" | "entries" | "build" | "test"> & {
    readonly title: string;
  })[];
  /** These two are left out where one of `applications` has them. */
  readonly buildCommand?: string | undefined;
  readonly testCommand?: string | undefined;
  readonly testPattern?: string;
  readonly scripts: readonly { readonly runner?: string; readonly names: readonly string[] }[];
  readonly landmarks: readonly (readonly [kind: LandmarkKind, paths: readonly string[]])[];
  readonly uses: readonly string[];
  readonly packages: readonly string[];
  readonly usedBy: readonly string[];
  /** The areas below, the largest first, each with those that it imports from most. */
  readonly areas: readonly (Pick<Region, "dir" | "files" | "role" | "examples"> & {
    readonly uses: readonly string[];
    readonly isCut: boolean;
  })[];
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
