import type { Tile } from "../layout/tiles.js";

import { widthOfText } from "./text-width.js";

const FONT = "11px";
const LINE_HEIGHT = 14;
const PADDING = 6;
const MAX_LINES = 3;
/** A name that must be cut is shown only where this many pixels of it remain. */
const LEAST_CUT_WIDTH = 60;
const WORD_START = /(?<=[a-z\d])(?=[A-Z])|(?<=[-_/])|(?<=.)(?=\.)/;

/** The lines of a tile's name: whole, without its extension, or broken between words. None where only a stub would fit. */
export function labelLines({ label, shape, width, height }: Tile): string[] {
  if (shape === "frame") return [label];
  const room = Math.min(MAX_LINES, Math.floor((height - 2) / LINE_HEIGHT));
  if (room === 0 || width < 24) return [];

  const fits = (text: string): boolean => widthOfText(text, FONT) <= width - PADDING;
  if (fits(label)) return [label];
  if (shape === "rest") return [];
  const stem = label.replace(/(?<=.)\.\w+$/, "");
  const lines: string[] = [];
  for (const word of stem.split(WORD_START)) {
    if (lines.length > 0 && fits(lines.at(-1) + word)) lines.push(lines.pop() + word);
    else lines.push(word);
  }
  const tooWide = lines.findIndex((line) => !fits(line));
  if (tooWide < 0 && lines.length <= room) return lines;
  if (tooWide === 0) return width < LEAST_CUT_WIDTH ? [] : [stem];
  const kept = lines.slice(0, Math.min(room, tooWide < 0 ? room : tooWide));
  const cut = `${kept.pop()}…`;
  if (/^\P{L}*…$/u.test(cut)) return kept;
  return fits(cut) || width >= LEAST_CUT_WIDTH ? [...kept, cut] : [];
}
