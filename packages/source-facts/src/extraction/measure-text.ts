import type { FileFacts, ImportFact } from "@project-map/core-model";
import { findSeries } from "./series.js";

export function sizeClassOf(text: string): number {
  return 31 - Math.clz32(text.length || 1);
}

/** The facts that are the same in every language. */
export function measureText(text: string, imports: readonly ImportFact[]): Pick<FileFacts, "sizeClass" | "series"> {
  const series = findSeries(text, imports);
  return { sizeClass: sizeClassOf(text), series: series.length > 0 ? series : undefined };
}
