// Text that we retell and do not quote: a summary, a signature, a command or a message. Nobody edits from it, so a
// secret can be taken out of it.
import { findCredentialNames } from "./credential-names.js";
import { findSecrets } from "./find-secrets.js";
import { looksScrambled } from "./random-text.js";
import { CODE, PROSE, type Secret } from "./secret.js";

const SENTENCE = /[^\n]*?(?:[.!?](?: +|$)|$)/gm;

export function mayHoldSecret(prose: string): boolean {
  return findSecrets(prose, PROSE).length > 0;
}

/** For a word with nothing around it, such as a key of a file whose format is not known. */
export function mayBeSecret(word: string): boolean {
  return looksScrambled(word) || mayHoldSecret(word);
}

/** As `mayHoldSecret`, for pieces of `source` that have lost its markup or were cut short. Either may hide what a value is. */
export function createPieceCheck(source: string): (piece: string) => boolean {
  let values: string[] | undefined;
  return (piece) => {
    if (mayHoldSecret(piece)) return true;
    if (piece === source || findCredentialNames(piece).next().done) return false;
    values ??= findSecrets(source, PROSE).flatMap(
      ({ start, end }) => /[^\s`*]*\w/.exec(source.slice(start, end)) ?? [],
    );
    return values.some((value) => piece.includes(value));
  };
}

const inOrder = (secrets: Secret[]): Secret[] => secrets.sort((a, b) => a.start - b.start);

/** The text without the sentences that may hold a secret. The end of a line ends a sentence too. */
export function dropSecretSentences(prose: string): string {
  const secrets = inOrder(findSecrets(prose, PROSE));
  if (secrets.length === 0) return prose;
  let next = 0;
  return prose.replace(SENTENCE, (sentence, start: number) => {
    while ((secrets[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return (secrets[next]?.start ?? Number.POSITIVE_INFINITY) < start + sentence.length ? "" : sentence;
  });
}

function elide(text: string, secrets: Secret[]): string {
  let [kept, copied] = ["", 0];
  for (const { start, end } of inOrder(secrets)) {
    if (start >= copied) kept += `${text.slice(copied, start)}…`;
    copied = Math.max(copied, end);
  }
  return kept + text.slice(copied);
}

/** Puts `…` for each secret in a command, a URL or a message, which would be of no use without the rest. */
export function elideSecrets(text: string): string {
  return elide(text, findSecrets(text, PROSE));
}

/** The same for code, in which a word without quotes is an identifier. */
export function elideSecretsInCode(code: string): string {
  return elide(code, findSecrets(code, CODE));
}
