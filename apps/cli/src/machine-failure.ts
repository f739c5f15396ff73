const MORE_FILES = "Raise the limit on open files (`ulimit -n`) or close other programs";
const MORE_MEMORY = "Free some memory, or raise the limit on it (`ulimit -v`)";

/** The system's codes for what is wrong with the machine, whichever call meets it. */
const FAILURES: Readonly<Record<string, readonly [cause: string, remedy: string]>> = {
  EMFILE: ["too many files are open", MORE_FILES],
  ENFILE: ["too many files are open", MORE_FILES],
  ENOMEM: ["there is not enough memory", MORE_MEMORY],
  EAGAIN: ["the system is out of processes or threads", "Raise the limit (`ulimit -u`) or close other programs"],
  ENOSPC: ["the disk is full", "Free some space"],
  EDQUOT: ["the disk quota is used up", "Free some space"],
  EFBIG: ["a file size limit was reached", "Raise the limit (`ulimit -f`)"],
  EROFS: ["the file system is read-only", "Mount it writable"],
  EACCES: ["permission denied", "Check the permissions"],
  EPERM: ["permission denied", "Check the permissions"],
  EIO: ["the device reported an error", "Check the disk or the network mount"],
  ESTALE: ["the network mount is stale", "Mount it again"],
};
/** V8 gives these no code. */
const NO_MEMORY = /allocation failed|could not allocate memory|out of memory/i;

/** The cause and the remedy, or undefined for an error that is not the machine's. */
export function describeMachineFailure(error: NodeJS.ErrnoException, what?: string): string | undefined {
  const isMemory = error instanceof RangeError && NO_MEMORY.test(error.message);
  const [cause, remedy] = FAILURES[isMemory ? "ENOMEM" : (error.code ?? "")] ?? [];
  const call = what ?? [error.syscall ?? "go on", error.path && JSON.stringify(error.path)].filter(Boolean).join(" ");
  return cause && `Cannot ${call}: ${cause}. ${remedy}, then run the command again.`;
}
