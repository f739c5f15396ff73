import { findLanguage } from "../registry.js";
import { decodeText } from "../text/decode-text.js";

const TOKEN = /\/\*\*$|\[\^?(?:[^\]\\]|\\.)+\]|\\?./gs;
const WILDCARDS: Readonly<Record<string, string>> = { "/**": "(/.*)?", "*": "[^/]*", "?": "[^/]" };

function translate(token: string): string {
  const isClass = token.length > 2 && token.startsWith("[");
  return isClass ? token : (WILDCARDS[token] ?? token.slice(-1).replace(/[^\w/]/, "\\$&"));
}

function toExpression(glob: string): string[] {
  try {
    return [new RegExp(`^${glob.replace(TOKEN, translate)}$`).source];
  } catch {
    // A range such as [z-a] matches nothing.
    return [];
  }
}

export function mayEmbed(path: string): boolean {
  return findLanguage(path)?.descriptor.embeds !== undefined;
}

/** The file's `Language.embeds`, if it has any, each as the source of a regular expression. */
export function findEmbeds(path: string, bytes: Uint8Array): string[] | undefined {
  const globs = findLanguage(path)?.descriptor.embeds?.(decodeText(bytes) ?? "");
  return globs?.length ? globs.flatMap(toExpression) : undefined;
}
