// What an oracle says about a sample of declarations. It is saved as JSON, so that builds are scored without the oracle.

export const KINDS = ["function", "method", "field"] as const;
export type Kind = (typeof KINDS)[number];

/** `path:line`, with the path relative to the repository and the line counted from 1. */
export type Place = string;

export interface Declared {
  readonly kind: Kind;
  readonly name: string;
  /** The type that a method or field belongs to. */
  readonly owner?: string;
  readonly path: string;
  readonly line: number;
}

/** A line that holds several occurrences gets the first of these verdicts that any of them has. */
export const VERDICTS = [
  /** The line of the declaration itself. */
  "definition",
  /** It refers to the declaration. */
  "use",
  /** It declares or refers to a member that overrides or implements the declaration. */
  "override",
  /** It refers to a member that the declaration overrides or implements, so it may or may not reach the declaration. */
  "through",
  /** It has the name in code, and the oracle cannot tell what that refers to. */
  "unknown",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Answer extends Declared {
  /** A line that is missing here, in a file that the oracle read, does not refer to the declaration. */
  readonly lines: Readonly<Record<Place, Verdict>>;
}

export interface Answers {
  readonly repository: string;
  readonly commit: string;
  readonly language: string;
  /** The tool and its version. */
  readonly oracle: string;
  /** The files that the oracle read. */
  readonly files: readonly string[];
  /** Tracked files that the working tree lacked. They are left out when a build is scored, too. */
  readonly absent: readonly string[];
  readonly names: readonly Answer[];
}

export function isTrueUse(verdict: Verdict | undefined): boolean {
  return verdict === "use" || verdict === "override" || verdict === "through";
}

export function toLines(occurrences: Iterable<readonly [Place, Verdict]>): Record<Place, Verdict> {
  const lines: Record<Place, Verdict> = {};
  for (const [place, verdict] of occurrences) {
    const known = lines[place];
    if (!known || VERDICTS.indexOf(verdict) < VERDICTS.indexOf(known)) lines[place] = verdict;
  }
  return lines;
}

/** The name as a user would ask for it. */
export function fullNameOf({ owner, name }: Declared): string {
  return owner ? `${owner}.${name}` : name;
}
