// The pieces of code in a template, each parsed by itself.
import type * as t from "@babel/types";
import type { TermId } from "../../../../occurrences/terms.js";
import { type Dialect, parseCode } from "../../syntax/parse-code.js";
import type { Span } from "../../syntax/spans.js";
import { readAnnotation } from "../annotations.js";
import { readExpression } from "../expressions.js";
import { declarePattern } from "../patterns.js";
import type { Walk } from "../walk.js";

/** An error takes Babel as long as a page of code. Once so much has failed to parse, the rest of a template is text. */
const MAX_FAILED = 400_000;
const COST_OF_FAULT = 2000;

export class TemplateCode {
  /** What has been read as code. */
  readonly spans: Span[] = [];
  #failed = 0;

  constructor(
    readonly walk: Walk,
    private readonly dialect: Dialect,
  ) {}

  slice({ start, end }: Span): string {
    return this.walk.text.slice(start, end);
  }

  parseExpression(span: Span): t.Expression | undefined {
    const [only, other] = this.#parse(span, "(", "\n)") ?? [];
    return only?.type === "ExpressionStatement" && !other ? only.expression : undefined;
  }

  readExpression(span: Span): TermId {
    const node = this.parseExpression(span);
    return node ? readExpression(this.walk, node) : this.walk.terms.unknown;
  }

  /** `keyword` makes statements of the code, as `const` does of `total = 1`. */
  readStatements(span: Span, keyword = ""): void {
    this.walk.statements(this.#parse(span, keyword, "") ?? []);
  }

  /** Declares the variables of a list of patterns, such as `{ id }, index`. They can be named from the offset on. */
  declare(span: Span, values: readonly TermId[], from?: number): void {
    const [only] = this.#parse(span, "(", ")=>0") ?? [];
    const arrow = only?.type === "ExpressionStatement" ? only.expression : undefined;
    for (const [at, pattern] of (arrow?.type === "ArrowFunctionExpression" ? arrow.params : []).entries()) {
      const value = readAnnotation(this.walk, pattern).type ?? values[at] ?? this.walk.terms.unknown;
      declarePattern(this.walk, pattern, value, { from });
    }
  }

  /** What is declared between the offsets is local to them. */
  enclose(start: number, end: number): void {
    this.walk.terms.declare({ form: "function", at: start, start, end });
  }

  #parse(span: Span, before: string, after: string): readonly t.Statement[] | undefined {
    if (this.#failed >= MAX_FAILED || span.start < before.length) return undefined;
    const { tree, fault } = parseCode(before + this.slice(span) + after, this.dialect, span.start - before.length);
    if (fault || !tree) {
      this.#failed += COST_OF_FAULT + span.end - span.start;
      return undefined;
    }
    this.spans.push(span);
    for (const { start, end } of tree.comments) this.walk.terms.comment(start, end);
    return tree.statements;
  }
}
