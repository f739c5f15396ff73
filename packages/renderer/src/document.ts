import { type DirectoryModel, ROOT } from "@project-map/core-model";
import { FORMAT, SECTIONS, type View } from "./artifact.js";
import { lineOfText, quotePath } from "./text.js";

export type Sections = Readonly<Record<string, readonly string[]>>;

const LIMITS: Readonly<Record<View, number>> = { index: 5950, map: 7950 };
/** The names of tests say most of what there is to say of them. */
const TEST_LIMITS: Readonly<Record<View, number>> = { index: 3000, map: 4000 };
/** Together under 12 kB, with room for the block around them. */
const ROOT_LIMITS: Readonly<Record<View, number>> = { index: 9790, map: 1700 };
/** Where most of the code lies in the root itself, there is less to route to and more to describe. */
const FLAT_ROOT_LIMITS: Readonly<Record<View, number>> = { index: 5950, map: 6000 };
/** The root map is a briefing on each joined repository too, for which the index gives up some of its room. */
const REPOSITORY_BYTES = { each: 300, most: 1400 };

/**
 * No layout is left alone by a formatter under all of its settings, and Prettier would turn the path `__init__.py`
 * into bold text. These comments keep formatters and linters out. `## dirty` stays outside, so that it can be empty.
 */
export const GUARD_START = "<!-- prettier-ignore-start -->\n<!-- markdownlint-disable-file -->";
const GUARD_END = "<!-- prettier-ignore-end -->";

/** In bytes. */
export function limitOf(view: View, { dir, kind, isFlat, summary }: DirectoryModel): number {
  if (dir === ROOT && isFlat) return FLAT_ROOT_LIMITS[view];
  const moved = Math.min(REPOSITORY_BYTES.most, REPOSITORY_BYTES.each * (summary.repositories?.length ?? 0));
  if (dir === ROOT) return ROOT_LIMITS[view] + (view === "map" ? moved : -moved);
  return (kind === "tests" ? TEST_LIMITS : LIMITS)[view];
}

export function roleLine(role: string): string {
  const text = lineOfText(role) || "Files";
  return /[.!?…。]$/.test(text) ? text : `${text}.`;
}

/** The title stands before the guard, so a path that Markdown could read as markup is written as code. */
function titleOf(dir: string): string {
  const path = quotePath(dir);
  const isMarkup = /[*`$&~\\[\]!#]|(?<![a-z\d])_|_(?![a-z\d])|[^!-~]|^[-+]/i.test(path);
  return isMarkup ? `\`${path.replaceAll("`", "'")}\`` : path;
}

export function renderDocument(view: View, dir: string, preface: readonly string[], sections: Sections): string {
  const title = `# ${titleOf(dir)}${view === "index" ? " (index)" : ""}`;
  const header = [GUARD_START, `dir: ${quotePath(dir)}`, `format: ${FORMAT}`, ...preface].join("\n");
  const blocks = SECTIONS[view].map((name) => [`## ${name}`, ...(sections[name] ?? [])].join("\n"));
  return `${[title, header, ...blocks.slice(0, -1), GUARD_END, ...blocks.slice(-1)].join("\n\n")}\n`;
}

/** An artifact without the comments that only formatters read. */
export function withoutGuards(text: string): string {
  return text.replace(`\n\n${GUARD_START}\n`, "\n").replace(`\n\n${GUARD_END}\n`, "\n");
}
