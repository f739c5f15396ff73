/**
 * How a file depends on another without an import: by a `glob`, by an import whose name is `filled-in` when it runs, by
 * asking for a `manual-mock`, by importing a package that such a mock has `replaced`, or by putting a `mock` in its place.
 */
export type Indirection = "glob" | "filled-in" | "manual-mock" | "replaced" | "mock";

export interface AffectedFile {
  readonly path: string;
  /** The declaration or the key that it uses, or the file that it imports or names. */
  readonly via: string;
  /** Where `via` is declared. */
  readonly from: string;
  /** 1 if `via` itself changed, 2 if it uses what changed, and so on. */
  readonly distance: number;
  /** False if a step on the way matches by name alone. */
  readonly certain: boolean;
  /** Where it uses `via`, and the declaration around that. */
  readonly line?: number;
  readonly in?: string;
  /** Where `via` is a key: its kind of link, and what the line does with it, such as the `request` of a `route`. */
  readonly link?: { readonly kind: string; readonly role: string };
  /** What the line names in place of `via`: a method that `via` implements, or an alias of it. */
  readonly through?: string;
  readonly how?: Indirection;
}

const INDIRECTIONS: Readonly<Record<Indirection, (via: string) => string>> = {
  glob: (via) => `loads ${via} by a pattern`,
  "filled-in": (via) => `may load ${via}, by a name that it computes`,
  "manual-mock": (via) => `loads the mock ${via}`,
  replaced: (via) => `imports a package that Jest replaces with ${via}`,
  mock: (via) => `mocks ${via}`,
};

/** What the file does with `via`, as words that follow its path. */
export function describeTie(file: Omit<AffectedFile, "path" | "from">): string {
  const { via, line, certain, distance, through, how, link } = file;
  if (how) return INDIRECTIONS[how](via);
  if (line === undefined) return `${certain ? "imports" : "names"} ${via}`;
  // The step that is in doubt may be an earlier one.
  if (!certain && distance > 1) return `may be affected through ${via}`;
  if (link && !certain) return `may use ${via}`;
  return `uses ${via}${through && through !== via ? ` through ${through}` : ""}${certain ? "" : " (by name alone)"}`;
}

/** What a line does with a key, as words that the key's name follows. */
export function describeRole({ kind, role }: NonNullable<AffectedFile["link"]>): string {
  return `${kind === "field" ? "has" : `is a ${role} of`} the ${kind}`;
}
