/** What a value may be, in the words that follow "may hold". */
export type SecretKind = "a password" | "a key or token" | "a private key" | "a long random string";

/** Where a value stands in its text. `end` is not included. */
export interface Secret {
  readonly start: number;
  readonly end: number;
  readonly kind: SecretKind;
}

/** What the kind of file says about its words. */
export interface Syntax {
  /** A value needs no quotes, as in YAML, a shell or prose. In code, a bare word is an identifier. */
  readonly isUnquoted: boolean;
  /** The strings are what users read, so the one called `password` is that word in some language. */
  readonly isTranslation: boolean;
}

export const CODE: Syntax = { isUnquoted: false, isTranslation: false };
export const PROSE: Syntax = { isUnquoted: true, isTranslation: false };

const UNQUOTED =
  /\.(ya?ml|(ba|z|k|fi)?sh|bats|mk|cmake|bat|cmd|md|mdx|markdown|rst|adoc|txt|ini|cfg|properties|http|feature|j2|service|patch|diff)$|(^|\/)([^./]+|(Docker|Container|Make)file[^/]*|[^/]*\.dockerfile)$/i;
const TRANSLATION =
  /(^|\/)(_?locales?|i18n|l10n|langs?|translations?|localization)\/|(^|\/)(strings\.xml|messages(_\w+)?\.properties)$|\.(pot?|xlf|xliff|arb|strings|resx|ftl)$/i;

export function syntaxOf(path: string): Syntax {
  return { isUnquoted: UNQUOTED.test(path), isTranslation: TRANSLATION.test(path) };
}
