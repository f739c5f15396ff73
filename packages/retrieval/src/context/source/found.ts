import type { Named } from "../named/find-named.js";
import type { Ranked } from "../ranking/rank.js";
import type { Search } from "../search.js";
import type { Answer, ContextFile } from "../types.js";
import type { Plan } from "./plan.js";

/** All that is known before any room is spent. */
export interface Found {
  readonly search: Search;
  readonly named: Named;
  readonly plan: Plan;
  /** The files that the request names, or that declare one of its names. */
  readonly leading: readonly Ranked[];
  /** The other good matches. */
  readonly others: readonly Ranked[];
  readonly gaps: Omit<Answer, "files" | "omitted">;
  /** A file's entry without source. */
  describe(path: string): Promise<ContextFile>;
}

export function namesAnything({ search, named, plan }: Found): boolean {
  const keys = search.request.isIssue ? 0 : plan.links.length;
  return plan.claims.length + plan.matches.length + keys + named.files.length > 0;
}
