// A line that an answer quotes is the file's own. One that cannot be shown as it is, is left out whole.

import { remember } from "@project-map/code-graph";
import { groupBy, Lines, once } from "@project-map/core-model";
import { type SecretKind, SecretLines } from "@project-map/secrets";
import type { FileText } from "./file-text.js";
import type { Graph } from "./graph.js";
import { perGraph } from "./per-graph.js";

export type LeftOutReason =
  `may hold ${SecretKind}` | "has a control character" | "is not UTF-8" | "holds outputs or metadata";

/** Why a 1-based line cannot be quoted, if it cannot. */
export type LineCheck = (line: number) => LeftOutReason | undefined;

/** These move a terminal's cursor, or reorder what a reader sees. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being looked for
const CONTROL = /[\x00-\x08\x0b\x0d-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/;

const secretsIn = once((_: FileText) => new Map<string, SecretLines>());

/** It looks for no secret until it is asked about a line. */
export function createLineCheck(path: string, content: FileText, lines: Lines = new Lines(content.text)): LineCheck {
  const { reading, text, isGarbled, sources, withheld } = content;
  return (line) => {
    // Keys have been checked one by one.
    if (reading !== "text") return undefined;
    if (withheld?.has(line)) return "holds outputs or metadata";
    const secrets = remember(secretsIn(content), path, () =>
      sources === undefined ? new SecretLines(path, text) : new SecretLines(`${path}.py`, sources),
    );
    const kind = secrets.kindAt(line);
    if (kind) return `may hold ${kind}`;
    const quoted = lines.slice(line);
    if (CONTROL.test(quoted)) return "has a control character";
    return isGarbled && quoted.includes("\ufffd") ? "is not UTF-8" : undefined;
  };
}

export const isForSecret = (reason: LeftOutReason | undefined): boolean => reason?.startsWith("may hold") === true;

const lineCheckOf = perGraph((graph, path) => createLineCheck(path, graph.text(path)));

/** To list such a line for a text that it has would confirm a guess at its secret. */
export function mayHoldSecretAt(graph: Graph, path: string, line: number): boolean {
  return isForSecret(lineCheckOf(graph, path)(line));
}

interface Quoted {
  readonly path: string;
  readonly line: number;
  readonly text?: string | undefined;
  readonly leftOut?: LeftOutReason;
}

/** Empties the text of each use whose line cannot be quoted, and says why. */
export function checkQuotes<T extends Quoted>(graph: Graph, uses: readonly T[]): T[] {
  const checked = new Map<T, T>();
  for (const [path, own] of groupBy(uses, (use) => use.path)) {
    const check = createLineCheck(path, graph.text(path));
    for (const use of own) {
      const leftOut = check(use.line);
      if (leftOut) checked.set(use, { ...use, text: "", leftOut });
    }
  }
  return uses.map((use) => checked.get(use) ?? use);
}

/** What follows a use's place in an answer. */
export function formatQuote({
  text,
  leftOut,
}: {
  readonly text?: string | undefined;
  readonly leftOut?: string;
}): string {
  return leftOut ? ` left out: ${leftOut}` : `: ${text}`;
}
