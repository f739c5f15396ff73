import { GraphQLError, Lexer, Source, type Token, TokenKind } from "graphql";
import { ShallowBuilder } from "../../occurrences/shallow-builder.js";
import { storeTerms } from "../../occurrences/stored-terms.js";

/** What follows a character that the lexer refuses gives no terms, and so matches by name alone. */
export function readTerms(text: string): string {
  const lexer = new Lexer(new Source(text));
  const first = lexer.token;
  try {
    while (lexer.token.kind !== TokenKind.EOF) lexer.advance();
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
  }
  const out = new ShallowBuilder();
  // `advance` passes over comments, but they are in the list of tokens.
  for (let token: Token | null = first; token; token = token.next) {
    const { kind, start, end, value } = token;
    if (kind === TokenKind.COMMENT) out.comment(start, end);
    else if (kind === TokenKind.STRING || kind === TokenKind.BLOCK_STRING) out.string(start, end);
    else if (kind === TokenKind.NAME) out.name(value, start);
    else out.other(kind);
  }
  return storeTerms(out.finish(), text);
}
