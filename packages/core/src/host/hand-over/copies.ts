// A copy of uncommitted source may be stored on disk, so a line that may hold a secret is replaced by its hash. An edit
// seldom touches such a line, and it is found again among the lines that the files now have.
import { SecretLines } from "@project-map/secrets";
import { hashOf } from "../../base/hash.js";

type Line = string | { readonly hash: string };

const splitLines = (text: string): string[] => text.split(/\r?\n/);

export function toCopy(path: string, text: string): string {
  const lines = splitLines(text);
  const secrets = new SecretLines(path, lines.join("\n"));
  return JSON.stringify(lines.map((line, at): Line => (secrets.kindAt(at + 1) ? { hash: hashOf(line) } : line)));
}

/** Undefined if a line that was left out is in none of the `current` texts. */
export function fromCopy(copy: string, current: readonly string[]): string | undefined {
  let byHash: Map<string, string> | undefined;
  const lines = (JSON.parse(copy) as Line[]).map((line) => {
    if (typeof line === "string") return line;
    byHash ??= new Map(current.flatMap(splitLines).map((each) => [hashOf(each), each]));
    return byHash.get(line.hash);
  });
  return lines.includes(undefined) ? undefined : lines.join("\n");
}
