import { dropSecretSentences, elideSecrets } from "@project-map/secrets";
import { shorten } from "@project-map/source-facts";

const flatten = (text: string): string => text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim();

/** Makes a message from a server, or a name from a model, safe to print. */
export function toOneLine(text: string, maxLength: number): string {
  return shorten(elideSecrets(flatten(text)), maxLength);
}

/** Makes a model's prose safe to store. Empty if every sentence may hold a secret. */
export function toProse(text: string, maxLength: number): string {
  return shorten(dropSecretSentences(flatten(text)).trim(), maxLength);
}
