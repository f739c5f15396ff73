// Whether a name, a path or a declaration is about the field's own type, or about another that has the same field.
import { type Declaration, shortOwnerOf } from "@project-map/code-graph";
import { speaksOf, subjectOf } from "./spellings.js";

export class Subjects {
  readonly own: readonly (readonly string[])[];
  readonly #rivals: (readonly string[])[] = [];

  /** `types` are the field's types, and their tables. */
  constructor(private readonly types: readonly string[]) {
    this.own = types.map(subjectOf);
  }

  /** Another model with the field, as `ParcelItem` or `Letter` may be beside `Parcel`. */
  addRival({ symbol }: Declaration): void {
    const subject = subjectOf(shortOwnerOf(symbol) ?? "");
    if (!this.types.some((type) => speaksOf(type, [subject]))) this.#rivals.push(subject);
  }

  isRival(text: string): boolean {
    // `ParcelItem` outweighs the `Parcel` in it, and `Letter` does not outweigh a `Parcel` beside it.
    const rivals = speaksOf(text, this.own)
      ? this.#rivals.filter((rival) => speaksOf(rival.join(" "), this.own))
      : this.#rivals;
    return speaksOf(text, rivals);
  }

  isOurs(text: string): boolean {
    return speaksOf(text, this.own) && !this.isRival(text);
  }

  /** By the first of the texts that speaks of either. */
  judge(texts: readonly string[]): boolean | undefined {
    const telling = texts.find((text) => this.isRival(text) || this.isOurs(text));
    return telling === undefined ? undefined : this.isOurs(telling);
  }
}
