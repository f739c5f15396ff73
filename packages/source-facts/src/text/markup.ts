import { Parser } from "htmlparser2";

export interface MarkupHandlers {
  open(name: string): void;
  attribute?(name: string, value: string): void;
  /** `isImplied` if the element has no end tag of its own. */
  close(name: string, isImplied: boolean): void;
  /** With character references decoded. One text may come in several pieces. */
  text(text: string): void;
}

/** The parser searches its open elements at each end tag, so it is stopped where that would get slow. */
const MAX_DEPTH = 200;

/** Returns a function that reads the next piece of a document. Malformed markup is read as far as it goes. */
export function openMarkup(kind: "html" | "xml", handlers: MarkupHandlers): (piece: string) => void {
  let depth = 0;
  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        if (++depth > MAX_DEPTH) parser.pause();
        handlers.open(name);
      },
      onclosetag(name, isImplied) {
        depth--;
        handlers.close(name, isImplied);
      },
      onattribute: handlers.attribute,
      ontext: handlers.text,
    },
    { xmlMode: kind === "xml", recognizeSelfClosing: true },
  );
  return (piece) => parser.write(piece);
}
