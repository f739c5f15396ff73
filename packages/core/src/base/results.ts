import type { PatchMode } from "@project-map/core-model";
import type { Finding } from "@project-map/validator";
import type { Diagnosed } from "./diagnostic.js";

/** What every result holds. Paths in results are relative to `root` and use `/`. */
export interface BaseResult extends Diagnosed {
  /** Absolute. */
  readonly root: string;
}

/** An artifact that could not be written or removed, a directory not enriched, or a joined repository left out. The rest of the work was still done. */
export interface Failure {
  readonly path: string;
  readonly message: string;
}

/** What changed on disk. */
export interface Writes {
  readonly written: readonly string[];
  readonly removed: readonly string[];
  readonly failures: readonly Failure[];
}

/** A change to another tool's file, which keeps that tool working as it did without the maps. */
export interface Adjustment {
  /** Our part of a git hook, or a rule that keeps the maps out of a package or a site. */
  readonly kind: "git-hook" | "exclusion";
  readonly action: "add" | "remove";
  /** Absolute if it lies outside `root`. */
  readonly path: string;
  /** Such as `git` or `npm`. */
  readonly tool: string;
}

/** Directories that got no pair, or files that were named but not parsed, for one reason. */
export interface Skipped {
  readonly kind: "directory" | "file";
  readonly reason: string;
  readonly paths: readonly string[];
}

export interface EnrichmentResult {
  readonly dryRun: boolean;
  /** How many directories were asked about or, in a dry run, would be. Retries are not counted. */
  readonly requests: number;
  /** The input of those requests. An estimate that errs high. */
  readonly tokens: number;
  /** The directories that got a new note. */
  readonly enriched: readonly string[];
  /** How many directories already had a current note. */
  readonly upToDate: number;
  /** The directories whose request or reply failed. They keep their static text. */
  readonly failures: readonly Failure[];
  /** How many directories were not asked about, because the failures showed that it was pointless. */
  readonly abandoned: number;
}

export interface InitResult extends BaseResult, Writes {
  /** The joined repositories that were mapped, if there are any. The other fields cover them too. */
  readonly repositories?: readonly string[];
  /** How many directories have a pair. */
  readonly directories: number;
  /** How many files are in them. */
  readonly files: number;
  readonly skipped: readonly Skipped[];
  /** The likely size of the root index and root map. The injection budget counts more cautiously. */
  readonly rootPairTokens: number;
  /** The other tools' files that this run changed. */
  readonly adjusted: readonly Adjustment[];
  /** Present if `enrich` was asked for. `failures` then also holds one entry for each cause of its failures. */
  readonly enrichment?: EnrichmentResult;
}

export interface PatchResult extends BaseResult, Writes {
  readonly patchMode: PatchMode;
  /** Why the change is structural, the main reason first. */
  readonly reasons: readonly string[];
  /** The files that were added, edited or deleted. A named file counts as edited. */
  readonly changed: readonly string[];
  /** Named files that are not mapped, so that there was nothing to do for them. */
  readonly ignored: readonly string[];
  /** The artifacts that were brought up to date. `written` holds those whose bytes changed. */
  readonly refreshed: readonly string[];
  /** Indexes given a `## dirty` entry because a forced `small` left their pair stale. */
  readonly dirty: readonly string[];
  /** The joined repositories that had no maps, and were mapped as `init` does it. Present only if there are any. */
  readonly repositories?: readonly string[];
  /** The other tools' files that mapping those changed. */
  readonly adjusted?: readonly Adjustment[];
}

export interface ValidateResult extends BaseResult, Writes {
  readonly ok: boolean;
  /** What is wrong now; with `fix`, what is still wrong. */
  readonly findings: readonly Finding[];
  /** What `fix` mended. */
  readonly repaired: readonly Finding[];
  /** The size of the repair, if there was one. */
  readonly patchMode?: PatchMode;
  /** Present if `fix` mapped a new joined repository, as `init` does it. */
  readonly adjusted?: readonly Adjustment[];
}

export interface CleanResult extends BaseResult {
  /** The other tools' files that were restored. */
  readonly adjusted: readonly Adjustment[];
  readonly removed: readonly string[];
  readonly failures: readonly Failure[];
}

/** What `install` or `uninstall` did or, in a dry run, would do. Paths outside `root` are absolute. */
export interface InstallResult extends BaseResult {
  readonly scope: "project" | "user";
  readonly dryRun: boolean;
  readonly hosts: readonly {
    readonly name: string;
    readonly title: string;
    /** The `path` of each change. */
    readonly files: readonly string[];
    readonly changes: readonly {
      readonly path: string;
      readonly action: "create" | "update" | "delete";
      /** What came or went, such as `hooks`. */
      readonly parts: readonly string[];
    }[];
  }[];
  /** What is left for the user to do. */
  readonly nextSteps: readonly string[];
}
