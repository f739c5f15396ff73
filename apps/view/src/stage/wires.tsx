import type { JSX } from "preact";
import type { Size } from "../layout/geometry.js";

const SORTS = ["plain", "upward", "uses", "used-by"] as const;

export interface Wire {
  readonly sort: (typeof SORTS)[number];
  /** An SVG path, from the importer to what it imports. */
  readonly path: string;
  readonly imports: number;
  readonly isFaded?: boolean;
}

/** Arrows over a picture, thicker for more imports. */
export function Wires({ wires, size }: { readonly wires: readonly Wire[]; readonly size: Size }): JSX.Element {
  return (
    <svg class="wires" width={size.width} height={size.height} aria-hidden="true">
      {SORTS.map((sort) => (
        <marker
          key={sort}
          id={`head-${sort}`}
          class={sort}
          markerUnits="userSpaceOnUse"
          markerWidth="10"
          markerHeight="10"
          refX="8"
          refY="5"
          orient="auto"
        >
          <path d="M0,0.5L10,5L0,9.5z" />
        </marker>
      ))}
      {wires.map(({ sort, path, imports, isFaded }) => (
        <path
          key={sort + path}
          class={`wire ${sort} ${isFaded ? "faded" : ""}`}
          d={path}
          stroke-width={Math.min(3, 1.25 + Math.log10(imports) * 0.7)}
          marker-end={`url(#head-${sort})`}
        />
      ))}
    </svg>
  );
}
