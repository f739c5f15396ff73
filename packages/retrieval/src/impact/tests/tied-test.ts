/** A test that depends on the change by a convention of its runner. */
export interface TiedTest {
  readonly path: string;
  readonly reason: string;
  /** As in `Reach`. */
  readonly strength: number;
}
