import type { JSX } from "preact";
import type { Paint } from "../model/colours.js";
import { byUrgency, type Swatch } from "../model/swatch.js";
import type { Node } from "../model/tree.js";

/** The swatches with a pin among those of the files, most urgent first. */
export function findPinned(files: readonly Node[], paint: Paint): Swatch[] {
  return [...new Set(files.map(paint))].filter(({ pin }) => pin).sort(byUrgency);
}

export function Pins({ swatches }: { readonly swatches: readonly Swatch[] }): JSX.Element {
  return (
    <>
      {swatches.map(({ label, tone, pin }) => (
        <span key={label} class={`pin ${tone}`} role="img" aria-label={label}>
          {pin}
        </span>
      ))}
    </>
  );
}
