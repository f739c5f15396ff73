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
}
