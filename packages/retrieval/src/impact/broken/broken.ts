import type { Graph } from "../../graph.js";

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

/** The tree before a change. */
export interface Past {
  /** The files that differ from it. */
  readonly paths: ReadonlySet<string>;
  open(): Promise<Graph>;
}
