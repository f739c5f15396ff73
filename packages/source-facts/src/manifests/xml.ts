const MAX_DEPTH = 4;

export interface Elements {
  /** The text of the first element at each path, such as `project/name`. Values that use build variables are left out. */
  readonly texts: ReadonlyMap<string, string>;
  readonly problem: string | undefined;
}

export async function readElements(xml: string): Promise<Elements> {
  const { openMarkup } = await import("../text/markup.js");
  const texts = new Map<string, string>();
  const open: string[] = [];
  let text = "";
  let unclosed: string | undefined;
  const write = openMarkup("xml", {
    open(name) {
      open.push(name);
      text = "";
    },
    close(name, isImplied) {
      // The end of `<empty/>` is implied too.
      if (isImplied && text !== "") unclosed ??= name;
      const value = text.trim();
      const path = open.length <= MAX_DEPTH && value !== "" && !/\$[{(]/.test(value) ? open.join("/") : undefined;
      if (path && !texts.has(path)) texts.set(path, value);
      open.pop();
      text = "";
    },
    text(piece) {
      text += piece;
    },
  });
  write(xml);
  unclosed ??= open.at(-1);
  return { texts, problem: unclosed && `invalid XML: <${unclosed}> is not closed` };
}
