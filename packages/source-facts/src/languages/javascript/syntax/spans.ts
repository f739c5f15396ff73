export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The index of the first span that ends after an offset. The spans are in order. */
export function findSpanAfter(spans: readonly Span[], offset: number): number {
  let low = 0;
  for (let high = spans.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Whether any of the spans reaches into the range. */
export function touches(spans: readonly Span[], start: number, end: number): boolean {
  return (spans[findSpanAfter(spans, start)]?.start ?? end) < end;
}
