import { TermBuilder } from "./term-builder.js";
import type { FileTerms, Role, TermId } from "./terms.js";

/** Gathers the terms of a file of which only the tokens are known. They must be given in source order. */
export class ShallowBuilder {
  readonly #out = new TermBuilder();
  /** The last token, if it is a name. */
  #last: TermId | undefined;
  /** What stands before the last token, if that is an access sign. */
  #receiver: TermId | undefined;

  /** A token with dots, such as `Shop.Cart`, is a chain of names. */
  name(text: string, at: number, role: Role = "value"): void {
    let offset = at;
    for (const part of text.split(".")) {
      if (offset > at) this.access();
      this.#last = this.#out.name(part, offset, role, this.#receiver);
      this.#receiver = undefined;
      offset += part.length + 1;
    }
  }

  /** A sign such as `.`: the next name is a member of what came before. */
  access(): void {
    this.#receiver ??= this.#last ?? this.#out.unknown;
    this.#last = undefined;
  }

  /** Any other token. */
  other(text: string): void {
    const last = this.#last === undefined ? undefined : this.#out.get(this.#last);
    if (text === "(" && last?.kind === "name" && last.role === "value") last.role = "call";
    this.#last = this.#receiver = undefined;
  }

  string(at: number, end: number): void {
    this.other("");
    this.#out.add({ kind: "string", at, end });
  }

  comment(start: number, end: number): void {
    this.#out.comment(start, end);
  }

  finish(): FileTerms {
    return { ...this.#out.finish(), isShallow: true };
  }
}
