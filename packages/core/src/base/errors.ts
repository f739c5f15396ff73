export type ErrorCode =
  /** An argument is wrong, or a path is outside the root. */
  | "usage"
  /** `.pi-project-map.json` cannot be used. */
  | "config"
  /** There are no maps yet. */
  | "not-initialized"
  /** The directory is one that is never mapped, or holds too many files. */
  | "refused"
  /** Another process held the lock for too long. */
  | "locked"
  /** Reading, writing or git failed. */
  | "io";

/** Every expected failure. The message names the cause and the remedy. */
export class ProjectMapError extends Error {
  override readonly name = "ProjectMapError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { readonly cause?: unknown },
  ) {
    super(message, options);
  }
}

/** The `code` of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied. Make it writable",
  EPERM: "permission denied. Make it writable",
  EROFS: "the file system is read-only. Mount it writable",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "a file size limit was reached. Raise the limit",
  // Windows has one code for both causes.
  ...(process.platform === "win32" && {
    EPERM: "another program has the file open, or it is read-only. Close that program or make it writable",
    EBUSY: "another program has the file open. Close that program",
  }),
};

/** Says why something could not be written, and what to do. */
export function describeWriteError(what: string, error: unknown): string {
  const cause = CAUSES[systemCode(error) ?? ""] ?? `${messageOf(error)}. Mend that`;
  return `Cannot write ${what}: ${cause}, then run the command again.`;
}

/** Runs a write, turning a system error into one that names the cause and the remedy. */
export function guardWrite<T>(what: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    if (cause instanceof ProjectMapError) throw cause;
    throw new ProjectMapError("io", describeWriteError(what, cause), { cause });
  }
}
