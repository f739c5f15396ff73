export type BrokenKind = "import" | "use" | "call" | "implementation" | "translation" | "template" | "route";

/** A place that a change has provably left unfinished. */
export interface Broken {
  readonly path: string;
  readonly line: number;
  readonly kind: BrokenKind;
  /** One plain sentence. */
  readonly message: string;
  /** The file that lacks what the line needs, where that is known. */
  readonly missingFrom?: string;
}
