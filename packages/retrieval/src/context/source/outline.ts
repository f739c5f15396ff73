// The declarations of something long that the answer does not show, so that they can be asked for by name.
import { byVisibility } from "@project-map/core-model";
import { takeWhile } from "../../fit-text.js";
import type { Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import { toMatch } from "../report/describe-file.js";
import type { ContextFile, SymbolMatch } from "../types.js";
import type { IsShown } from "./lists.js";

/** Of a config file, its keys. `room` is in characters. */
export function outlineOf(
  file: ReadFile,
  ranges: readonly Range[],
  isShown: IsShown,
  room: number,
): Pick<ContextFile, "outline" | "outlineCut"> {
  const isWanted = (line: number): boolean => ranges.some(({ start, end }) => start <= line && line <= end);
  const cut = (all: readonly SymbolMatch[]) => {
    const outline = takeWhile(all, room, ({ name }) => name.length + 7).sort((a, b) => a.line - b.line);
    const outlineCut = all.length - outline.length;
    return outline.length > 0 ? { outline, ...(outlineCut > 0 && { outlineCut }) } : {};
  };
  if (file.reading === "keys") {
    const keys = file.lines.text
      .split("\n")
      .flatMap((text, at) => text.split(" ").map((name) => ({ name, line: at + 1 })));
    return cut(keys.filter(({ name, line }) => name !== "" && isWanted(line)));
  }
  const rest = file.facts.symbols.filter(
    ({ kind, line }) => kind !== "reexport" && isWanted(line) && !isShown(file.path, line),
  );
  const isMinor = ({ owner, kind }: (typeof rest)[number]): number =>
    Number(kind === "constant" && owner !== undefined);
  return cut(rest.toSorted((a, b) => isMinor(a) - isMinor(b) || byVisibility(a, b)).map(toMatch));
}
