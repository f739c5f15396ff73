import type { Declared } from "../files/code-file.js";
import type { Declarative } from "../resolver/values.js";

/** What is wrong with one name or call in one state of the tree. */
export interface Finding {
  /** The same for the same mistake, wherever and whenever it is made. */
  readonly key: string;
  /** It stands by itself. Otherwise it counts only where the same code was sound before the change. */
  readonly isSure: boolean;
  /** What is wrong, as a sentence. */
  readonly message: string;
  /** The file that lacks what the code needs. */
  readonly missingFrom?: string | undefined;
  /** The type that lacks the member. */
  readonly type?: Declarative;
  /** A base or a library from outside the repository may have the name. */
  readonly mayInherit?: boolean;
  /** A library may add the member to any type. */
  readonly mayBeExtension?: boolean;
  /** The functions that refuse the call. */
  readonly callees?: readonly Declared[];
}
