/** Long work that yields wherever its caller may pause it. */
export type Steps<T> = Generator<undefined, T, undefined>;

const ITEMS_PER_STEP = 200;

export function* mapInSteps<T, U>(items: Iterable<T>, convert: (item: T) => U): Steps<U[]> {
  const converted: U[] = [];
  for (const item of items) if (converted.push(convert(item)) % ITEMS_PER_STEP === 0) yield;
  return converted;
}
