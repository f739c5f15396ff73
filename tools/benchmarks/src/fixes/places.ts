// Finds the places that a fix changed. Edits to imports follow from the others, so nobody needs to be shown them.
import type { Hunk } from "../issues/hunks.js";
import { git } from "../support/git.js";
import { findChanges } from "./draw.js";

// The benchmark has its own idea of imports, so that a change to the product's parsers cannot move the places.
const IMPORTS = [
  // An import goes on to further lines inside its brackets, or after a backslash.
  /(?:import|from|use|using|package|require(?:_\w+)?)[ \t(](?:\\\r?\n|\([^)]*\)|\{[^}]*\}|.)*/,
  /(?:const|let|var) (?:\{[^}]*\}|\w+) = require\(.*/,
  /namespace [\w.\\]+;/,
  /\{%-? *(?:load|extends|import|from) .*?%\}/,
  /@(?:extends|use)\(.*/,
];
/** Comments, and what else may stand before or between imports. */
const FILLERS = [
  /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|(?:#|\/\/).*/,
  /<\?php|<script\b.*|declare\(.*|["']use \w+["'];?|(?:if TYPE_CHECKING|try|except.*):/,
];

const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|");
const OPENING = new RegExp(String.raw`\s*(?:(${anyOf(IMPORTS)})|${anyOf(FILLERS)})(?:[ \t\r]*\n)*`, "gy");

/** The lines up to the last import that precedes all other code, with the blank lines after it. */
export function countImportLines(text: string): number {
  const last = [...text.matchAll(OPENING)].findLast((match) => match[1] !== undefined);
  if (!last) return 0;
  const opening = text.slice(0, last.index + last[0].length);
  return opening.replace(/\n$/, "").split("\n").length;
}

export function readBefore(repo: string, commit: string, path: string): string {
  return git(repo, "show", `${commit}^:${path}`);
}

/** Each run of changed lines below its file's imports, numbered as before the fix. */
export function findPlaces(repo: string, commit: string): Hunk[] {
  const hunks = findChanges(repo, commit);
  return [...new Set(hunks.map(({ path }) => path))].flatMap((path) => {
    const imports = countImportLines(readBefore(repo, commit, path));
    return hunks
      .filter((hunk) => hunk.path === path && hunk.end > imports)
      .map((hunk) => ({ ...hunk, start: Math.max(hunk.start, imports + 1) }));
  });
}
