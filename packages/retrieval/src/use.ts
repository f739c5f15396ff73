import type { FoundUse } from "@project-map/code-graph";
import type { LeftOutReason } from "./quoting.js";

export interface Use extends FoundUse {
  /** Why the line is left out. Its `text` is then empty. */
  readonly leftOut?: LeftOutReason;
}
