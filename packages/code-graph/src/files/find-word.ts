const IN_NAME = /[\p{L}\p{N}_]/u;

/** The offsets of a name as a whole word. */
export function findWord(text: string, name: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + name.length)) {
    if (!IN_NAME.test(text[at - 1] ?? "") && !IN_NAME.test(text[at + name.length] ?? "")) offsets.push(at);
  }
  return offsets;
}
