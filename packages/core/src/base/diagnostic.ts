export type DiagnosticCode =
  /** The config holds a key that means nothing. */
  | "unknown-config-key"
  /** The config's `describe` or `workflows` names a path that is not among the mapped files. */
  | "config-path-gone"
  /** A file did not parse whole, and is listed with what could be recovered. */
  | "parse-error"
  /** A file is over the size limit, and is only named. */
  | "file-too-large"
  /** A file that its name calls source, a document or a manifest is not text, and is only named. */
  | "not-text"
  /** A file cannot be read, and is only named. */
  | "unreadable-file"
  /** A directory cannot be read, and is left out. */
  | "unreadable-directory"
  /** A file's name is not UTF-8, and it is left out. */
  | "undecodable-name"
  /** A path given to `patch` is neither on disk nor in the maps. */
  | "path-not-found"
  /** Maps that are to be committed describe files that git does not track. */
  | "untracked-sources"
  /** Maps that are to be committed are ignored by git. */
  | "maps-ignored"
  /** Maps that are to be hidden show as untracked. */
  | "maps-untracked"
  /** Maps that are to be hidden are tracked. */
  | "maps-tracked"
  /** Git is not on the PATH. */
  | "git-missing"
  /** The maps are committed, and this checkout lacks files that they describe, so nothing was patched. */
  | "sparse-checkout"
  /** Another tool would put artifacts into a package, a program or a site. */
  | "maps-published"
  /** The git hooks belong to a hook manager, are shared, or cannot be written, so `init` left them alone. */
  | "git-hooks-not-set"
  /** A repository that would be joined is not checked out, has no maps yet, or cannot be read. */
  | "repository-left-out"
  /** `impact` could not compare a part of a folder of repositories with the base, or with any commit. */
  | "changes-not-known"
  /** The root holds nothing to map but repositories that are not joined. */
  | "only-repositories"
  /** The root lies inside another mapped project, whose next patch replaces its maps. */
  | "enclosing-project"
  /** The root pair alone is larger than the injection budget. */
  | "over-budget"
  /** What a query built could not be stored, so the next call is as slow. */
  | "cache-not-saved"
  /** `install` wrote a command that names paths of this machine into a project's files. */
  | "command-not-on-path"
  /** A host already has an MCP server of our name, which `install` did not write and leaves alone. */
  | "server-exists"
  /** The maps could not be brought up to date on the way. */
  | "maps-not-refreshed"
  /** Enrichment notes were written by a later version, and are left alone. */
  | "newer-notes"
  /** Enrichment notes could not be read, and were kept beside their replacements. */
  | "replaced-notes"
  /** The model named paths or symbols that do not exist. */
  | "invented-names"
  /** The model put other text around its JSON. */
  | "wrapped-reply";

/** Something that the user should know, although the call went on. */
export interface Diagnostic {
  readonly code: DiagnosticCode;
  /** From the root. Present if the diagnostic is about exactly one file or directory. */
  readonly path?: string;
  /** For reading, with the remedy. Its wording may change. */
  readonly message: string;
}

export interface Diagnosed {
  /** The `message` of each diagnostic, in the same order. */
  readonly warnings: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The two fields of a result that report diagnostics. */
export function diagnosed(diagnostics: readonly Diagnostic[]): Diagnosed {
  return { warnings: diagnostics.map(({ message }) => message), diagnostics };
}

/** One diagnostic for any number of paths. */
export function aboutPaths(code: DiagnosticCode, paths: readonly string[], message: string): Diagnostic {
  return { code, ...(paths.length === 1 && { path: paths[0] }), message };
}
