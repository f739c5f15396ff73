import type { SourceFile } from "../../../language.js";
import { openMarkup } from "../../../text/markup.js";

export interface PhpunitSetup {
  /** The groups that are left out even of a file that is named. */
  readonly excluded: readonly string[];
}

export function readPhpunitConfig({ text }: SourceFile): PhpunitSetup {
  const open: string[] = [];
  const excluded: string[] = [];
  openMarkup("xml", {
    open: (name) => open.push(name),
    close: () => open.pop(),
    text(piece) {
      if (open.join("/") === "phpunit/groups/exclude/group") excluded.push(piece.trim());
    },
  })(text);
  return { excluded };
}
