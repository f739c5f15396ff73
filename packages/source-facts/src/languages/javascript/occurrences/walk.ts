// What the parts of the walk over Babel's tree share.
import type * as t from "@babel/types";
import { isQuotedName, TermBuilder } from "../../../occurrences/term-builder.js";
import type { Role, TermId } from "../../../occurrences/terms.js";
import type { Span } from "../syntax/spans.js";
import { Narrowing } from "./narrowing.js";

export interface Named {
  readonly name: string;
  readonly at: number;
}

/** What `this` is: an object of the declaration that it lies `inside`, or a value that is known in another way. */
export type Self =
  { readonly inside: TermId; readonly isType?: true; readonly declaresFields?: boolean } | { readonly value: TermId };

/** The three kinds of syntax lie within each other, so the parts of the walk reach their readers through it. */
export interface Readers {
  expression(walk: Walk, node: Maybe): TermId;
  statement(walk: Walk, node: t.Node): void;
  type(walk: Walk, node: Maybe): TermId;
}

export class Walk {
  readonly terms = new TermBuilder();
  readonly anyString = this.terms.add({ kind: "text" });
  readonly narrowing = new Narrowing(this.terms);
  /** The names of variables that start without a value. TypeScript types them by what they are assigned. */
  readonly unset = new Set<string>();
  /** The statements at the top of the file, and the names that they declare and import. */
  readonly top = { statements: new Set<t.Node>(), names: new Set<string>(), imported: new Set<string>() };
  /** Where declarations are global, in order. */
  readonly globals: Span[] = [];
  self: Self | undefined;
  /** Whether what the function at hand returns is put in a promise that no written type shows. */
  isPromised = false;
  isInTemplate = false;
  /** The `this` that Vue makes of the file's last object of options. A template names its members bare. */
  options: TermId | undefined;

  constructor(
    private readonly readers: Readers,
    readonly text: string,
    readonly isTyped: boolean,
    /** Set for a component: `vue`, `svelte` or `astro`. */
    readonly framework?: string,
  ) {}

  expression(node: Maybe): TermId {
    return this.readers.expression(this, node);
  }

  type(node: Maybe): TermId {
    return this.readers.type(this, node);
  }

  statement(node: t.Node): void {
    this.readers.statement(this, node);
  }

  /** What one of them finds out about a type holds for the rest, and no further. */
  statements(nodes: readonly Maybe[]): void {
    this.narrowing.within([], () => {
      for (const node of nodes) if (node) this.statement(node);
    });
  }

  /** A name, with the type that the tests around it have given it. */
  name({ name, at }: Named, role: Role = "value", receiver?: TermId): TermId {
    const id = this.terms.name(name, at, role, receiver);
    if (role === "value") this.narrowing.apply(id);
    return id;
  }

  /** The name in an identifier, a private name or a string. */
  nameOf(node: t.Node): Named | undefined {
    const at = startOf(node);
    if (node.type === "Identifier" || node.type === "JSXIdentifier") return { name: node.name, at };
    if (node.type === "PrivateName") return { name: `#${node.id.name}`, at };
    if (node.type !== "StringLiteral") return undefined;
    this.terms.text(at, endOf(node));
    return isQuotedName(node.value) ? { name: node.value, at: at + 1 } : undefined;
  }

  /** Back to the top of the file, from wherever the walk was cut short. */
  reset(): void {
    this.self = undefined;
    this.isPromised = false;
    this.narrowing.reset();
  }

  withSelf<Result>(self: Self | undefined, read: () => Result): Result {
    const outer = this.self;
    this.self = self;
    const result = read();
    this.self = outer;
    return result;
  }

  readSelf(kind: "self" | "super", at: number): TermId {
    const { self, terms } = this;
    if (self && "inside" in self) return terms.add({ kind, at, inside: self.inside, isType: self.isType });
    return self && kind === "self" ? terms.add({ kind: "either", parts: [self.value] }) : terms.unknown;
  }
}

type Placed = Pick<t.Node, "start" | "end">;

export function startOf(node: Placed): number {
  return node.start ?? 0;
}

export function endOf(node: Placed): number {
  return node.end ?? 0;
}

export function spanOf(node: Placed): { start: number; end: number } {
  return { start: startOf(node), end: endOf(node) };
}

/** For the kinds of node that have no rule of their own. */
export function childrenOf(node: t.Node): t.Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is t.Node => typeof (value as t.Node | null)?.type === "string");
}

export type Maybe = t.Node | null | undefined;
