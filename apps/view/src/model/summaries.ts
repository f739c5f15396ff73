// Each overlay in a headline and a sentence.
import type { ViewImpact } from "@project-map/core/view";
import type { Place } from "./place.js";
import type { Node, Tree } from "./tree.js";
import { countOf, formatBytes, formatNumber } from "./wording.js";

export type Overlay = Exclude<Place["overlay"], "none">;

export interface Summary {
  readonly title: string;
  readonly headline: string;
  readonly detail: string;
  /** Names a class of the style sheet. */
  readonly tone: string;
}

/** The files that the block is meant to name. */
export const isProductCode = ({ kind, isMapped, language }: Node): boolean =>
  kind === "code" && isMapped && language !== "markup";

function summariseBlock({ data: { block }, nodes }: Tree): Summary {
  const title = "What your agent is told";
  if ("reason" in block) return { title, headline: "Nothing yet", detail: block.reason, tone: "grey" };
  const named = new Set(block.named);
  const code = nodes.filter(isProductCode);
  const count = formatNumber(code.filter(({ id }) => named.has(id)).length);
  const size = `${formatBytes(block.bytes)}, at most ${countOf(block.tokens, "token")}`;
  const detail = block.isOff ? `Injection is off in the config. The block would be ${size}.` : `Its block is ${size}.`;
  return { title, headline: `${count} of ${countOf(code.length, "code file")} by name`, detail, tone: "green" };
}

function summariseStale({ data: { stale } }: Tree): Summary {
  const title = "The maps";
  if ("reason" in stale) return { title, headline: "None yet", detail: stale.reason, tone: "grey" };
  const count = Object.keys(stale.findings).length;
  if (count === 0)
    return { title, headline: "All fresh", detail: "Every index and map matches the source.", tone: "green" };
  return {
    title,
    headline: countOf(count, "stale pair"),
    detail: "Run `project-map validate --fix`.",
    tone: "amber",
  };
}

function describeReach({ near, far }: ViewImpact): string {
  if (near.length + far.length === 0) return "No other file, tests apart, is known to depend on the change.";
  const through = far.length > 0 ? `, and ${formatNumber(far.length)} more through those` : "";
  return `It may affect ${countOf(near.length, "other file")}${through}.`;
}

function describeTests({ commanded, withoutCommand, furtherTests }: ViewImpact): string {
  const all = commanded.length + withoutCommand.length + furtherTests.length;
  if (all === 0) return "No test file was found to reach the change.";
  const found = `${countOf(all, "test file")} may reach it`;
  if (commanded.length === all) return `${found}.`;
  return commanded.length === 0
    ? `${found}, and no command is known.`
    : `${found}, and the commands are for ${formatNumber(commanded.length)} of them.`;
}

function summariseChanges({ data: { changes } }: Tree): Summary {
  const title = "Not committed";
  if ("reason" in changes) return { title, headline: "Unknown", detail: changes.reason, tone: "grey" };
  const { changed, deleted, impact } = changes;
  if (changed.length + deleted.length === 0)
    return { title, headline: "None", detail: "The working tree matches the last commit.", tone: "grey" };
  const files = countOf(changed.length + deleted.length, "file");
  if (!impact) {
    const detail = "Too many files changed to follow here, so nothing was checked. Run `project-map impact`.";
    return { title, headline: files, detail, tone: "amber" };
  }
  const detail = `${describeReach(impact)} ${describeTests(impact)}`;
  const lines = new Set(impact.broken.map(([id, , line]) => `${id}:${line}`)).size;
  if (lines === 0) return { title, headline: files, detail, tone: "amber" };
  return { title, headline: `${files}, ${countOf(lines, "broken line")}`, detail, tone: "red" };
}

export const SUMMARISERS: Readonly<Record<Overlay, (tree: Tree) => Summary>> = {
  agent: summariseBlock,
  stale: summariseStale,
  changes: summariseChanges,
};
