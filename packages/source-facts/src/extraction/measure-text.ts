import type { FileFacts, ImportFact } from "@project-map/core-model";
import type { SourceFile } from "../language.js";
import { isTest } from "../traits/file-traits.js";
import { findSeries } from "./series.js";

export function sizeClassOf(text: string): number {
  return 31 - Math.clz32(text.length || 1);
}

/** The facts that are the same in every language. */
export function measureText(
  { path, text }: SourceFile,
  imports: readonly ImportFact[],
): Pick<FileFacts, "sizeClass" | "series"> {
  // A series stands for a registry, which a test is not.
  const series = isTest(path) ? [] : findSeries(text, imports);
  return { sizeClass: sizeClassOf(text), series: series.length > 0 ? series : undefined };
}
