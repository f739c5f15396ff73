// A request as a file writes it, before any route is known.

/** One way in which a request may go out. */
export interface Reading {
  /** With a `GAP` for each part that is only known when the program runs. */
  readonly text: string;
  /** In capitals. Absent where it is not sure. */
  readonly verb?: string | undefined;
  /** No client adds a base URL to it, or that base is in the text. */
  readonly isRooted?: boolean;
}

export interface Request {
  /** The offset of its URL. */
  readonly at: number;
  /**
   * A `call` sends it, a `link` is markup's, and a `string` is a URL that nothing was seen to send. A `given` string
   * is passed to a call that is not known.
   */
  readonly kind: "call" | "link" | "string" | "given";
  readonly readings: readonly Reading[];
  /** As the call itself writes it. These count where the readings through a wrapper lead nowhere. */
  readonly plainly?: readonly Reading[];
  /** The literals that it is made from, each as `path:offset`. */
  readonly literals: readonly string[];
}
