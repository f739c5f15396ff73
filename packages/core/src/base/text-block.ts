// Adding lines to a user's file so that taking them away again restores it exactly. Undefined stands for no file.

/** As the text's last line break is written. */
export function lineEndOf(text: string | undefined): string {
  return text?.[text.lastIndexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

/** One line break goes before the lines, whether or not the text ends in one. */
export function appendLines(text: string | undefined, lines: readonly string[]): string {
  const eol = lineEndOf(text);
  return (text === undefined ? "" : text + eol) + lines.join(eol) + eol;
}

/** Undoes `appendLines`, given where the first line starts and the last one ends. */
export function cutLines(text: string, start: number, end: number): string | undefined {
  const before = text.slice(0, start);
  // Before lines that end in LF, a CR is the text's own.
  const head = before.replace(lineEndOf(text.slice(start, end)) === "\n" ? /\n$/ : /\r?\n$/, "");
  const tail = text.slice(end).replace(/^\r?\n/, "");
  if (tail === "") return before === "" ? undefined : head;
  return head === "" || head.endsWith("\n") ? head + tail : before + tail;
}
