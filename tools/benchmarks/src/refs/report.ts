import type { Kind } from "./answers.js";
import type { Score } from "./score.js";

export interface Row {
  readonly label: string;
  readonly language: string;
  readonly kind: Kind;
  readonly scores: readonly Score[];
}

const MIN_LISTED = 0.99;
const MIN_RIGHT = 0.995;
const MIN_CERTAIN: Readonly<Record<Kind, number>> = { function: 0.99, method: 0.92, field: 0.75 };

export const HEADER = [
  "Repository",
  "Kind",
  "Names",
  "True lines",
  "Of those, through",
  "Listed",
  "Certain",
  "Certain, mean of names",
  "Right",
  "Wrong lines",
  "Unjudged",
];

/** Rounded down, so that a figure never shows a target as met that is not. */
function formatShare(share: number, target = 0): string {
  if (Number.isNaN(share)) return "";
  const percent = (Math.floor(1000 * share + 1e-9) / 10).toFixed(1);
  return share < target ? `**${percent}**` : percent;
}

/** A row of the table, in which a figure that misses its target is bold. Python has no target for what is certain. */
export function summarise({ label, language, kind, scores }: Row): { cells: string[]; holds: boolean } {
  const sum = (key: Exclude<keyof Score, "faults">): number => scores.reduce((total, score) => total + score[key], 0);
  const truths = sum("direct") + sum("through");
  const used = scores.filter(({ direct }) => direct > 0);
  const shares: [number, number][] = [
    [sum("listed") / truths, MIN_LISTED],
    [sum("certain") / sum("direct"), language === "python" ? 0 : MIN_CERTAIN[kind]],
    [used.reduce((total, { certain, direct }) => total + certain / direct, 0) / used.length, 0],
    [sum("certain") / (sum("certain") + sum("wrong")), MIN_RIGHT],
  ];
  const figures = shares.map(([share, target]) => formatShare(share, target));
  return {
    cells: [label, kind, scores.length, truths, sum("through"), ...figures, sum("wrong"), sum("unjudged")].map(String),
    holds: !shares.some(([share, target]) => share < target),
  };
}
