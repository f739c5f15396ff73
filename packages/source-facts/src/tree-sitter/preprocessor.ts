import { anyOf, CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT } from "../text/literals.js";

const CONDITIONAL = /^[ \t]*#[ \t]*(if|el|endif)(?:.*\\\n)*.*/gm;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/;
const LITERALS = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, CHARACTER, DIRECTIVE);
/** A branch is read again for each one around it, so deeper ones are kept unseen. */
const MAX_NESTING = 32;

/** Leaves only the line ends, so that later lines keep their numbers. */
export function blank(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** Whole declarations or statements, as opposed to the first line of one that the branches share. */
function standsAlone(branch: string): boolean {
  const code = branch.replace(LITERALS, "").trim();
  const count = (character: string): number => code.split(character).length;
  return count("{") === count("}") && count("(") === count(")") && (code === "" || /^[^;{:=].*[;}]$/s.test(code));
}

/**
 * Grammars accept `#if` only between whole declarations. This blanks the directives and keeps every branch that
 * stands alone; where the branches are alternative parts of one declaration, only the first stays.
 */
export function flattenConditionals(text: string): string {
  const parts: string[] = [];
  const open: { start: number; branches: number; directive: string }[] = [];
  let at = 0;
  for (const match of text.matchAll(CONDITIONAL)) {
    parts.push(text.slice(at, match.index));
    at = match.index + match[0].length;
    const group = match[1] === "if" ? undefined : open.pop();
    if (group && open.length < MAX_NESTING) {
      const isDead = /#\s*if\s+(0|false)\s*($|\/)/.test(group.directive);
      if (isDead || (group.branches > 0 && !standsAlone(parts.slice(group.start).join("")))) {
        parts.push(blank(parts.splice(group.start).join("")));
      }
      if (!isDead) group.branches++;
    }
    // A comment that opens on the directive's line may close on a later one.
    const opening = match[0].indexOf("/*", match[0].lastIndexOf("*/") + 1);
    parts.push(opening < 0 ? blank(match[0]) : blank(match[0].slice(0, opening)) + match[0].slice(opening));
    if (match[1] !== "endif") open.push({ start: parts.length, branches: group?.branches ?? 0, directive: match[0] });
  }
  return parts.join("") + text.slice(at);
}
