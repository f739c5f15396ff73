import { isArtifactPath, ROOT } from "@project-map/core-model";
import { FORMAT, type ParsedArtifact, SECTIONS, type View } from "./artifact.js";
import { readAtlas } from "./atlas/read-atlas.js";
import { GUARD_START, withoutGuards } from "./document.js";
import { inline, PATH_PATTERN, quotePath, unquotePath } from "./text.js";

const LINK = new RegExp(String.raw`(?:^(?:- )?| \| )(?:index|map): (${PATH_PATTERN})`, "g");
const FILE = new RegExp(`^- (${PATH_PATTERN})(?::| \\||$)`);
const TARGETS = new RegExp(` -> read: ((?:(?:${PATH_PATTERN})(?:, )?)+)`);
const PATHS = new RegExp(PATH_PATTERN, "g");
const DIRTY_HEADING = "\n## dirty\n";

/** Undoes what editors and checkouts do to a file without changing its meaning. */
export function normaliseArtifact(text: string): string {
  return text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
}

function malformed(reason: string): ParsedArtifact {
  return { status: "malformed", reason };
}

/** A write that was cut off before the `format:` line leaves the start of our header and nothing else. */
function isCutHeader(text: string): boolean {
  const [, title, guard = "", dirLine = "", formatLine = ""] =
    /^(# .*)\n(\n(?:<.*\n?){0,2})?(d|di|dir|dir:.*)?(?:\n(.*))?$/.exec(text) ?? [];
  if (title === undefined || !`\n${GUARD_START}\n`.startsWith(guard)) return false;
  return `${guard.trim()}${dirLine}` !== "" && `format: ${FORMAT}`.startsWith(formatLine);
}

function namesUnderFiles(view: View, lines: readonly string[]): string[] {
  // Lines for a labelled group, and for the count of what was cut, open with no name.
  const named = lines.filter((line) => !/^- (\([^()]*\) |and .* more$)/.test(line));
  if (view === "index") return [...(readAtlas(named).get(ROOT)?.files.keys() ?? [])];
  return named.flatMap((line) => FILE.exec(line)?.slice(1, 2) ?? []).map(unquotePath);
}

export function parseArtifact(found: string, view: View): ParsedArtifact {
  const text = normaliseArtifact(found);
  if (text.trim() === "") return malformed("empty file");
  if (!/^format: project-map\/\d+$/m.test(text))
    return isCutHeader(text) ? malformed("cut short") : { status: "foreign" };
  if (/^(<{7}|>{7}|={7})( |$)/m.test(text)) return malformed("merge conflict markers");

  const header: string[] = [];
  const names: string[] = [];
  const sections: Record<string, string[]> = {};
  let current = header;
  for (const line of withoutGuards(text).split("\n")) {
    if (line.startsWith("## ")) {
      current = [];
      names.push(line.slice(3));
      if (SECTIONS[view].includes(line.slice(3))) sections[line.slice(3)] = current;
    } else if (line.trim() !== "") current.push(line);
  }
  if (names.join("\n") !== SECTIONS[view].join("\n")) {
    const lacking = SECTIONS[view].find((name) => !names.includes(name));
    return malformed(lacking ? `no "## ${lacking}" section` : "sections added or out of order");
  }
  const dirLine = header.find((line) => line.startsWith("dir: "));
  if (!dirLine) return malformed('no "dir:" line');

  const { files = [], workflows = [], dirty = [], parent = [], children = [], links = [] } = sections;
  const linked = [...header, ...parent, ...children, ...links].flatMap((line) => [...line.matchAll(LINK)]);
  const artifact = {
    view,
    dir: unquotePath(dirLine.slice("dir: ".length)),
    sections,
    links: [...new Set(linked.map((match) => unquotePath(match[1] ?? "")).filter(isArtifactPath))],
    files: namesUnderFiles(view, files),
    targets: workflows.flatMap((line) => TARGETS.exec(line)?.[1]?.match(PATHS) ?? []).map(unquotePath),
    dirty: dirty.map((line) => line.replace(/^- /, "")),
  };
  return { status: "ok", artifact };
}

/** What a map says of one file's exports and signatures, to be compared. Undefined if it is no map of ours. */
export function exportsShown(map: string, name: string): string | undefined {
  const parsed = parseArtifact(map, "map");
  if (parsed.status !== "ok") return undefined;
  const { files = [], symbols = [] } = parsed.artifact.sections;
  const isAbout = (line: string): boolean =>
    [": ", " | "].some((next) => line.startsWith(`- ${quotePath(name)}${next}`));
  const field = files
    .find(isAbout)
    ?.split(" | ")
    .find((part) => part.startsWith("exports: "));
  return [field, ...symbols.filter(isAbout)].join("\n");
}

/** The artifact as it was before anything was listed under `## dirty`. */
export function withoutDirty(found: string): string {
  const text = normaliseArtifact(found);
  const at = text.lastIndexOf(DIRTY_HEADING);
  return at < 0 ? text : text.slice(0, at + DIRTY_HEADING.length);
}

/** Lists entries under `## dirty`, which is the last section, each once. */
export function addDirty(found: string, entries: readonly string[]): string {
  const clean = withoutDirty(`${normaliseArtifact(found).trimEnd()}\n`);
  const listed = normaliseArtifact(found).slice(clean.length).split("\n").filter(Boolean);
  const lines = new Set([...listed, ...entries.map((entry) => `- ${inline(entry)}`)]);
  return lines.size === 0 ? clean : `${clean}\n${[...lines].join("\n")}\n`;
}
