import { Tokenizer } from "htmlparser2";
import type { TermId } from "../../../../occurrences/terms.js";
import type { Span } from "../../syntax/spans.js";
import type { Named, Walk } from "../walk.js";

export interface Attribute extends Named {
  /** Without its quotes. */
  value?: Span;
}

export interface Element extends Named {
  readonly attributes: Attribute[];
  readonly parent: Element | undefined;
  /** The end of its opening tag, and its own. */
  content: number;
  end: number;
  /** Where its closing tag has its name. */
  closedAt?: number;
}

const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
/** How many open elements a closing tag may end. */
const MAX_UNCLOSED = 32;

/** In the order of their opening tags. The tokenizer is used because htmlparser2's tree has no offsets of attributes. */
export function listElements(markup: string): Element[] {
  const elements: Element[] = [];
  let open: Element | undefined;
  const ignore = (): void => {};
  const endTag = (at: number, isEmpty: boolean): void => {
    const element = elements.at(-1) as Element;
    element.content = at + 1;
    element.end = at + 1;
    if (!isEmpty && !VOID.test(element.name)) open = element;
  };
  const tokenizer = new Tokenizer(
    { xmlMode: true, decodeEntities: false },
    {
      onopentagname: (at, end) =>
        elements.push({ name: markup.slice(at, end), at, attributes: [], parent: open, content: end, end }),
      onattribname: (at, end) => elements.at(-1)?.attributes.push({ name: markup.slice(at, end), at }),
      onattribdata(start, end) {
        const attribute = elements.at(-1)?.attributes.at(-1);
        if (attribute) attribute.value = { start, end };
      },
      onopentagend: (at) => endTag(at, false),
      onselfclosingtag: (at) => endTag(at, true),
      onclosetag(at, end) {
        const [name, ended] = [markup.slice(at, end), [] as Element[]];
        for (let each = open; each && ended.length < MAX_UNCLOSED && ended.at(-1)?.name !== name; each = each.parent)
          ended.push(each);
        const closed = ended.at(-1);
        if (closed?.name !== name) return;
        for (const each of ended) each.end = end;
        closed.closedAt = at;
        open = closed.parent;
      },
      onattribentity: ignore,
      onattribend: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
  return elements;
}

/** A name, or a chain of names such as `Tabs.Item`. */
export function readChain(walk: Walk, { name, at }: Named): TermId {
  let [id, offset]: [TermId | undefined, number] = [undefined, at];
  for (const part of name.split(".")) {
    id = walk.name({ name: part, at: offset }, "value", id);
    offset += part.length + 1;
  }
  return id as TermId;
}

export interface Prop extends Named {
  readonly value: TermId;
}

/** A component's element is a call, as in JSX. Gives the names in its tags. */
export function readComponentTag(walk: Walk, element: Element, name: string, props: readonly Prop[]): TermId[] {
  const { terms } = walk;
  // A tag may declare locals, so each prop has an object of its own, which spans no more than its first letter.
  const parts = props.map(({ name, at, value }) => {
    const place = { at, start: at, end: at + 1 };
    terms.declare({ form: "field", name, ...place }, { values: [value] });
    return terms.declare({ form: "object", ...place });
  });
  const callee = readChain(walk, { name, at: element.at });
  const given = [terms.add({ kind: "either", parts })];
  terms.add({ kind: "call", at: element.at, end: element.content, callee, arguments: given });
  return element.closedAt === undefined ? [callee] : [callee, readChain(walk, { name, at: element.closedAt })];
}
