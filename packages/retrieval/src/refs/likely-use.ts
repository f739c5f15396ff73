import type { FoundUse } from "@project-map/code-graph";
import { listTerms } from "../search/terms.js";

/** Of more matches by name alone than this, only the likely ones are quoted. */
export const MAX_QUOTED_GUESSES = 10;

/** Whether a match by name alone is in code and, for a member, has a receiver that is named like one of its types. */
export function createLikelihood(definitions: readonly { readonly owner?: string }[]): (use: FoundUse) => boolean {
  const hasTopLevel = definitions.some(({ owner }) => !owner);
  const ofOwners = new Set(definitions.flatMap(({ owner = "" }) => [...listTerms(owner)]));
  const isTelling = (receiver = ""): boolean => listTerms(receiver).some((term) => ofOwners.has(term));
  return ({ kind, receiver }) => kind !== "text" && (hasTopLevel || isTelling(receiver));
}
