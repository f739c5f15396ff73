// What tests such as `instanceof` have shown of a variable or a field, at the place that the walk has reached.
import type { TermBuilder } from "../../../occurrences/term-builder.js";
import type { NameTerm, TermId } from "../../../occurrences/terms.js";

export interface Finding {
  /** The name as it stands in the test. */
  readonly of: TermId;
  /** Makes the term of its narrowed type, when a use needs one. Absent once the name has been assigned to. */
  readonly type?: () => TermId;
}

interface Link {
  readonly finding: Finding;
  readonly outer: Link | undefined;
}

/** Each name is compared with this many of the latest findings. */
const MAX_FINDINGS = 32;

export function createFinding(of: TermId, make: () => TermId): Finding {
  let made: TermId | undefined;
  return { of, type: () => (made ??= make()) };
}

export class Narrowing {
  #latest: Link | undefined;
  readonly #applied: [use: TermId, tested: TermId][] = [];

  constructor(private readonly terms: TermBuilder) {}

  /** Holds until the end of the `within` around it. */
  assume(findings: readonly Finding[]): void {
    for (const finding of findings) this.#latest = { finding, outer: this.#latest };
  }

  within<Result>(findings: readonly Finding[], read: () => Result): Result {
    const outer = this.#latest;
    this.assume(findings);
    const result = read();
    this.#latest = outer;
    return result;
  }

  reset(): void {
    this.#latest = undefined;
  }

  apply(id: TermId): void {
    const finding = this.#find(id);
    if (!finding?.type) return;
    Object.assign(this.terms.get(id), { narrowed: finding.type() });
    this.#applied.push([id, finding.of]);
  }

  /** An assignment ends what was known of its target, also after the block that holds it. */
  forget(id: TermId): void {
    Object.assign(this.terms.get(id), { narrowed: undefined });
    for (let link = this.#latest, left = MAX_FINDINGS; link && left > 0; link = link.outer, left--) {
      if (this.isSame(id, link.finding.of)) Object.assign(link, { finding: { of: link.finding.of } });
    }
  }

  /** Whether two terms are the same chain of names, as `this.state.shape` is. */
  isSame(a: TermId, b: TermId): boolean {
    const [one, other] = [this.terms.get(a), this.terms.get(b)];
    if (one.kind !== "name" || other.kind !== "name") return one.kind === "self" && other.kind === "self";
    if (one.name !== other.name) return false;
    if (one.receiver === undefined || other.receiver === undefined) return one.receiver === other.receiver;
    return this.isSame(one.receiver, other.receiver);
  }

  /** Once names are bound: a test says nothing of another variable that has the same name. */
  dropShadowed(): void {
    for (const [use, tested] of this.#applied) {
      if (this.#bindingOf(use) !== this.#bindingOf(tested)) Object.assign(this.terms.get(use), { narrowed: undefined });
    }
  }

  #bindingOf(id: TermId): TermId | undefined {
    const { receiver, binding } = this.terms.get(id) as NameTerm;
    return receiver === undefined ? binding : this.#bindingOf(receiver);
  }

  #find(id: TermId): Finding | undefined {
    for (let link = this.#latest, left = MAX_FINDINGS; link && left > 0; link = link.outer, left--) {
      if (this.isSame(id, link.finding.of)) return link.finding;
    }
    return undefined;
  }
}
