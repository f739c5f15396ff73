import type { Declaration } from "@project-map/code-graph";

export interface Field {
  readonly field: string;
  /** The types that have it. There is none for a column that was asked for by its name alone. */
  readonly owners: readonly string[];
  /** Empty where the table declares it, as in Rails. */
  readonly declarations: readonly Declaration[];
}
