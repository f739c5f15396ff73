import type { ConfigKey } from "@project-map/source-facts";

/** How much of a file queries see: its `text`, only the `keys` of a config file, or else why they see nothing. */
export type Reading =
  "text" | "keys" | "secret" | "lock" | "binary" | "minified" | "too-large" | "unreadable" | "symlink";

export interface FileText {
  readonly reading: Reading;
  /** With `\n` line ends, and empty where nothing is seen. It may hold secrets: see `quoting.ts` before showing a line. */
  readonly text: string;
  /** Where only keys are seen: those keys, with their nesting. */
  readonly keys?: readonly ConfigKey[];
  /** Of a test runner's config whose `text` has only keys: all of it. It is never shown, searched or stored. */
  readonly settings?: string;
  /** Some bytes were not UTF-8, and U+FFFD stands for them. */
  readonly isGarbled?: boolean;
  /** Of a notebook: the cells' sources without JSON's quotes and escapes, each on its own line of `text`. */
  readonly sources?: string;
  /** Of a notebook: the 1-based lines from which outputs or metadata were taken. They cannot be quoted. */
  readonly withheld?: ReadonlySet<number>;
}
