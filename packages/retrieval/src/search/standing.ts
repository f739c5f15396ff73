import { type Area, type FileFacts, type FoldReason, nameOf, typedPath } from "@project-map/core-model";
import { areaOfFile, kindOf } from "@project-map/source-facts";

/** What a file is for, which sets its rank among equal matches. */
export type Standing = Exclude<Area, "product"> | "code" | "markup" | "support" | "generated";

export const CHANGE_LOG = /^(change(s|log)|history|news|release[-_]?notes)\b/i;

/** `fold` is why the file's directory gets no pair, if it gets none. */
export function standingOf(path: string, facts: FileFacts, fold: FoldReason | undefined): Standing {
  const kind = kindOf(typedPath(path, facts));
  if (facts.unparsed === "generated" || facts.unparsed === "minified") return "generated";
  if (fold === "vendored" || fold === "build output" || kind === "lock") return "generated";
  if (kind !== "source" && CHANGE_LOG.test(nameOf(path))) return "generated";
  // A folder that only its contents show to hold fixtures ranks as tests do.
  const area = fold === "fixtures" ? "test" : areaOfFile(path);
  if (area !== "product") return area;
  if (kind === "source") return "code";
  if (kind === "markup") return "markup";
  return kind === "document" ? "docs" : "support";
}
