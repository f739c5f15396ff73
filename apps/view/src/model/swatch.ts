/** A line of the legend. `tone` names a class of the style sheet. */
export interface Swatch {
  readonly label: string;
  readonly tone: string;
  /** One such file gives its colour to a tile that stands for many, where a higher number does not. */
  readonly urgency?: number;
  /** A sign that is put on the file, so that it is found without its colour and however small its tile is. */
  readonly pin?: string;
}

/** The most urgent first. */
export const byUrgency = (a: Swatch, b: Swatch): number => (b.urgency ?? 0) - (a.urgency ?? 0);
