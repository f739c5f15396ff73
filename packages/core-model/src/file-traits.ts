import type { FileFacts } from "./facts.js";

/** The maps read only `source`, `manifest` and `document` files, and scripts. */
export type FileKind = "source" | "manifest" | "document" | "markup" | "config" | "lock" | "secret" | "asset" | "other";

/** What a file's name says of it. The rules are each language's own, so this package is handed the answers. */
export interface FileTraits {
  readonly kind: FileKind;
  /** Set for source, and `other` where no parser reads it. */
  readonly language: string | undefined;
  /** Source that is named like a test. `areaOf` says whether a file is one, by its directory too. */
  readonly hasTestName: boolean;
  /** It stands for its directory: `index.ts`, `mod.rs`, `__init__.py`. */
  readonly isFront: boolean;
  /** It configures a tool: `vite.config.ts`. */
  readonly isSettings: boolean;
  /** It declares what is implemented elsewhere: `cart.d.ts`. */
  readonly isTypes: boolean;
  /** A browser runs it as it is, so it may be a bundler's output. */
  readonly isForBrowser: boolean;
  /** A sequence of commands, whose functions are only helpers. */
  readonly isShell: boolean;
}

export type TraitsOf = (path: string) => FileTraits;

/** The path by which a file's traits are told: a script's gets the extension that its shebang stands for. */
export function typedPath(path: string, { script }: Pick<FileFacts, "script">): string {
  return script ? `${path}.${script}` : path;
}

export function isReadKind(kind: FileKind): boolean {
  return kind === "source" || kind === "manifest" || kind === "document";
}
