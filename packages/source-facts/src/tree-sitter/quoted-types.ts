// A type that a string or a doc comment holds, such as `Cart[]|null` or `dict[str, Cart]`. No grammar looks inside either.
import { isQuotedName, type TermBuilder } from "../occurrences/term-builder.js";
import type { TermId } from "../occurrences/terms.js";

/** The value of a type with a name. `path` has the name's qualifiers, and `at` is its offset in the file. */
export type ReadNamed = (path: string, at: number, typeArguments: TermId[] | undefined) => TermId;

export interface QuotedType {
  readonly type: TermId;
  /** Where it ends in the text. */
  readonly end: number;
}

const MAX_LENGTH = 300;
const PATH = /\.\.\.|(?:[\p{L}\p{N}_$\\]|::|[.-](?=[\p{L}_]))+/uy;
const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "<": ">", "(": ")", "{": "}" };

/** A function type that lies at one offset, so that it is no scope for any code. */
export function declareFunctionType(at: number, taken: readonly TermId[], result: TermId, out: TermBuilder): TermId {
  for (const type of taken) out.declare({ form: "parameter", at, start: at, end: at }, { type });
  return out.declare({ form: "function", at, start: at, end: at + 1 }, { type: result });
}

/** Reads the type that the text starts with. `offset` is that of the text in the file. */
export function readQuotedType(whole: string, offset: number, out: TermBuilder, readNamed: ReadNamed): QuotedType {
  const text = whole.slice(0, MAX_LENGTH);
  let at = 0;
  const accept = (sign: string): boolean => {
    const next = text.length - text.slice(at).trimStart().length;
    if (!text.startsWith(sign, next)) return false;
    at = next + sign.length;
    while (text[at] === " " && /[|&,:<([{]/.test(sign)) at++;
    return true;
  };
  /** What is not understood within the brackets is passed over. */
  const readEnclosed = (): TermId[] | undefined => {
    const opener = text[at] ?? "";
    const closer = CLOSERS[opener];
    if (!closer || text.startsWith("[]", at)) return undefined;
    accept(opener);
    const parts: TermId[] = [];
    while (at < text.length && !accept(closer)) {
      const start = at;
      if (accept(",") || accept(":")) continue;
      const part = readUnion();
      if (at > start) parts.push(part);
      else at++;
    }
    return parts;
  };
  const readPlain = (): TermId => {
    const start = at;
    const isGroup = text[at] === "(";
    const enclosed = readEnclosed();
    if (enclosed) return (isGroup ? enclosed[0] : undefined) ?? out.unknown;
    PATH.lastIndex = at;
    const [path] = PATH.exec(text) ?? [];
    if (path === undefined) return out.unknown;
    at += path.length;
    if (path === "...") return out.nothing;
    // The keys of a shape, as in `array{total: int}`, are no types.
    const isKey = /^\??:(?!:)|^["']/.test(text.slice(at, at + 3));
    if (isKey || !path.split(/[\\.:]/).every((name) => name === "" || isQuotedName(name))) return out.unknown;
    const opener = text[at];
    const parts = readEnclosed();
    if (opener === "(")
      return declareFunctionType(offset + start, parts ?? [], accept(":") ? readOne() : out.unknown, out);
    return opener === "{" ? out.unknown : readNamed(path, offset + start, parts);
  };
  const readOne = (): TermId => {
    if (text[at] === "?") at++;
    let type = readPlain();
    for (; text.startsWith("[]", at); at += 2) type = out.add({ kind: "list", parts: [type] });
    return type;
  };
  const readJoined = (sign: string, kind: "either" | "both", read: () => TermId): TermId => {
    const parts = [read()];
    while (!text.slice(at).trimStart().startsWith("&$") && accept(sign)) parts.push(read());
    return parts.length === 1 ? (parts[0] as TermId) : out.add({ kind, parts });
  };
  const readUnion = (): TermId => readJoined("|", "either", () => readJoined("&", "both", readOne));
  return { type: readUnion(), end: at };
}
